"""The routes of `askproof serve`. Each is one call of the caller's own analyst."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request, Response
from pydantic import SkipValidation

from askproof import Analyst, ConfigError, Outcome
from askproof.interfaces.http import bodies
from askproof.interfaces.http.dispatch import Dispatcher, Reply
from askproof.interfaces.http.middleware import call_of, caller_of
from askproof.interfaces.http.responses import respond
from askproof.interfaces.tools import Tool, agent_tools
from askproof.interfaces.tools.definitions import definitions
from askproof.interfaces.tools.tool import Definition
from askproof.interfaces.tools.views import OUTPUT_SCHEMA
from askproof.spec.errors import Rejected


async def _perform(request: Request, work: Callable[[Analyst], Outcome | Reply]) -> Response:
    def reply() -> Reply:
        done = work(caller_of(request).analyst)
        return dispatcher.sign(done.to_dict()) if isinstance(done, Outcome) else done

    dispatcher: Dispatcher = request.app.state.dispatcher
    return respond(await dispatcher.perform(call_of(request), reply))


analysis = APIRouter(tags=["analysis"])


@analysis.post("/ask", response_model=Outcome)
async def ask(request: Request, body: bodies.Question) -> Response:
    """Answers a question in plain words, asks back, or declines."""
    return await _perform(request, lambda analyst: analyst.ask(body.question))


@analysis.post("/chat", response_model=bodies.ChatReply)
async def chat(request: Request, body: bodies.Message) -> Response:
    """Takes a question, a follow-up, a pick or a definition. Send the reply's `state` with the next one."""

    def reply(analyst: Analyst) -> Reply:
        try:
            conversation = analyst.restore_chat(body.state)
        except ConfigError as error:
            raise Rejected(error.message) from None
        outcome = conversation.ask(body.question)
        dispatcher: Dispatcher = request.app.state.dispatcher
        return dispatcher.sign(outcome.to_dict() | {"state": conversation.state.model_dump(mode="json")})

    # The state quotes earlier answers, and the audit log holds no cell.
    request.scope["askproof.body"] = {"question": body.question}
    return await _perform(request, reply)


@analysis.get("/complete", response_model=bodies.Completions)
async def complete(request: Request, given: Annotated[bodies.Typed, Query()]) -> Response:
    """Whole questions that a half-typed one may become."""
    return await _perform(
        request, lambda analyst: bodies.Completions(completions=analyst.complete(given.text)).model_dump()
    )


@analysis.post("/run", response_model=Outcome)
async def run(request: Request, body: Annotated[bodies.AnyRequest, Body()]) -> Response:
    """Runs a typed query, a computation or one SELECT."""
    return await _perform(request, lambda analyst: analyst.run(body))


@analysis.post("/explain", response_model=Outcome)
async def explain(request: Request, body: Annotated[bodies.AnyRequest, Body()]) -> Response:
    """Makes every check that /run would, and shows the plan without running it."""
    return await _perform(request, lambda analyst: analyst.explain(body))


@analysis.post("/check", response_model=Outcome)
async def check(request: Request, body: bodies.Work) -> Response:
    """Reviews the SQL and the answer that another system gave to a question."""
    return await _perform(
        request, lambda analyst: analyst.check(body.question, sql=body.sql, answer=body.answer)
    )


@analysis.post("/replay", response_model=Outcome)
async def replay(request: Request, body: bodies.Replayed) -> Response:
    """Runs a receipt again, under the caller's policy, and names what differs."""
    return await _perform(request, lambda analyst: analyst.replay(body.receipt))


@analysis.get("/sources", response_model=Outcome)
async def sources(request: Request, given: Annotated[bodies.SourceSearch, Query()]) -> Response:
    """The sources that the caller may see, with their fields, relationships and metrics."""
    return await _perform(request, lambda analyst: analyst.sources(given.name or None, search=given.search))


@analysis.get("/capabilities", response_model=Outcome)
async def capabilities(request: Request, given: Annotated[bodies.FunctionSearch, Query()]) -> Response:
    """The functions that the caller may run, best match first."""
    return await _perform(
        request, lambda analyst: analyst.capabilities(given.search, offset=given.offset, limit=given.limit)
    )


@analysis.get("/results/{result_id}", response_model=Outcome)
async def result(request: Request, result_id: str, page: Annotated[bodies.Pagination, Query()]) -> Response:
    """One page of the whole result behind a preview."""
    return await _perform(request, lambda analyst: analyst.result(result_id, page.offset, page.limit))


@analysis.get("/approvals", response_model=bodies.Approvals)
async def approvals(request: Request) -> Response:
    """The tenant's queries that wait for a person."""
    return await _perform(
        request, lambda analyst: bodies.Approvals(approvals=analyst.approvals()).model_dump()
    )


@analysis.post("/approvals/{approval_id}", response_model=Outcome)
async def decide(request: Request, approval_id: str, body: bodies.Decision) -> Response:
    """Runs a waiting query, or ends it. The token needs `can_approve`."""

    def resume(analyst: Analyst) -> Outcome:
        if not caller_of(request).can_approve:
            raise Rejected("This token may not approve or refuse queries.", code="approval_not_allowed")
        return analyst.resume(approval_id, approved=body.approved)

    return await _perform(request, resume)


def tool_routes(*, allow_sql: bool) -> APIRouter:
    router = APIRouter(tags=["agent tools"])

    @router.get("/tools", response_model=bodies.Tools)
    async def tools(request: Request) -> Response:
        """The agent tools, with their JSON Schemas."""

        def listing(analyst: Analyst) -> Reply:
            offered = agent_tools(analyst, allow_sql=allow_sql).values()
            return {"status": "ok", "tools": [tool.for_anthropic() for tool in offered]}

        return await _perform(request, listing)

    for definition in definitions(allow_sql=allow_sql):
        router.post(
            f"/tools/{definition.name}",
            name=definition.name,
            description=definition.description,
            responses={
                status: {
                    "description": "An outcome.",
                    "content": {"application/json": {"schema": OUTPUT_SCHEMA}},
                }
                for status in (200, "4XX", "5XX")
            },
        )(_calling(definition))
    return router


def _calling(definition: Definition) -> Callable[..., Any]:
    async def call(request: Request, body: Any = None) -> Response:
        return await _perform(request, lambda analyst: Tool(definition, analyst)(body))

    call.__annotations__["body"] = Annotated[definition.input, SkipValidation, Body()]
    return call
