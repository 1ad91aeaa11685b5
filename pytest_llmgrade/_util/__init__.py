"""Threads, redaction and loading a user's code: nothing about models."""
