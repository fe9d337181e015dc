"""An outcome for the eye: its chart, and its table."""
