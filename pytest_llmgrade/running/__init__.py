"""Carry out trials: many at once, ahead of the tests that wait for them."""
