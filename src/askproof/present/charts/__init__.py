"""Charts and HTML tables of an outcome."""
