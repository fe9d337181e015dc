"""The curated operations.

Each public function of a module here is an operation under that module's name. Its annotations are its
signature, and its docstring is its summary, then after `Also:` its synonyms.
"""
