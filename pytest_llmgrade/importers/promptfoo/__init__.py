"""Turn a promptfoo config into a suite. See docs/promptfoo.md."""
