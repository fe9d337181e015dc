"""Makes text from the data safe to show to a person."""

import re

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Escapes control characters, so that data cannot move the cursor or reorder the line."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
