"""Generates the computation contract from the installed libraries: `python -m scripts.contract`."""
