"""Text in, verdict out. The answer is read without sight of the target, and only then compared."""

# Raise this with any change that can move a verdict. Run records store it.
GRADER_VERSION = 9
