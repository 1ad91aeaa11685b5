"""Trials, a baseline and rules go in, and one decision comes out."""
