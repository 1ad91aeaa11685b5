"""The tools that an agent is offered: from Python functions, classes and SQLite files."""
