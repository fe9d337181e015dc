"""JSON Schemas small enough to sit in a prompt."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from askproof.spec.computation import ComputationRequest

# On a union, pydantic writes bounds under its own names, which strict validators refuse.
_BOUNDS = {"gt": "exclusiveMinimum", "ge": "minimum", "le": "maximum"}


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
        if schema["cls"] is ComputationRequest:
            # Without its kind, a request is read as a query.
            brief["required"] = ["kind", *brief["required"]]
        return brief


def brief_schema(model: type[BaseModel]) -> dict[str, Any]:
    return model.model_json_schema(schema_generator=_BriefSchema)
