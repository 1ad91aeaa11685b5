"""Make tests of suite files and of marked functions, and a plan of those that are selected."""
