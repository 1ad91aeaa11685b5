"""Run a model's code in a Python that is compiled to WebAssembly. See docs/code.md."""
