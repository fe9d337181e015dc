"""Asking, approving and deleting."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from pydantic import StrictBool, StringConstraints

from askproof.interfaces.http.bodies import Decision
from askproof.interfaces.tools.tool import Input
from askproof.interfaces.web import views
from askproof.interfaces.web.records import Turn
from askproof.interfaces.web.storage import gone
from askproof.interfaces.web.visit import Visit, Visiting
from askproof.interfaces.web.visitors import Visitor
from askproof.spec.errors import Rejected

MAX_TEXT = 100_000

router = APIRouter(prefix="/ui")


class Asked(Input):
    question: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT)]
    sql: bool = False


class OwnDecision(Input):
    approved: StrictBool | Literal["conversation"]


@router.post("/ask")
def ask(visit: Visiting, body: Asked) -> dict[str, Any]:
    conversation, text = visit.conversation, body.question
    if not body.sql:
        return visit.showing(visit.questions().ask(conversation, text))
    turn = Turn(conversation=conversation.id, kind="sql", question=text, request={"kind": "sql", "sql": text})
    return visit.showing(visit.questions().run(conversation, turn))


@router.get("/complete")
def complete(visit: Visiting, text: Annotated[str, Query(max_length=300)]) -> list[str]:
    return visit.dataset.analyst.complete(text)


@router.post("/turns/{turn_id}/again")
def again(visit: Visiting, turn_id: str) -> dict[str, Any]:
    return visit.showing(visit.questions().again(turn_id))


@router.post("/turns/{turn_id}/replay")
def replay(visit: Visiting, turn_id: str) -> dict[str, Any]:
    visit.questions().replay(turn_id)
    visit.visitor.worker.announce()
    return {"reveal": f"replayed-{turn_id}"}


@router.post("/turns/{turn_id}/decide")
def decide(visit: Visiting, turn_id: str, body: OwnDecision) -> dict[str, Any]:
    if body.approved and not visit.caller.can_approve:
        raise Rejected("Your login may not approve queries.", code="approval_not_allowed")
    visit.questions().decide(turn_id, approved=body.approved)
    return {"turn": turn_id}


def _awaiting(visit: Visit, turn_id: str) -> tuple[Visitor, Turn]:
    found = next((one for one in visit.awaiting_me() if one[1].id == turn_id), None)
    if found is None:
        raise gone("query")
    return found


@router.get("/approvals/{turn_id}")
def colleagues_query(visit: Visiting, turn_id: str) -> Response:
    colleague, turn = _awaiting(visit, turn_id)
    return views.fragment("colleague", name=colleague.caller.name, turn=turn)


@router.post("/approvals/{turn_id}")
def decide_for_colleague(visit: Visiting, turn_id: str, body: Decision) -> dict[str, Any]:
    colleague, _ = _awaiting(visit, turn_id)
    visit.questions(colleague).decide(turn_id, approved=body.approved, by=visit.caller.name)
    name = colleague.caller.name
    return {
        "notice": f"Approved. {name} will see the answer."
        if body.approved
        else f"Rejected. {name} will see that."
    }


@router.post("/conversations/{conversation_id}/delete")
def delete(visit: Visiting, conversation_id: str) -> dict[str, Any]:
    conversation = visit.visitor.conversation(conversation_id)
    if conversation is None:
        raise gone("conversation")
    visit.questions().delete(conversation)
    return visit.done("The conversation has been deleted.")
