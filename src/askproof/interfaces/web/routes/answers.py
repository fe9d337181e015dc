"""What can be done with one answer: its chart, table and parts, the rows behind it, saving and downloading it."""

import json
import tempfile
from pathlib import Path
from shutil import rmtree
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from fastapi.responses import FileResponse, HTMLResponse
from starlette.background import BackgroundTask

from askproof import Outcome, QueryRequest
from askproof.analyst.request_parts import Change, PartKind, changed, in_words
from askproof.interfaces.tools.tool import Input
from askproof.interfaces.web import belongings, results, views
from askproof.interfaces.web.datasets import table_of
from askproof.interfaces.web.records import Turn
from askproof.interfaces.web.storage import gone
from askproof.interfaces.web.titles import title_of
from askproof.interfaces.web.visit import Visiting
from askproof.present.charts.columns import typed_request
from askproof.spec.errors import Rejected
from askproof.spec.requests import as_dict

Place = Annotated[int, Query(ge=0, le=2**31)]

router = APIRouter(prefix="/ui/turns/{turn_id}")


class ChangeForm(Change, Input):
    pass


class Naming(Input):
    name: str
    replace: bool = False


def _typed(turn: Turn) -> tuple[Outcome, QueryRequest]:
    outcome = table_of(turn, 0)
    request = typed_request(outcome)
    if request is None:
        raise Rejected("This answer has no parts to change. Ask a new question instead.")
    return outcome, request


@router.get("")
def unfolded(visit: Visiting, turn_id: str) -> Response:
    return HTMLResponse(views.turn_html(visit, visit.find(turn_id), None))


@router.get("/chart")
def chart(visit: Visiting, turn_id: str, width: Place = 720, kind: str | None = None) -> Response:
    turn = visit.find(turn_id)
    picture = results.picture(visit.dataset.drawable(turn), min(max(width, 240), 1_200), kind)
    return views.fragment("chart", turn=turn, picture=picture)


@router.get("/table")
def table(
    visit: Visiting,
    turn_id: str,
    table: Place = 0,
    start: Place = 0,
    sort: Annotated[int | None, Query(ge=0)] = None,
    descending: bool = False,
    figure: Annotated[int | None, Query(ge=0)] = None,
) -> Response:
    turn = visit.find(turn_id)
    figures = table_of(turn, 0).figures[figure : figure + 1] if figure is not None else []
    cells = [cell for one in figures for cell in one.cells if cell.result == table]
    page = results.table_page(visit.dataset, turn, table, start, sort, descending, cells)
    return views.fragment("table", turn=turn, page=page, figures=figures)


@router.get("/choices")
def choices(
    visit: Visiting, turn_id: str, kind: PartKind, at: int | None = None, field: str = ""
) -> Response:
    turn = visit.find(turn_id)
    request, explorer = _typed(turn)[1], visit.dataset.analyst.explorer
    source = request.source_name or ""
    shown: dict[str, Any] = {"turn": turn, "request": request, "kind": kind, "at": at}
    if kind != "filter":
        return views.fragment("choices", **shown, choices=explorer.choices(request, kind))
    conditions = request.filter.conditions if request.filter else ()
    return views.fragment(
        "filter_choices",
        **shown,
        field=field,
        condition=conditions[at] if at in range(len(conditions)) and at is not None else None,
        fields=explorer.filter_fields(source) if at is None and not field else [],
        found=explorer.values(source, field) if field else ([], True),
    )


@router.post("/change")
def change(visit: Visiting, turn_id: str, body: ChangeForm) -> dict[str, Any]:
    outcome, request = _typed(visit.find(turn_id))
    request = changed(request, [one.name for one in outcome.columns], body)
    turn = Turn(
        conversation=visit.conversation.id,
        kind="chosen",
        question=visit.dataset.plainly(in_words(request)),
        request=as_dict(request),
    )
    return visit.showing(visit.questions().run(visit.conversation, turn))


@router.post("/rows/{row}")
def rows_behind(visit: Visiting, turn_id: str, row: int) -> dict[str, Any]:
    answered = visit.find(turn_id)
    outcome, dataset = _typed(answered)[0], visit.dataset
    if dataset.has_changed(answered):
        raise Rejected(
            "The data has changed since this answer, so its rows would not add up. Run it again first."
        )
    if row not in range(outcome.total_rows or 0):
        raise gone("row")
    page = results.table_page(dataset, answered, start=row)
    labels = [one.texts[row - page.start] for one in page.columns if not one.is_figure]
    listing = dataset.analyst.explorer.rows_behind(dataset.whole(answered), row)
    title = f"The rows behind {' / '.join(labels) or answered.question}"
    turn = Turn(conversation=visit.conversation.id, kind="rows", question=title, request=as_dict(listing))
    if applied := [note.text for note in outcome.notes if note.kind == "fact"]:
        turn.remark = f"These rows need not add up to the answer, in which: {' '.join(applied)}"
    return visit.showing(visit.questions().run(visit.conversation, turn))


@router.get("/save")
def save_form(visit: Visiting, turn_id: str) -> Response:
    """A follow-up is never offered as the name: it would take over that phrase in every conversation."""
    turn = visit.find(turn_id)
    is_shared = visit.visitor.settings.publisher is not None and not visit.dataset.is_uploaded
    return views.fragment("save", turn=turn, name=title_of(visit.dataset, turn), is_shared=is_shared)


@router.post("/save")
def save(visit: Visiting, turn_id: str, body: Naming) -> dict[str, Any]:
    outcome = visit.find(turn_id).outcome
    return visit.done(
        belongings.save_question(
            visit.visitor, visit.dataset, body.name.strip(), outcome, replace=body.replace
        )
    )


@router.get("/download/{form}")
def download(visit: Visiting, turn_id: str, form: Literal["csv", "xlsx", "receipt"]) -> Response:
    turn = visit.find(turn_id)
    receipt = turn.outcome and turn.outcome.receipt
    if turn.outcome is None or not receipt:
        raise Rejected("This question has no answer to download.", code="result_not_found")
    visit.record()
    if form == "receipt":
        text = json.dumps(receipt.model_dump(mode="json"), indent=2) + "\n"
        headers = {"Content-Disposition": f'attachment; filename="{receipt.id}.json"'}
        return Response(text, media_type="application/json", headers=headers)
    name = f"{'unverified-draft' if turn.outcome.trust == 'unverified' else 'answer'}-{receipt.id}.{form}"
    path = Path(tempfile.mkdtemp(prefix="askproof-")) / name
    try:
        visit.dataset.whole(turn).save(path)
    except BaseException:
        rmtree(path.parent)
        raise
    return FileResponse(path, filename=name, background=BackgroundTask(rmtree, path.parent))
