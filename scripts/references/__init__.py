"""Writes tests/compute/reference_values.json: each core example, worked out without askproof's code.

Run `python -m scripts.references` with statsmodels, scikit-learn, lifelines, pandas, numpy-financial and
mpmath installed. A value comes from one of those, from the standard library, from brute force, from a
textbook formula, or (for a simulation) from the exact answer that it estimates.
"""
