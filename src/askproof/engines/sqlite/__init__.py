"""SQLite files, queried in place with the standard library."""
