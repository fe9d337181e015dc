"""An ambiguity: a question that only a person can settle, and the options that settle it.

Any stage raises `errors.Ambiguous`, or hangs an ambiguity on an error, a `Remark` or a `Note`. The analyst does the
rest (analyst/ask_back.py). An option names a template in clauses.py:

    Ambiguity("Day or month first?", (option("dmy", source="sales"), option("mdy", source="sales")))
"""

import json
from dataclasses import dataclass, field, replace
from typing import Any

from askproof.spec.clauses import TEMPLATES, Piece


@dataclass(frozen=True, slots=True)
class Option:
    kind: str
    slots: dict[str, Any] = field(hash=False)

    @property
    def source(self) -> str:
        return str(self.slots.get("source", ""))

    @property
    def definitions(self) -> Piece:
        """The piece of askproof.yaml that settles the ambiguity this way."""
        return TEMPLATES[self.kind].settles(**self.slots)

    def clause(self, *, with_source: bool = False) -> str:
        text = TEMPLATES[self.kind].text
        if with_source and "{source" not in text:
            text += " in {source}"
        return text.format(**{name: _written(name, value) for name, value in self.slots.items()})


def option(kind: str, **slots: Any) -> Option:
    """Ingest leaves `source` out, as it does not know the name: the catalog adds it."""
    return Option(kind, slots)


def _written(slot: str, value: Any) -> str:
    each = value if isinstance(value, list | tuple) else [value]
    return " and ".join(f"'{one}'" if slot.startswith("value") else str(one) for one in each)


@dataclass(frozen=True, slots=True)
class Ambiguity:
    """The likeliest option comes first. If they are `complete` and all give the same rows, nobody is asked."""

    question: str
    options: tuple[Option, ...]
    complete: bool = True

    def about(self, source: str) -> "Ambiguity":
        """With the source filled in where an option lacks it."""
        return replace(
            self, options=tuple(Option(one.kind, {"source": source, **one.slots}) for one in self.options)
        )

    @property
    def quotes_cells(self) -> bool:
        return any(slot.startswith("value") for one in self.options for slot in one.slots)

    @property
    def remedy(self) -> str:
        """What would settle it, for a program, which cannot pick."""
        pieces = (f"`{json.dumps(one.definitions, ensure_ascii=False)}`" for one in self.options)
        return f"To settle it, add {' or '.join(pieces)} to askproof.yaml."
