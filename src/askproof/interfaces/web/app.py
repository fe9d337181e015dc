"""The whole web app: the page, uploads and downloads, behind the door."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import gradio as gr
from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from askproof import AskproofError
from askproof.interfaces.web.door import Door, guest_of
from askproof.interfaces.web.page import Page, asset
from askproof.interfaces.web.uploads import discard
from askproof.interfaces.web.visitors import Login, Visitors

_STATUSES = {"result_not_found": 404, "no_result": 404, "request_too_large": 413, "busy": 503}
_ICON = (
    "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'%3E"
    "%3Crect width='24' height='24' rx='6' fill='%232563c9'/%3E"
    "%3Cpath d='m6 12.5 4 4 8-9' fill='none' stroke='white' stroke-width='3'/%3E%3C/svg%3E"
)


def build_app(
    visitors: Visitors, admits_host: Callable[[str], bool], log_in: Callable[[str, str], Login | None]
) -> ASGIApp:
    app = FastAPI(openapi_url=None)

    @app.exception_handler(AskproofError)
    def refuse(request: Request, error: AskproofError) -> Response:
        return PlainTextResponse(error.message, _STATUSES.get(error.code, 400))

    @app.post("/upload")
    async def upload(request: Request, name: str) -> Response:
        visitor = await run_in_threadpool(visitors.of, guest_of(request))
        try:
            await visitor.uploads.receive(name, request.stream())
        except ClientDisconnect:
            return Response(status_code=400)
        except OSError as error:
            raise AskproofError(f"The server could not store the file: {error.strerror}.") from None
        return Response(status_code=204)

    @app.get("/download/{number}/{form}")
    def download(request: Request, number: str, form: Literal["csv", "xlsx", "receipt"]) -> Response:
        visitor = visitors.of(guest_of(request))
        conversation, turn = visitor.find(number)
        if turn.outcome is None or turn.outcome.receipt is None:
            raise AskproofError("This question has no answer to download.", code="no_result")
        receipt = turn.outcome.receipt
        if form == "receipt":
            text = json.dumps(receipt.model_dump(mode="json"), indent=2) + "\n"
            headers = {"Content-Disposition": f'attachment; filename="{receipt.id}.json"'}
            return Response(text, media_type="application/json", headers=headers)
        name = f"{'unverified-draft' if turn.outcome.trust == 'unverified' else 'answer'}-{receipt.id}.{form}"
        path = Path(tempfile.mkdtemp(dir=visitor.settings.folder)) / name
        try:
            turn.whole(conversation.dataset.analyst).save(path)
        except BaseException:
            discard([path])
            raise
        return FileResponse(path, filename=name, background=BackgroundTask(discard, [path]))

    # Gradio's page links to one, and has none.
    app.get("/manifest.json")(lambda: {"name": "askproof"})

    system = ["system-ui", "sans-serif"]
    gr.mount_gradio_app(
        app,
        Page(visitors).blocks,
        path="/",
        theme=gr.themes.Base(primary_hue="blue", font=system, font_mono=["ui-monospace", "monospace"]),
        head=f'<link rel="icon" href="{_ICON}"><style>{asset("page.css")}</style>',
        footer_links=[],
        run_history=False,
        show_error=False,
        ssr_mode=False,
        mcp_server=False,
        enable_monitoring=False,
    )
    return Door(app, admits_host, log_in)
