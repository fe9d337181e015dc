"""Uploading files, looking at tables, and saying what they mean."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field, StringConstraints
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from askproof import AskproofError
from askproof.analyst.teaching.lessons import as_yaml
from askproof.interfaces.tools.tool import Input
from askproof.interfaces.web import belongings, meanings, views
from askproof.interfaces.web.datasets import Dataset
from askproof.interfaces.web.questions import MAX_OVERVIEWS
from askproof.interfaces.web.records import UPLOADS, Conversation, Turn
from askproof.interfaces.web.visit import Visit, Visiting
from askproof.spec.errors import Rejected

Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2_000)]

router = APIRouter(prefix="/ui")


class Pick(Input):
    clause: Text
    definitions: dict[str, Any]


class Named(Input):
    name: str


class Tables(Input):
    tables: list[str] = Field(max_length=1_000)


class FieldForm(Input):
    source: str
    field: str
    label: Text = ""
    meaning: Text = ""
    synonyms: Text = ""


class MetricForm(Input):
    source: str
    name: Text
    formula: Text


class LinkForm(Input):
    source: str
    field: str
    target: tuple[str, str]


@router.post("/upload")
async def upload(request: Request, visit: Visiting, name: str) -> dict[str, Any]:
    visitor = await run_in_threadpool(lambda: visit.visitor)
    try:
        path = await visitor.uploads.receive(name, request.stream(), visitor.shelf.profile().files)
        tables, replaced = await run_in_threadpool(belongings.add_file, visitor, path)
    except ClientDisconnect:
        raise Rejected("The file did not arrive whole.") from None
    except OSError as error:
        raise Rejected(f"The server could not store the file: {error.strerror}.") from None
    except AskproofError as error:
        # The file is the visitor's own, so they may read why it was refused.
        raise Rejected(visitor.uploads.without_folders(error.message), code=error.code) from None
    return visit.done(
        f"{path.name} has replaced the earlier one." if replaced else "", replaced, tables=tables
    )


@router.post("/overview")
def overview(visit: Visiting, body: Tables) -> dict[str, Any]:
    """Begins a conversation with an overview of these tables, or of the first ones."""
    dataset = visit.visitor.dataset(UPLOADS) if visit.data == UPLOADS else visit.dataset
    known = [one.name for one in dataset.sources]
    names = [one for one in body.tables if one in known] or known
    conversation, turns = Conversation(data=dataset.key), []
    for name in names[:MAX_OVERVIEWS]:
        request = {"kind": "analysis", "analysis": "overview", "source_name": name}
        turn = Turn(
            conversation=conversation.id, kind="overview", question=f"Overview of {name}", request=request
        )
        turns.append(visit.questions().run(conversation, turn))
    return visit.showing(turns[0]) if turns else {}


@router.post("/files/remove")
def remove_file(visit: Visiting, body: Named) -> dict[str, Any]:
    return visit.done(f"{body.name} has been removed.", belongings.remove_file(visit.visitor, body.name))


@router.post("/questions/forget")
def forget_question(visit: Visiting, body: Named) -> dict[str, Any]:
    removed = belongings.forget_question(visit.visitor, visit.dataset, body.name)
    return visit.done(f"“{body.name}” has been forgotten.", removed)


@router.get("/coverage")
def coverage(visit: Visiting) -> Response:
    return views.fragment("coverage", covered=visit.dataset.analyst.explorer.coverage())


@router.get("/source")
def source(visit: Visiting, name: str) -> Response:
    dataset = visit.dataset
    listing = dataset.source(name)
    values = dataset.examples(listing) if listing.fields else {}
    return views.fragment("source", dataset=dataset, source=listing, values=values)


@router.get("/understood")
def understood(visit: Visiting, name: str) -> Response:
    dataset = visit.dataset
    return views.fragment("understood", dataset=dataset, source=dataset.source(name))


@router.get("/open-questions")
def open_questions(visit: Visiting) -> Response:
    return views.fragment("open_questions", questions=visit.dataset.analyst.explorer.open_questions())


@router.get("/lessons")
def lessons(visit: Visiting) -> Response:
    return views.fragment("lessons", dataset=visit.dataset)


@router.post("/lessons")
def settle(visit: Visiting, body: Pick) -> dict[str, Any]:
    belongings.teach(visit.visitor, visit.dataset, [body.model_dump()])
    visit.questions().renew_overviews(visit.conversation)
    return visit.done(f"From now on I am {body.clause}.")


@router.post("/lessons/forget")
def forget_lesson(visit: Visiting, body: Named) -> dict[str, Any]:
    return visit.done("Forgotten.", belongings.forget_lesson(visit.visitor, visit.dataset, body.name))


def _own(visit: Visit) -> Dataset:
    if not visit.dataset.is_own:
        raise Rejected("Only this data's owner can change what it means.", code="policy_denied")
    return visit.dataset


@router.post("/lessons/field")
def describe_field(visit: Visiting, body: FieldForm) -> dict[str, Any]:
    lesson = meanings.field_lesson(body.source, body.field, body.label, body.meaning, body.synonyms)
    belongings.teach(visit.visitor, _own(visit), [lesson])
    return visit.done(f"Saved what {body.field} means.")


@router.post("/lessons/metric")
def define_metric(visit: Visiting, body: MetricForm) -> dict[str, Any]:
    dataset = _own(visit)
    belongings.teach(
        visit.visitor, dataset, meanings.metric_lessons(dataset, body.source, body.name, body.formula)
    )
    return visit.done(f"You can now ask about {body.name}.")


@router.post("/lessons/link")
def link(visit: Visiting, body: LinkForm) -> dict[str, Any]:
    dataset = _own(visit)
    belongings.teach(
        visit.visitor, dataset, [meanings.link_lesson(dataset, body.source, body.field, *body.target)]
    )
    return visit.done(f"{body.source} is now linked to {body.target[0]}.")


@router.get("/lessons/export")
def export(visit: Visiting) -> Response:
    text, headers = (
        as_yaml(_own(visit).lessons),
        {"Content-Disposition": 'attachment; filename="askproof.yaml"'},
    )
    return Response(text, media_type="application/yaml", headers=headers)
