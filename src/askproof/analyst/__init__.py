"""The path from a question to an outcome."""
