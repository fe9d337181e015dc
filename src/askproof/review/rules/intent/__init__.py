"""Holds a query against its question."""
