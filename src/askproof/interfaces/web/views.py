"""The parts of the page as HTML. The templates escape every value that is not marked safe."""

import json
import re
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from askproof import AskproofError
from askproof.interfaces.web.conversations import SAMPLE_ROWS, Conversation, Dataset
from askproof.interfaces.web.uploads import SUFFIXES
from askproof.interfaces.web.visitors import Visitor
from askproof.spec.display import show_column

_SAMPLE_VALUES = 4
_TERMINAL_ADVICE = re.compile(r"Try the names that `askproof sources` lists[^.]*\.")

_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters["as_json"] = lambda value: json.dumps(value, indent=2, ensure_ascii=False)
_templates.filters["for_the_page"] = lambda text: _TERMINAL_ADVICE.sub(
    "Try the names listed under Data.", text
)


def _render(name: str, **values: Any) -> str:
    return _templates.get_template(f"{name}.html").render(**values)


def side(visitor: Visitor, conversation: Conversation) -> str:
    return _render("side", visitor=visitor, shown=conversation, suffixes=",".join(SUFFIXES))


def thread(visitor: Visitor, conversation: Conversation) -> str:
    return _render("thread", visitor=visitor, conversation=conversation)


def progress(conversation: Conversation) -> str:
    return _render("progress", turns=[one for one in conversation.turns if one.outcome is None])


def notice(message: str) -> str:
    return _render("notice", message=message)


def source(dataset: Dataset, name: str) -> str:
    listing = next((one for one in dataset.sources if one.name == name), None)
    if listing is None:
        raise AskproofError("That table is no longer here. Reload the page.", code="source_not_found")
    sample = dataset.sample(listing) if listing.fields else None
    values = {}
    for at, column in enumerate(sample.columns if sample else ()):
        cells = [row[at] for row in (sample.rows if sample else ())[:SAMPLE_ROWS] if row[at] is not None]
        values[column.name] = [*dict.fromkeys(show_column(column.name, column.type, cells))][:_SAMPLE_VALUES]
    return _render("source", source=listing, values=values, error=sample and sample.error)
