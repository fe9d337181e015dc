"""The parts of the page as HTML. The templates escape every value that is not marked safe."""

import hashlib
import json
from typing import Any

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from askproof.analyst.request_parts import parts_of
from askproof.interfaces.web import results
from askproof.interfaces.web.records import UPLOADS, Turn
from askproof.interfaces.web.uploads import SUFFIXES
from askproof.interfaces.web.visit import Visit
from askproof.interfaces.web.wording import for_page
from askproof.present.charts.columns import typed_request

UNFOLDED_TURNS = 10
LISTED_CONVERSATIONS = 40

_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters |= {
    "as_json": lambda value, indent=None: json.dumps(value, indent=indent, ensure_ascii=False),
    "for_page": for_page,
    "spaced": lambda text: text.replace("_", " "),
    "day": lambda day: f"{day.day} {day:%B %Y}",
    "counted": lambda count, noun: f"{count:,} {noun}{'s' * (count != 1)}",
}
_templates.globals |= {"results": results, "parts_of": parts_of, "typed_request": typed_request}


def render(name: str, /, **values: Any) -> str:
    return _templates.get_template(f"{name}.html").render(**values)


def fragment(name: str, /, **values: Any) -> HTMLResponse:
    return HTMLResponse(render(name, **values))


def view(visit: Visit) -> dict[str, Any]:
    """All that a tab shows. The page redraws only the sections whose `version` has changed."""
    visitor, conversation = visit.visitor, visit.conversation
    # Read first, so that a turn which ends meanwhile is not taken for an interrupted one.
    steps = dict(visitor.worker.steps)
    ids = visitor.shelf.turn_ids(conversation.id)
    sections = []
    for at, turn in enumerate(filter(None, map(visitor.shelf.turn, ids)), 1):
        is_folded = at <= len(ids) - UNFOLDED_TURNS and not turn.is_waiting
        html = turn_html(visit, turn, steps.get(turn.id), is_last=at == len(ids), is_folded=is_folded)
        sections.append(_section(f"turn-{turn.id}", html))
    return {
        "conversation": conversation.id,
        "data": UPLOADS if conversation.data == UPLOADS else "served",
        "title": conversation.title,
        "side": _section("side", _side(visit)),
        "sections": sections or [_section("welcome", render("welcome", dataset=visit.dataset))],
    }


def _section(name: str, html: str) -> dict[str, str]:
    return {"id": name, "html": html, "version": hashlib.sha256(html.encode()).hexdigest()[:12]}


def turn_html(
    visit: Visit, turn: Turn, steps: list[str] | None, *, is_last: bool = False, is_folded: bool = False
) -> str:
    values = {"turn": turn, "steps": steps, "is_last": is_last, "is_folded": is_folded}
    return render("turn", visitor=visit.visitor, dataset=visit.dataset, **values)


def _side(visit: Visit) -> str:
    visitor = visit.visitor
    return render(
        "side",
        visitor=visitor,
        profile=visitor.shelf.profile(),
        dataset=visit.dataset,
        shown=visit.conversation.id,
        history=visitor.shelf.history(UPLOADS, visitor.served.scope),
        listed=LISTED_CONVERSATIONS,
        awaiting=visit.awaiting_me(),
        suffixes=",".join(SUFFIXES),
    )
