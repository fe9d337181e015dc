"""The curated operations.

Each public function of a module here, and each that a package here exports, is an operation under that
name. Its annotations are its signature, and its docstring is its summary, then after `Also:` its synonyms.
"""
