"""promptfoo's assertions, which both its configs and its tables hold."""
