"""A visitor's report: answers that are pinned, put in order, refreshed and downloaded."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any, Literal

from fastapi import APIRouter, Response
from pydantic import StringConstraints

from askproof.interfaces.tools.tool import Input
from askproof.interfaces.web import views
from askproof.interfaces.web.datasets import table_of
from askproof.interfaces.web.records import Pinned, ReportDraft
from askproof.interfaces.web.storage import gone
from askproof.interfaces.web.titles import title_of
from askproof.interfaces.web.visit import Visit, Visiting
from askproof.spec.errors import Rejected

if TYPE_CHECKING:
    from askproof.reports import Report

MAX_PINS = 50

router = APIRouter(prefix="/ui/report")


class Titled(Input):
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class Move(Input):
    by: Literal[-1, 1]


def _draft(visit: Visit) -> ReportDraft:
    return visit.visitor.shelf.profile().reports.get(visit.conversation.data, ReportDraft())


@contextmanager
def _editing(visit: Visit) -> Iterator[ReportDraft]:
    data = visit.conversation.data
    with visit.visitor.shelf.editing() as profile:
        yield profile.reports.setdefault(data, ReportDraft())


def _build(visit: Visit, draft: ReportDraft) -> "Report":
    from askproof.reports import Pin, build_pins

    if not draft.answers:
        raise Rejected("Pin an answer first.")
    return build_pins(
        visit.dataset.analyst, draft.title, [Pin.model_validate(one.pin) for one in draft.answers]
    )


@router.get("")
def show(visit: Visiting) -> Response:
    return views.fragment("report", report=_draft(visit))


@router.post("/pins/{turn_id}")
def pin(visit: Visiting, turn_id: str) -> dict[str, Any]:
    from askproof.reports import Pin

    turn = visit.find(turn_id)
    outcome, question = table_of(turn, 0), title_of(visit.dataset, turn) or turn.question
    made = Pin.of(outcome, question)
    if question != turn.question:
        # A title that the page wrote states its dates, and is no question to plan again.
        made = made.model_copy(update={"replan": False})
    pinned = Pinned(
        id=turn_id, question=question, pin=made.model_dump(mode="json"), sentence=outcome.answer or ""
    )
    with _editing(visit) as draft:
        if not any(one.id == turn_id for one in draft.answers):
            if len(draft.answers) >= MAX_PINS:
                raise Rejected(f"A report holds {MAX_PINS} answers. Unpin one first.")
            draft.answers.append(pinned)
    return visit.done(f"Pinned to “{draft.title}”, which is in the side panel.")


@router.post("/pins/{turn_id}/move")
def move(visit: Visiting, turn_id: str, body: Move) -> dict[str, Any]:
    with _editing(visit) as draft:
        at = next((at for at, one in enumerate(draft.answers) if one.id == turn_id), None)
        if at is None:
            raise gone("answer")
        draft.answers.insert(max(0, at + body.by), draft.answers.pop(at))
    return visit.done()


@router.post("/pins/{turn_id}/remove")
def unpin(visit: Visiting, turn_id: str) -> dict[str, Any]:
    with _editing(visit) as draft:
        draft.answers = [one for one in draft.answers if one.id != turn_id]
    return visit.done()


@router.post("/title")
def rename(visit: Visiting, body: Titled) -> dict[str, Any]:
    with _editing(visit) as draft:
        draft.title = body.title
    return visit.done("Renamed.")


@router.post("/refresh")
def refresh(visit: Visiting) -> dict[str, Any]:
    before = _draft(visit)
    answers = _build(visit, before).evidence.answers
    sentences = {one.id: answer.sentence for one, answer in zip(before.answers, answers, strict=False)}
    with _editing(visit) as draft:
        for one in draft.answers:
            one.sentence = sentences.get(one.id, one.sentence)
    return visit.done("Every answer has run again on today’s data.")


@router.get("/download/{form}")
def download(visit: Visiting, form: Literal["html", "xlsx"]) -> Response:
    report = _build(visit, _draft(visit))
    visit.record()
    headers = {"Content-Disposition": f'attachment; filename="report-{report.evidence.today}.{form}"'}
    content = report.to_html() if form == "html" else report.to_excel()
    return Response(content, media_type="application/octet-stream", headers=headers)
