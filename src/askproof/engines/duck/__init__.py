"""Files, in-memory tables and DuckDB databases, queried on DuckDB."""
