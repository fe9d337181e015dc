"""Analyses: fixed methods over typed queries. methods.py lists them, and study.py is what each is given."""
