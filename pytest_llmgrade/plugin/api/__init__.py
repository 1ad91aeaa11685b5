"""What a Python test uses: the fixtures and the assertions."""
