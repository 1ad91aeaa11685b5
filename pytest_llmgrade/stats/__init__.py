"""The table of scores, and the statistics on it. Nothing here sees a reply."""
