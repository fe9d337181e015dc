"""Changes `askproof.yaml`, and leaves every other line of it as it is."""

import io
import os
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from decimal import Decimal
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from askproof.catalog.config_file import read_config
from askproof.spec.definitions import Definitions
from askproof.spec.errors import ConfigError

# Changes a document in place.
Edit = Callable[[Any], None]
_NEW_FILE = "version: 1\n"
_writing = threading.Lock()


def edited_text(text: str, edit: Edit) -> str:
    return next(_versions(text or _NEW_FILE, edit))


def edit_config(path: Path, edit: Edit) -> None:
    """Nothing is written unless the new file reads back as the old definitions with just this edit."""
    try:
        with _writing:
            _write(path.resolve(), edit)
    except OSError as error:
        raise ConfigError(f"Cannot write {path}: {error.strerror}.") from None
    except UnicodeError:
        raise ConfigError(f"{path} must be UTF-8 text for askproof to change it.") from None


def _write(path: Path, edit: Edit) -> None:
    exists = path.exists()
    document = read_config(path).definitions.model_dump(mode="json", exclude_unset=True) if exists else {}
    edit(document)
    expected = Definitions.model_validate(document).model_dump()
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.touch(mode=0o600 if exists else 0o666)
        for text in _versions(path.read_bytes().decode() if exists else _NEW_FILE, edit):
            draft.write_bytes(text.encode())
            if _reads_as(draft, expected):
                if exists:
                    shutil.copymode(path, draft)
                draft.replace(path)
                return
        raise ConfigError(f"{path} cannot be changed safely as it is laid out, so it was left alone.")
    finally:
        draft.unlink(missing_ok=True)


def _reads_as(draft: Path, expected: dict[str, Any]) -> bool:
    try:
        return read_config(draft).definitions.model_dump() == expected
    except ConfigError:
        return False


def _versions(original: str, edit: Edit) -> Iterator[str]:
    """The edited text: first with the original's own lines wherever nothing changed, then as it is dumped."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    mark = "\ufeff" * original.startswith("\ufeff")
    newline = "\r\n" if "\r\n" in original else "\n"
    text = original.removeprefix(mark).replace("\r\n", "\n")
    text += "\n" * (not text.endswith("\n"))
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, sys.maxsize
    yaml.representer.add_representer(float, _without_exponent)
    yaml.representer.add_representer(str, _escaped)
    try:
        if yaml.load(text) is None:
            text += _NEW_FILE
        document = yaml.load(text)
    except (YAMLError, ValueError):
        return
    lines = text.splitlines(keepends=True)
    yaml.explicit_start = any(line.rstrip() == "---" for line in lines)

    def dump(step: int, offset: int) -> list[str]:
        yaml.indent(mapping=step, sequence=offset + 2, offset=offset)
        stream = io.StringIO()
        yaml.dump(document, stream)
        return stream.getvalue().splitlines(keepends=True)

    layouts = [(2, 2), (2, 0), (4, 4), (4, 2), (4, 0), (3, 3)]
    layout = max(layouts, key=lambda one: len(set(dump(*one)) & set(lines)))
    before = dump(*layout)
    edit(document)
    after = dump(*layout)
    for version in (_patched(lines, before, after), after):
        yield mark + "".join(version).replace("\n", newline)


def _without_exponent(representer: Any, number: float) -> Any:
    """`read_config` would read 1e-07 as text."""
    digits = format(Decimal(repr(number)), "f")
    return representer.represent_scalar("tag:yaml.org,2002:float", digits if "." in digits else f"{digits}.0")


def _escaped(representer: Any, text: str) -> Any:
    """Outside double quotes, YAML's versions disagree on which characters break a line."""
    return representer.represent_scalar(
        "tag:yaml.org,2002:str", text, style=None if text.isprintable() else '"'
    )


def _patched(original: list[str], before: list[str], after: list[str]) -> list[str]:
    """Makes in `original` the changes that lead from its dump, `before`, to `after`.

    A dump keeps comments and order, but evens out spacing and joins long lines.
    """
    spelled: list[list[str]] = [[] for _ in range(len(before) + 1)]
    dumped, written = (["".join(line.split()) for line in side] for side in (before, original))
    for kind, start, end, first, last in SequenceMatcher(None, dumped, written, autojunk=False).get_opcodes():
        if kind == "equal" or end - start == last - first:
            for at, line in zip(range(start, end), original[first:last], strict=True):
                spelled[at].append(line)
        else:
            spelled[start] += original[first:last]
    patched: list[str] = []
    for kind, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        patched += (
            [line for own in spelled[start:end] for line in own] if kind == "equal" else after[first:last]
        )
    return patched + spelled[-1]
