"""Tools around the analyst: the demo, `doctor`, `eval` and `init`."""
