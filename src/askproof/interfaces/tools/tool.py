"""A tool bound to an analyst: a plain callable with a JSON Schema."""

import json
import logging
from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import ConfigDict, ValidationError

from askproof.analyst.analyst import Analyst
from askproof.analyst.outcome import Outcome
from askproof.interfaces.tools.schemas import brief_schema
from askproof.interfaces.tools.views import View, error_view, plain_view
from askproof.spec.base import Frozen
from askproof.spec.errors import AskproofError, Rejected

_logger = logging.getLogger("askproof")


class Input(Frozen):
    """What a caller sends. Unknown keys are errors."""

    # FastAPI warns of each model that is built late.
    model_config = ConfigDict(defer_build=False)


@dataclass(frozen=True)
class Definition:
    name: str
    description: str
    input: type[Input]
    work: Callable[[Analyst, Any], View]

    @cached_property
    def input_schema(self) -> dict[str, Any]:
        return brief_schema(self.input)


class Tool:
    """Call it with keywords, a dict or JSON text. It returns an outcome as a dict, and never raises."""

    def __init__(self, definition: Definition, analyst: Analyst) -> None:
        self.name = definition.name
        self.description = definition.description
        self._definition = definition
        self._analyst = analyst

    @property
    def input_schema(self) -> dict[str, Any]:
        # Frameworks edit the schemas that they are given.
        return deepcopy(self._definition.input_schema)

    def for_openai(self) -> dict[str, Any]:
        """An entry of `tools` in the Chat Completions API."""
        function = {"name": self.name, "description": self.description, "parameters": self.input_schema}
        return {"type": "function", "function": function}

    def for_anthropic(self) -> dict[str, Any]:
        """An entry of `tools` in the Messages API."""
        return {"name": self.name, "description": self.description, "input_schema": self.input_schema}

    def __call__(self, arguments: Mapping[str, Any] | str | None = None, /, **keywords: Any) -> View:
        try:
            return self._definition.work(self._analyst, self._read(arguments, keywords))
        except AskproofError as error:
            return plain_view(self._analyst.redact(Outcome.of_error(error)))
        except RecursionError:
            return error_view(Rejected("The input nests too deeply.", code="request_too_large"))
        except Exception:
            return error_view(unexpected_failure())

    def _read(self, arguments: object, keywords: dict[str, Any]) -> Input:
        try:
            given = json.loads(arguments) if arguments and isinstance(arguments, str) else arguments or {}
        except ValueError as error:
            raise Rejected(f"The input is not valid JSON: {error}.") from None
        if not isinstance(given, Mapping):
            raise Rejected("A tool's input is a JSON object.")
        try:
            return self._definition.input.model_validate({**given, **keywords})
        except ValidationError as error:
            keys = self._definition.input_schema["properties"]
            fault = error.errors()[-1]
            message = (
                f"'{'.'.join(map(str, fault['loc']))}': {fault['msg']}. {self.name} takes {', '.join(keys)}."
            )
            raise Rejected(message) from None


def unexpected_failure() -> AskproofError:
    """Logs the current exception, and returns a generic error: its text may quote data or paths."""
    _logger.exception("A call failed unexpectedly")
    return AskproofError("askproof failed unexpectedly. Its log has the cause.", code="internal_error")
