"""Adds the page to the application that serves the API."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.staticfiles import StaticFiles

from askproof import AskproofError
from askproof.interfaces.http.middleware import call_of
from askproof.interfaces.http.responses import respond
from askproof.interfaces.web.routes import answers, conversations, data, page, report
from askproof.interfaces.web.visit import Site
from askproof.interfaces.web.wording import for_page


def add_page(app: FastAPI, site: Site) -> None:
    app.state.site = site
    for module in (page, conversations, answers, data, report):
        app.include_router(module.router, include_in_schema=False)
    app.mount("/ui/static", StaticFiles(directory=Path(__file__).parent / "static"))

    @app.exception_handler(AskproofError)
    def refuse(request: Request, error: AskproofError) -> Response:
        reply = site.dispatcher.refuse(call_of(request), error)
        reply["error"]["message"] = for_page(reply["error"]["message"])
        return respond(reply)
