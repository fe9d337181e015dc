"""The MCP server: lists the tools, and makes each call through the dispatcher."""

import json
from dataclasses import dataclass, replace
from typing import Any, cast

from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.request_state import RequestStateBoundary, RequestStateSecurity
from starlette.requests import Request

from askproof import __version__
from askproof.interfaces.http.callers import Caller, ServerCall
from askproof.interfaces.http.dispatch import Dispatcher, Reply
from askproof.interfaces.http.middleware import call_of, caller_of
from askproof.interfaces.mcp import elicitation
from askproof.interfaces.tools import Tool, agent_tools
from askproof.interfaces.tools.views import OUTPUT_SCHEMA, rows_view
from askproof.spec.errors import Rejected

Context = ServerRequestContext[Any, Any]

_NAME = "askproof"
_INSTRUCTIONS = (
    "Answers questions about the user's data, read-only. Call listSources, then queryData. Take every figure "
    "from a result, and give its assumptions and receipt id. On needs_clarification, ask the user."
)
_READ_ONLY = types.ToolAnnotations(
    read_only_hint=True, destructive_hint=False, idempotent_hint=True, open_world_hint=False
)


def build_server(dispatcher: Dispatcher, local: Caller | None, *, allow_sql: bool) -> Server[Any]:
    """Builds the server. `local` is the only caller if there are no tokens, and otherwise None."""
    handlers = _Handlers(dispatcher, local, allow_sql)
    server: Server[Any] = Server(
        _NAME,
        version=__version__,
        instructions=_INSTRUCTIONS,
        on_list_tools=handlers.list_tools,
        on_call_tool=handlers.call_tool,
    )
    # This seals a pending approval to the call that asked for it, and replaces the SDK's tracing.
    server.middleware[:] = [RequestStateBoundary(RequestStateSecurity.ephemeral(), default_audience=_NAME)]
    return server


@dataclass(frozen=True)
class _Handlers:
    dispatcher: Dispatcher
    local: Caller | None
    allow_sql: bool

    def _caller(self, context: Context) -> Caller:
        return self.local or caller_of(cast(Request, context.request))

    def _tools(self, caller: Caller) -> dict[str, Tool]:
        return agent_tools(caller.analyst, allow_sql=self.allow_sql, allow_check=self.allow_sql)

    async def list_tools(self, context: Context, params: object) -> types.ListToolsResult:
        tools = self._tools(self._caller(context))
        return types.ListToolsResult(
            tools=[
                types.Tool(
                    name=tool.name,
                    description=tool.description,
                    input_schema=tool.input_schema,
                    output_schema=OUTPUT_SCHEMA,
                    annotations=_READ_ONLY,
                )
                for tool in tools.values()
            ]
        )

    async def call_tool(
        self, context: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult | types.InputRequiredResult:
        caller = self._caller(context)
        client = call_of(context.request).client if context.request else "stdio"
        call = ServerCall(caller, client, f"mcp {params.name[:200]}", params.arguments)
        tool = self._tools(caller).get(params.name)
        if tool is None:
            error = Rejected(f"There is no tool named '{params.name[:200]}'.", code="tool_not_found")
            self.dispatcher.refuse(call, error)
            raise MCPError(types.INVALID_PARAMS, error.message)
        if params.request_state is not None:
            pending = json.loads(params.request_state)
            return _result(await self._settle(caller, call, pending, elicitation.answer_in(params)))
        reply = await self.dispatcher.perform(call, lambda: tool(params.arguments))
        # A reply with a notice was shortened, and nobody can approve what they cannot read whole.
        waits = reply["status"] == "needs_approval" and "notice" not in reply
        if not (waits and caller.can_approve and elicitation.can_ask(context)):
            return _result(reply)
        if elicitation.asks_by_reply(context):
            return elicitation.question_as_reply(reply)
        return _result(await self._settle(caller, call, reply, await elicitation.ask(context, reply)))

    async def _settle(self, caller: Caller, call: ServerCall, pending: Reply, approved: bool | None) -> Reply:
        if approved is None or not caller.can_approve:
            return pending
        analyst, approval_id = caller.analyst, pending["approval"]["id"]
        decision = replace(call, action="mcp approval", given={"id": approval_id, "approved": approved})
        return await self.dispatcher.perform(
            decision, lambda: rows_view(analyst, analyst.resume(approval_id, approved=approved))
        )


def _result(reply: Reply) -> types.CallToolResult:
    text = json.dumps(reply, ensure_ascii=False, separators=(",", ":"))
    return types.CallToolResult(
        content=[types.TextContent(type="text", text=text)],
        structured_content=reply,
        is_error=reply["status"] in ("rejected", "error"),
    )
