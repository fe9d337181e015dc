"""The contract of deterministic functions, its search and its worker."""
