"""Saved questions: each is answered by the request that a person confirmed for it."""

import unicodedata
from pathlib import Path
from typing import Any

from askproof.catalog.config_file import Config
from askproof.catalog.config_writer import edit_config
from askproof.spec.definitions import SavedQuestion

_KEY = "questions"


def _normalized(question: str) -> str:
    """Normalizes a question: case, spacing and closing punctuation are ignored."""
    return " ".join(unicodedata.normalize("NFKC", question).casefold().split()).rstrip("?.!。 ")


class SavedQuestions:
    def __init__(self, config: Config) -> None:
        self._requests: dict[str, dict[str, Any]] = {}
        for index, saved in enumerate(config.definitions.questions):
            if _normalized(saved.question) in self._requests:
                raise config.error((_KEY, index), f"'{saved.question}' is saved twice.")
            self._requests[_normalized(saved.question)] = saved.request

    def find(self, question: str) -> dict[str, Any] | None:
        return self._requests.get(_normalized(question))

    def save(self, path: Path, question: str, request: dict[str, Any]) -> None:
        """Adds a question to the file, or replaces its request. All other text in the file stays."""
        saved = SavedQuestion(question=question, request=request).model_dump(mode="json", exclude_unset=True)

        def put(document: Any) -> None:
            if not document.get(_KEY):
                document[_KEY] = []
            listed = document[_KEY]
            known = next(
                (one for one in listed if _normalized(str(one["question"])) == _normalized(question)), None
            )
            if known is None:
                listed.append(saved)
            else:
                known.update(saved)

        edit_config(path, put)
        self._requests[_normalized(question)] = request
