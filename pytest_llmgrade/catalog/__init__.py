"""The built-in benchmarks, each a set of suite keys behind the hook that a user has too."""
