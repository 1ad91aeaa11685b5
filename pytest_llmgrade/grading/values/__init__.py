"""Typed values: numbers, units, dates, times and formulas."""
