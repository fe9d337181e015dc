"""Keeps pandas out of askproof's own processes.

Where pandas is installed, pyarrow imports it just to see that a list is not a Series.
That takes longer than most answers.
"""

import sys


class _Missing:
    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name == "pandas":
            raise ModuleNotFoundError("No module named 'pandas'", name=name)


def hide_pandas() -> None:
    """The process then runs as on an installation without pandas. Never call it in a user's program."""
    sys.meta_path.insert(0, _Missing())
