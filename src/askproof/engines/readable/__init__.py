"""Writes a plan as one plain statement, for people to read and to run through the guard. It is never what runs."""
