"""Markup, sentences and words: what reading needs of plain text."""
