"""Plan trials, and take each from its request to the record. Nothing here knows of pytest."""
