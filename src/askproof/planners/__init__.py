"""Propose a request for a question."""
