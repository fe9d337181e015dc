"""The SQL guard: from a statement as written to a plan that may run."""
