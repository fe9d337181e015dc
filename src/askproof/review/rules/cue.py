"""A pattern for words in English and Chinese."""

import re


def cue(english: str, chinese: str = "(?!)") -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{english})(?![a-z])|{chinese}", re.I)
