"""A small Gradio chat for one user on this machine. It keeps nothing when it stops."""

import gc
import sys
from html import escape

import gradio as gr
import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse
from starlette.middleware.base import RequestResponseEndpoint

from askproof import Analyst, AskproofError, Outcome
from askproof.interfaces.http.hosts import HostPolicy
from askproof.interfaces.http.serve import bind

_APPROVE, _REJECT = "Approve", "Reject"


def build_chat(analyst: Analyst) -> gr.ChatInterface:
    chat, waiting = analyst.chat(), ""

    def reply(message: str, history: list[object]) -> gr.ChatMessage:
        nonlocal chat, waiting
        if not history:
            chat, waiting = analyst.chat(chat.lessons), ""
        if waiting and message in (_APPROVE, _REJECT):
            outcome = chat.resume(waiting, message == _APPROVE)
        elif message.startswith("/sql "):
            outcome = chat.run({"kind": "sql", "sql": message.removeprefix("/sql ")})
        else:
            outcome = chat.ask(message)
        waiting = outcome.approval.id if outcome.approval else ""
        options = [_APPROVE, _REJECT] if waiting else outcome.candidates
        return gr.ChatMessage(gr.HTML(_html(outcome)), options=[{"value": one} for one in options])

    return gr.ChatInterface(
        reply,
        title="askproof",
        chatbot=gr.Chatbot(show_label=False, scale=1, render_markdown=False, buttons=[]),
        textbox=gr.Textbox(
            placeholder="Ask about your data, or write /sql SELECT …", show_label=False, submit_btn=True
        ),
        examples=list(analyst.suggestions(4)) or None,
        cache_examples=False,
        flagging_mode="never",
        analytics_enabled=False,
        api_visibility="undocumented",
    )


def _html(outcome: Outcome) -> str:
    """Every text is escaped. Gradio reads `${…}` and `{{…}}` in a template, so those are too."""
    try:
        chart = f'<div style="overflow-x:auto">{outcome.chart().to_svg()}</div>'
    except AskproofError:
        chart = ""
    # The options are buttons already.
    text = outcome.model_copy(update={"candidates": []})._repr_html_() or escape(outcome.answer or "")
    return (text + chart).replace("{", "&#123;")


def serve(analyst: Analyst, hosts: HostPolicy, port: int) -> None:
    app = FastAPI(openapi_url=None)

    @app.middleware("http")
    async def only_from_here(request: Request, call_next: RequestResponseEndpoint) -> Response:
        host = request.headers.get("host", "")
        if not hosts.allows_host(host) or request.headers.get("origin") not in (None, f"http://{host}"):
            return PlainTextResponse("Only this machine's own page may call this server.", 403)
        response = await call_next(request)
        # Gradio's page would otherwise fetch fonts and scripts from other hosts.
        response.headers["Content-Security-Policy"] = "default-src 'self' data: 'unsafe-inline' 'unsafe-eval'"
        return response

    theme = gr.themes.Base(font=["system-ui", "sans-serif"], font_mono=["ui-monospace", "monospace"])
    gr.mount_gradio_app(app, build_chat(analyst), "/", theme=theme, footer_links=[], ssr_mode=False)
    # The command line puts collection off, which suits only a short life.
    gc.set_threshold(10_000)
    with bind(hosts.host, port) as (listener, address):
        print(f"Open {address} in a browser. Ctrl+C stops the server.", file=sys.stderr, flush=True)
        uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)).run([listener])
