"""Trino, through its own Python client."""
