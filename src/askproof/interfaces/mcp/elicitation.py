"""Asks the client's user for an approval, in whichever way the protocol's version has for that."""

import json
from typing import Any

from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp_types.version import is_version_at_least

from askproof.interfaces.escape import printable
from askproof.interfaces.http.dispatch import Reply

# From this version a server cannot call its client. It replies with a question, and is called again.
_ASKS_BY_REPLY_FROM = "2026-07-28"
_KEY = "approve"
_FORM = {
    "type": "object",
    "properties": {_KEY: {"type": "boolean", "title": "Run this query", "default": False}},
    "required": [_KEY],
}


def asks_by_reply(context: ServerRequestContext[Any, Any]) -> bool:
    return is_version_at_least(context.protocol_version, _ASKS_BY_REPLY_FROM)


def can_ask(context: ServerRequestContext[Any, Any]) -> bool:
    declared = context.session.client_capabilities
    modes = declared.elicitation if declared else None
    # An empty declaration dates from when forms were the only mode.
    has_forms = modes is not None and (modes.form is not None or modes.url is None)
    return has_forms and (asks_by_reply(context) or context.session.can_send_request)


async def ask(context: ServerRequestContext[Any, Any], pending: Reply) -> bool | None:
    try:
        return _decision(await context.session.elicit_form(_message(pending), _FORM, context.request_id))
    except MCPError:
        return None


def question_as_reply(pending: Reply) -> types.InputRequiredResult:
    form = types.ElicitRequestFormParams(message=_message(pending), requested_schema=_FORM)
    return types.InputRequiredResult(
        input_requests={_KEY: types.ElicitRequest(params=form)}, request_state=json.dumps(pending)
    )


def answer_in(params: types.CallToolRequestParams) -> bool | None:
    return _decision((params.input_responses or {}).get(_KEY))


def _decision(answer: object) -> bool | None:
    """The user's answer, or None if the form was closed. The approval then stays pending."""
    if not isinstance(answer, types.ElicitResult) or answer.action == "cancel":
        return None
    ticked = False if answer.action == "decline" else (answer.content or {}).get(_KEY)
    return ticked if isinstance(ticked, bool) else None


def _message(pending: Reply) -> str:
    approval = pending["approval"]
    sql = "\n".join(map(printable, approval["sql"].split("\n")))
    return f"Run this query? {printable(approval['reason'])}\n\n{sql}"
