"""Faults that a statement shows by itself, with no question."""
