"""The tools' schemas, through Gemini's and LangChain's real client libraries."""

import asyncio
import json

import pytest
from google import genai
from langchain_google_genai import ChatGoogleGenerativeAI
from mcp import types
from stand_ins import call
from stand_ins.vendors import KEY, Google

import askproof

EITHER = {"or": [{"conditions": [{"column": "status", "value": one}]} for one in ("cancelled", "refunded")]}
REQUEST = {"source_name": "orders", "aggregation": "count", "filter": EITHER}


@pytest.fixture(scope="module")
def tools():
    with askproof.connect(demo=True) as analyst:
        yield askproof.agent_tools(analyst, allow_sql=True, allow_check=True)


def declared(server):
    """The parameters of each function, as they reached the server."""
    sent = (one for tool in server.requests[0].body["tools"] for one in tool["functionDeclarations"])
    return {one["name"]: one.get("parameters") or one["parametersJsonSchema"] for one in sent}


def option(schema, kind):
    """The first of a schema's alternatives that has this type."""
    options = schema.get("anyOf") or schema.get("any_of") or [schema]
    return next(one for one in options if one["type"].lower() == kind)


def assert_nothing_is_lost(parameters):
    request = option(parameters["queryData"]["properties"]["request"], "object")
    where = option(request["properties"]["filter"], "object")
    assert not request.get("required") and not where.get("required")
    assert all(option(option(where["properties"][key], "array")["items"], "object") for key in ("and", "or"))
    assert option(where["properties"]["not"], "object")
    condition = option(where["properties"]["conditions"], "array")["items"]
    assert condition["required"] == ["column"]
    assert option(condition["properties"]["value"], "number")
    assert option(parameters["explainQuery"]["properties"]["request"], "object")


def test_no_schema_has_what_gemini_refuses(tools):
    text = json.dumps([tool.input_schema for tool in tools.values()])
    assert not [key for key in ("$ref", "$defs", "additionalProperties") if key in text]


def test_google_genai_takes_them_as_mcp_tools(tools):
    listed = [
        types.Tool(name=one.name, description=one.description, input_schema=one.input_schema)
        for one in tools.values()
    ]
    with Google(call("queryData", request=REQUEST)) as server:
        client = genai.Client(api_key=KEY, vertexai=False, http_options={"base_url": server.address})
        reply = asyncio.run(
            client.aio.models.generate_content(
                model="gemini-3-pro", contents="Count", config={"tools": listed}
            )
        )
    assert_nothing_is_lost(declared(server))
    made = reply.function_calls[0]
    assert tools[made.name](made.args)["rows"][0][0] > 0


def test_langchain_takes_them(tools, monkeypatch):
    monkeypatch.setenv("LANGSMITH_TRACING", "false")
    with Google(call("queryData", request=REQUEST)) as server:
        model = ChatGoogleGenerativeAI(model="gemini-3-pro", api_key=KEY, base_url=server.address)
        reply = model.bind_tools([one.for_openai() for one in tools.values()]).invoke("Count")
    assert_nothing_is_lost(declared(server))
    made = reply.tool_calls[0]
    assert tools[made["name"]](made["args"])["rows"][0][0] > 0
