"""Find the answer that a reply commits to. reader.py gives the order of the rules."""
