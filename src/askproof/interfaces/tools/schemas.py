"""JSON Schemas that are small enough to sit in a prompt, and that every vendor's client takes.

Gemini refuses `$ref` loops, and its client fails on `additionalProperties: false`. So each type is spelled
out once, where it first occurs, and is only named elsewhere.
"""

from collections import deque
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from askproof.spec.analysis import AnalysisRequest
from askproof.spec.computation import ComputationRequest

# On a union, pydantic writes bounds under its own names, which strict validators refuse.
_BOUNDS = {"gt": "exclusiveMinimum", "ge": "minimum", "le": "maximum"}
# A schema that allows anything is read as a string by some clients.
_SINGLE = [{"type": "number"}, {"type": "string"}, {"type": "boolean"}]
_ROW = {"type": "array", "items": {"type": "number"}}
_ANY_ARGUMENT = {
    "anyOf": [*_SINGLE, {"type": "object"}, {"type": "array", "items": {"anyOf": [*_SINGLE, _ROW]}}]
}


class _BriefSchema(GenerateJsonSchema):
    """Leaves out what tells a model nothing: titles, defaults, upper bounds, and null beside an optional key."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        inner = self.generate_inner(schema["schema"])
        return {_BOUNDS.get(key, key): value for key, value in inner.items()}

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        return {key: value for key, value in super().int_schema(schema).items() if key != "maximum"}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        return {"type": "string", "enum": list(schema["expected"])}

    def union_schema(self, schema: core_schema.UnionSchema) -> JsonSchemaValue:
        union = super().union_schema(schema)
        if {"type": "number"} in union.get("anyOf", ()):
            return self.get_union_of_schemas([one for one in union["anyOf"] if one != {"type": "integer"}])
        return union

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        brief = {key: value for key, value in super().model_schema(schema).items() if key != "title"}
        if schema["cls"] in (ComputationRequest, AnalysisRequest):
            # Without its kind, a request is read as a query.
            brief["required"] = ["kind", *brief["required"]]
        return brief


def brief_schema(model: type[BaseModel]) -> JsonSchemaValue:
    schema = model.model_json_schema(schema_generator=_BriefSchema)
    _inline(schema, schema.pop("$defs", {}))
    return _portable(schema)


def _inline(root: JsonSchemaValue, definitions: dict[str, JsonSchemaValue]) -> None:
    """Breadth first, so that a type is spelled out where it is nearest the top."""
    queue = deque([root])
    while queue:
        node = queue.popleft()
        if reference := node.pop("$ref", None):
            name = reference.rpartition("/")[2]
            spelled = definitions.pop(name, {"type": "object"})
            said = (f"{name}.", node.get("description"), spelled.get("description"))
            node |= spelled | {"description": " ".join(filter(None, said))}
        queue += [*node.get("properties", {}).values(), *node.get("anyOf", ())]
        queue += [node["items"]] if "items" in node else []


def _portable(node: JsonSchemaValue) -> JsonSchemaValue:
    node = {key: value for key, value in node.items() if key != "additionalProperties"}
    if "properties" in node:
        node["properties"] = {name: _as_property(_portable(one)) for name, one in node["properties"].items()}
    if "items" in node:
        node["items"] = _portable(node["items"] or _ANY_ARGUMENT)
    if "anyOf" in node:
        options = list(map(_portable, node["anyOf"]))
        named = [one for one in options if one.get("type") == "object" and "properties" not in one]
        if len(named) > 1:
            merged = " or ".join(one.get("description", "").rstrip(".") for one in named)
            options = [
                *(one for one in options if one not in named),
                {"type": "object", "description": merged},
            ]
        node["anyOf"] = options
    return node


def _as_property(node: JsonSchemaValue) -> JsonSchemaValue:
    """Outside an `anyOf`, LangChain makes every key of an object required, and a bare object a string."""
    is_nested = node.get("type") == "object" or node.get("items", {"type": "string"}).get("type") in (
        None,
        "object",
    )
    return {"anyOf": [node]} if is_nested else node
