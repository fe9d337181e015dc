"""The page itself, its stream of events, and signing in and out."""

from collections.abc import AsyncIterator
from typing import Annotated, Any, Literal

import anyio
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, StreamingResponse

from askproof.interfaces.http.middleware import call_of, caller_of
from askproof.interfaces.web import belongings, views
from askproof.interfaces.web.visit import Visit, Visiting, site_of

_POLL_SECONDS = 0.05
# A stream ends now and then, so that a dead one is dropped and its login is checked again.
_STREAM_POLLS = 1_000

router = APIRouter()


@router.get("/")
def home(
    request: Request,
    c: Annotated[str, Query(pattern="^[0-9a-f]{0,16}$")] = "",
    data: Literal["", "served", "uploads"] = "",
) -> Response:
    site, caller = site_of(request), caller_of(request)
    if caller is None:
        # A browser gets the form. A program that waits to be asked for its password is asked.
        is_browser = "text/html" in request.headers.get("accept", "")
        scheme = "Cookie" if is_browser else 'Basic realm="askproof", charset="UTF-8"'
        return HTMLResponse(views.render("sign_in"), 401, {"WWW-Authenticate": scheme})
    visit = Visit(site, site.logins.visitor_key(request, caller), caller, call_of(request), c, data)
    visitor = visit.visitor
    visitor.shelf.touch()
    if visitor.shelf.profile().removed:
        with visitor.shelf.editing() as profile:
            belongings.expire(visitor, profile)
    visit.questions().adopt_approvals()
    if not (c or data):
        visit.conversation_id = next(
            (one[0] for one in visitor.shelf.history("uploads", visitor.served.scope)), ""
        )
    response = views.fragment("page", view=views.view(visit))
    site.logins.keep_browser(request, response)
    return response


@router.get("/ui/view")
def view(visit: Visiting) -> dict[str, Any]:
    return views.view(visit)


@router.get("/ui/events")
async def events(request: Request) -> Response:
    """An event says only that something has changed, so none that is missed matters."""
    site = site_of(request)
    key = site.logins.visitor_key(request, caller_of(request))

    async def stream() -> AsyncIterator[str]:
        seen = None
        for _ in range(_STREAM_POLLS):
            if site.dispatcher.is_stopping:
                return
            if (revision := site.visitors.revision(key)) != seen:
                seen = revision
                yield f"retry: 500\ndata: {revision}\n\n"
            await anyio.sleep(_POLL_SECONDS)

    return StreamingResponse(stream(), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


@router.post("/ui/sign-in")
def sign_in(request: Request, visit: Visiting) -> Response:
    """The name and the secret come as HTTP Basic, which the middleware has checked and no log holds."""
    response = JSONResponse(visit.done(reload=True))
    visit.site.logins.sign_in(request, visit.caller, response)
    return response


@router.post("/ui/sign-out")
def sign_out(request: Request, visit: Visiting) -> Response:
    response = JSONResponse({"reload": True})
    visit.site.logins.sign_out(request, response)
    visit.done()
    return response


@router.get("/ui/storage")
def storage(visit: Visiting) -> Response:
    removed = [
        one
        for one in visit.visitor.shelf.profile().removed
        if one.data in ("uploads", visit.visitor.served.scope)
    ]
    return views.fragment("storage", removed=removed)


@router.post("/ui/undo/{removed_id}")
def undo(visit: Visiting, removed_id: str) -> dict[str, Any]:
    belongings.undo(visit.visitor, removed_id)
    return visit.done("Put back.")


@router.post("/ui/erase")
def erase(visit: Visiting) -> dict[str, Any]:
    visit.visitor.erase()
    return visit.done("All your work has been deleted.", conversation="", data="served")
