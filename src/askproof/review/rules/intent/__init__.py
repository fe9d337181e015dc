"""Rules that check a query against its question."""
