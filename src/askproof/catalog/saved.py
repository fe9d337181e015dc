"""Saved questions: each is answered by the request that a person confirmed for it."""

import json
import os
import re
import shutil
import unicodedata
from decimal import Decimal
from pathlib import Path
from typing import Any

from askproof.catalog.config_file import Config, read_config
from askproof.catalog.config_writer import writing
from askproof.spec.definitions import SavedQuestion
from askproof.spec.errors import ConfigError

_KEY = "questions"
_NEW_FILE = "version: 1\n"
# YAML refuses these, or reads them as line breaks, where JSON leaves them as they are.
_UNSAFE_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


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
        saved = SavedQuestion(question=question, request=request)
        try:
            with writing:
                _write(path.resolve(), saved)
        except OSError as error:
            raise ConfigError(f"Cannot write {path}: {error.strerror}.") from None
        except UnicodeError:
            raise ConfigError(f"{path} must be UTF-8 text to take a saved question.") from None
        self._requests[_normalized(question)] = request


def _write(path: Path, saved: SavedQuestion) -> None:
    before = read_config(path).definitions if path.exists() else None
    known = list(before.questions) if before else []
    index = next(
        (at for at, one in enumerate(known) if _normalized(one.question) == _normalized(saved.question)), None
    )
    text = path.read_bytes().decode() if before else _NEW_FILE
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.touch(mode=0o600 if before else 0o666)
        draft.write_bytes(_with(text, saved, index).encode())
        expected = [*known, saved] if index is None else [*known[:index], saved, *known[index + 1 :]]
        if not _reads_as(draft, expected, before.model_dump(exclude={_KEY}) if before else None):
            raise ConfigError(
                f"The question cannot be added to {path} as it is laid out. Add it under `{_KEY}:`."
            )
        if before:
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _reads_as(draft: Path, questions: list[SavedQuestion], rest: dict[str, Any] | None) -> bool:
    try:
        after = read_config(draft).definitions
    except ConfigError:
        return False
    return list(after.questions) == questions and rest in (None, after.model_dump(exclude={_KEY}))


def _with(text: str, saved: SavedQuestion, index: int | None) -> str:
    import yaml

    newline = "\r\n" if "\r\n" in text else "\n"
    root = yaml.compose(text, Loader=yaml.BaseLoader)
    pairs = root.value if isinstance(root, yaml.MappingNode) else []
    margin = pairs[0][0].start_mark.column if pairs else 0
    question, request = _flow(saved.question), _flow(saved.request)
    inline = f"{{question: {question}, request: {request}}}"

    def item(column: int) -> str:
        return f"{newline}{' ' * column}- question: {question}{newline}{' ' * column}  request: {request}"

    def insert(at: int, added: str) -> str:
        return text[:at] + added + text[at:]

    def line_end(at: int) -> int:
        return at if text[at - 1 : at] == "\n" else re.compile(r"\r?\n|\Z").search(text, at).start()  # type: ignore[union-attr]

    listed = next((value for key, value in pairs if key.value == _KEY), None)
    if listed is None and pairs and isinstance(root, yaml.MappingNode) and root.flow_style:
        return insert(_end(pairs[-1][1]), f', "{_KEY}": [{inline}]')
    if listed is None:
        gap = newline if text and not text.endswith("\n") else ""
        return f"{text}{gap}{' ' * margin}{_KEY}:{item(margin + 2)}{newline}"
    start, end = listed.start_mark.index, _end(listed)
    if not isinstance(listed, yaml.SequenceNode) or not listed.value:
        text = text[:start] + text[end:]
        return insert(line_end(start), item(margin + 2))
    if index is not None:
        entry = {key.value: (key, value) for key, value in listed.value[index].value}
        for name, new in sorted(
            (("question", question), ("request", request)), key=lambda one: -_end(entry[one[0]][1])
        ):
            key, value = entry[name]
            closing = newline if text[_end(value) - 1] == "\n" else ""
            text = f"{text[: key.end_mark.index]}: {new}{closing}{text[_end(value) :]}"
        return text
    if listed.flow_style:
        return insert(_end(listed.value[-1]), f", {inline}")
    added = item(listed.start_mark.column)
    return insert(line_end(end), added.removeprefix(newline) + newline if text[end - 1] == "\n" else added)


def _end(node: Any) -> int:
    """Where a node's own text ends. A block's end mark lies beyond the comments that follow it."""
    if isinstance(node.value, str) or node.flow_style or not node.value:
        return int(node.end_mark.index)
    last = node.value[-1]
    return _end(last[1] if isinstance(last, tuple) else last)


def _flow(value: Any) -> str:
    """JSON in the form that `read_config` reads back unchanged: it knows no exponents."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, float):
        digits = format(Decimal(repr(value)), "f")
        return digits if "." in digits else f"{digits}.0"
    return _UNSAFE_IN_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))
