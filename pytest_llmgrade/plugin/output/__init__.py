"""What pytest shows of a run: the progress, the gate's case, JUnit and the closing lines."""
