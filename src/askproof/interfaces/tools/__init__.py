"""The tools that other agents get: `listSources`, `explainQuery` and `queryData`."""

from typing import TYPE_CHECKING, Any

from askproof.analyst.analyst import Analyst
from askproof.interfaces.tools.definitions import definitions
from askproof.interfaces.tools.tool import Tool
from askproof.spec.errors import missing_extra

if TYPE_CHECKING:
    from pydantic_ai import FunctionToolset

__all__ = ["Tool", "agent_tools", "agent_toolset"]


def agent_tools(analyst: Analyst, *, allow_sql: bool = False, allow_check: bool = False) -> dict[str, Tool]:
    """The tools by name. `allow_sql` adds `inspect_schema` and `run_sql`, and `allow_check` adds `check`."""
    return {one.name: Tool(one, analyst) for one in definitions(allow_sql=allow_sql, allow_check=allow_check)}


def agent_toolset(analyst: Analyst, *, allow_sql: bool = False) -> "FunctionToolset[Any]":
    """The same tools, for a pydantic-ai `Agent(toolsets=[...])`."""
    try:
        import pydantic_ai
    except ImportError:
        raise missing_extra("llm") from None
    return pydantic_ai.FunctionToolset(
        [
            pydantic_ai.Tool.from_schema(tool, tool.name, tool.description, tool.input_schema, strict=False)
            for tool in agent_tools(analyst, allow_sql=allow_sql).values()
        ],
        id="askproof",
    )
