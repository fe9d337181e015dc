"""The public API (analyst.py), and the steps from a question to an outcome (pipeline.py)."""
