"""The gate: a pure function from tables of scores and rules to findings, which are data."""
