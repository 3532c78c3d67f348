"""A package, so that its platforms stop before other tests read the process's logs and metrics."""
