"""Receipts and results, in one SQLite file."""
