"""A module for each kind of request, from its plan to its result. prepared.py says what each provides."""
