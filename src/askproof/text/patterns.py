"""A pattern for words in English and Chinese."""

import re
import sys
from collections.abc import Iterator
from functools import cached_property

from askproof.text.tokens import has_han


class Cue:
    """Matches whole English words or Chinese text. It is compiled on first use, to keep start-up quick."""

    def __init__(self, english: str, chinese: str = "(?!)") -> None:
        self._english = rf"(?<![a-z])(?:{english})(?![a-z])"
        self._chinese = chinese

    @cached_property
    def _for_english(self) -> re.Pattern[str]:
        return re.compile(self._english, re.I)

    @cached_property
    def _for_both(self) -> re.Pattern[str]:
        return re.compile(f"{self._english}|{self._chinese}", re.I)

    def _pattern(self, text: str) -> re.Pattern[str]:
        return self._for_both if has_han(text) else self._for_english

    def search(self, text: str) -> re.Match[str] | None:
        return self._pattern(text).search(text)

    def match(self, text: str) -> re.Match[str] | None:
        return self._pattern(text).match(text)

    def finditer(self, text: str, start: int = 0, end: int = sys.maxsize) -> Iterator[re.Match[str]]:
        return self._pattern(text[start:end]).finditer(text, start, end)
