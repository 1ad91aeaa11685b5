"""The channels through which a suite can ask for its answers. See docs/contracts.md."""
