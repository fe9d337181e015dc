"""Tools built on the analyst: `doctor`, `eval` and `init`."""
