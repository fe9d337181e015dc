"""Questions that one caller has confirmed. They change no other caller's answers."""

import json
import threading
from collections.abc import Callable, ItemsView
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from askproof.analyst.turn import question_text
from askproof.catalog.config_file import Config
from askproof.catalog.saved import SavedQuestions
from askproof.spec.definitions import Definitions, SavedQuestion
from askproof.spec.errors import ConfigError, Rejected

MAX_OWN_QUESTIONS = 200

Requests = dict[str, dict[str, Any]]


class OwnQuestions:
    """Kept in the file that `path` gives, in the form of askproof.yaml; with no path, only in memory."""

    def __init__(self, path: Callable[[], Path] | None) -> None:
        self._path = path
        self._requests: Requests | None = None if path else {}
        self._lock = threading.RLock()

    def items(self) -> ItemsView[str, dict[str, Any]]:
        with self._lock:
            if self._requests is None:
                self._requests = _read(self._path()) if self._path else {}
            return self._requests.items()

    def add(self, question: str, request: dict[str, Any]) -> None:
        """The request passes the gate each time that it is used."""
        question = question_text(question)
        same = _index({question: request})
        with self._lock:
            others = {one: saved for one, saved in self.items() if same.find(one) is None}
            if len(others) >= MAX_OWN_QUESTIONS:
                raise Rejected(f"You can keep {MAX_OWN_QUESTIONS} questions. Forget one first.")
            self._replace(others | {question: request})

    def remove(self, question: str) -> None:
        with self._lock:
            self._replace({one: saved for one, saved in self.items() if one != question})

    def find(self, question: str) -> dict[str, Any] | None:
        """The request that this caller confirmed for a question."""
        return _index(dict(self.items())).find(question) if self.items() else None

    def _replace(self, requests: Requests) -> None:
        if self._path is not None:
            path = self._path()
            questions = [{"question": question, "request": one} for question, one in requests.items()]
            try:
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                draft = path.with_suffix(".draft")
                draft.write_text(json.dumps({"version": 1, "questions": questions}, indent=1))
                draft.replace(path)
            except OSError as error:
                raise ConfigError(f"The question could not be stored: {error.strerror}.") from None
        self._requests = requests


def _read(path: Path) -> Requests:
    try:
        stored = Definitions.model_validate_json(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValidationError):
        raise ConfigError(f"The confirmed questions in {path} cannot be read.") from None
    return {one.question: one.request for one in stored.questions}


def _index(requests: Requests) -> SavedQuestions:
    questions = tuple(SavedQuestion(question=question, request=one) for question, one in requests.items())
    return SavedQuestions(Config(Definitions(questions=questions)))
