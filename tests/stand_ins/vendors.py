"""Scripted servers in each vendor's own protocol. Each refuses what that vendor's current models refuse."""

import json
from urllib.parse import parse_qs, urlsplit

from stand_ins.chat import ChatServer
from stand_ins.server import Http, next_of

KEY = "stand-in-key"
_SIGNATURE = "c2lnbmF0dXJl"
_NEEDS_RESPONSES = (
    "Function tools with reasoning_effort are not supported for this model in /v1/chat/completions. "
    "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
)


def _invalid(message, status=400):
    return Http(status, {"error": {"message": message, "type": "invalid_request_error"}})


class VendorServer(ChatServer):
    """`variables` are what a user of the vendor has in the environment."""

    path = ""
    vendor = default_name = key_variable = url_variable = base = ""
    key_header, key_value = "authorization", f"Bearer {KEY}"

    def __init__(self, *script, name=None):
        super().__init__(*script, name=name or self.default_name)
        self.model = f"{self.vendor}:{self.options['model']}"
        self.variables = {self.key_variable: KEY, self.url_variable: self.address + self.base}

    def reply(self, body):
        if not self.is_authorized(self.requests[-1].headers):
            return self.refusal("The key is not valid.", 401)
        if problem := self.broken_rule(body):
            return self.refusal(problem, 400)
        return self.answer(body)

    def is_authorized(self, headers):
        return headers.get(self.key_header) == self.key_value

    def refusal(self, message, status):
        return _invalid(message, status)

    def broken_rule(self, body):
        return None

    def answer(self, body):
        return super().reply(body)

    @property
    def route(self):
        return urlsplit(self.requests[-1].path).path

    def step(self, body):
        """The text of the next step, or its calls with their ids."""
        step = next_of(self.script)
        step = step(body) if callable(step) else step
        if isinstance(step, str):
            return step, []
        calls = step if isinstance(step, list) else [step]
        return None, [(f"call_{len(self.requests)}_{at}", one) for at, one in enumerate(calls)]


class OpenAI(VendorServer):
    vendor, default_name, base = "openai", "gpt-6", "/v1"
    key_variable, url_variable = "OPENAI_API_KEY", "OPENAI_BASE_URL"

    def broken_rule(self, body):
        if "max_tokens" in body:
            return "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
        if "temperature" in body:
            return "Unsupported parameter: 'temperature' is not supported with this model."
        if self.route.endswith("/chat/completions"):
            return _NEEDS_RESPONSES if body.get("tools") else None
        items = body["input"]
        called = [one["call_id"] for one in items if one.get("type") == "function_call"]
        if called != [one["call_id"] for one in items if one.get("type") == "function_call_output"]:
            return "No tool output found for a function call."
        return None if self.route.endswith("/responses") else "Invalid URL."

    def answer(self, body):
        if self.route.endswith("/chat/completions"):
            return super().answer(body)
        text, calls = self.step(body)
        output = [
            {"type": "function_call", "id": f"fc_{id_}", "call_id": id_, "name": one.name}
            | {"arguments": json.dumps(one.arguments)}
            for id_, one in calls
        ] or [
            {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed"}
            | {"content": [{"type": "output_text", "text": text, "annotations": []}]}
        ]
        head = {"id": "resp_1", "object": "response", "created_at": 1, "model": body["model"]}
        usage = {"input_tokens": self.tokens, "output_tokens": 10, "total_tokens": self.tokens + 10}
        return Http(200, {**head, "status": "completed", "output": output, "usage": usage})


class Azure(OpenAI):
    """A deployment's name says nothing of its model."""

    vendor, default_name, base = "azure", "prod-chat", ""
    key_variable, url_variable = "AZURE_OPENAI_API_KEY", "AZURE_OPENAI_ENDPOINT"

    def is_authorized(self, headers):
        return headers.get("api-key") == KEY or (
            "/openai/v1/" in self.route and super().is_authorized(headers)
        )

    def broken_rule(self, body):
        has_version = "api-version" in parse_qs(urlsplit(self.requests[-1].path).query)
        if not self.route.startswith("/openai/") or has_version == self.route.startswith("/openai/v1/"):
            return "Resource not found."
        return super().broken_rule(body)


class OpenRouter(VendorServer):
    vendor, default_name, base = "openrouter", "google/gemini-3-pro", "/api/v1"
    key_variable, url_variable = "OPENROUTER_API_KEY", "OPENROUTER_BASE_URL"

    def broken_rule(self, body):
        calling = [one for one in body["messages"] if one.get("tool_calls")]
        if not all(_SIGNATURE in json.dumps(one.get("reasoning_details")) for one in calling):
            return "Function call is missing a thought_signature."
        return None

    def completion(self, message, finish_reason):
        thought = {
            "type": "reasoning.encrypted",
            "data": _SIGNATURE,
            "format": "google-gemini-v1",
            "index": 0,
        }
        reply = super().completion(message | {"reasoning_details": [thought]}, finish_reason)
        reply.body["provider"], reply.body["choices"][0]["native_finish_reason"] = "Google", "STOP"
        return reply


class Ollama(VendorServer):
    vendor, default_name = "ollama", "qwen3:8b"
    key_variable, url_variable = "OLLAMA_API_KEY", "OLLAMA_BASE_URL"

    def broken_rule(self, body):
        # Ollama ignores the other name, so that a reply would have no limit.
        return (
            None
            if "max_tokens" in body and self.route == "/v1/chat/completions"
            else "Not as Ollama reads it."
        )


class Anthropic(VendorServer):
    vendor, default_name = "anthropic", "claude-sonnet-5"
    key_variable, url_variable = "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"

    def is_authorized(self, headers):
        return headers.get("x-api-key") == KEY or super().is_authorized(headers)

    def refusal(self, message, status):
        return Http(status, {"type": "error", **_invalid(message).body})

    def broken_rule(self, body):
        if self.route != "/v1/messages" or "anthropic-version" not in self.requests[-1].headers:
            return "Not found."
        if "temperature" in body:
            return "`temperature` is deprecated for this model."
        if '"minimum":' in json.dumps(body.get("output_config")):
            return "output_config.format.schema: For 'number' type, properties maximum, minimum are not supported"
        blocks = [block for one in body["messages"] for block in one["content"] if isinstance(block, dict)]
        called = [one["id"] for one in blocks if one["type"] == "tool_use"]
        if called != [one["tool_use_id"] for one in blocks if one["type"] == "tool_result"]:
            return "`tool_use` ids were found without `tool_result` blocks immediately after."
        return None if "max_tokens" in body else "max_tokens: Field required"

    def answer(self, body):
        text, calls = self.step(body)
        content = [
            {"type": "tool_use", "id": id_, "name": one.name, "input": one.arguments} for id_, one in calls
        ]
        return Http(
            200,
            {"id": "msg_1", "type": "message", "role": "assistant", "model": body["model"]}
            | {"content": content or [{"type": "text", "text": text}]}
            | {"stop_reason": "tool_use" if calls else "end_turn"}
            | {"usage": {"input_tokens": self.tokens, "output_tokens": 10}},
        )


class Google(VendorServer):
    vendor, default_name = "google", "gemini-3-pro"
    key_variable, url_variable = "GEMINI_API_KEY", "GOOGLE_GEMINI_BASE_URL"
    key_header, key_value = "x-goog-api-key", KEY

    def refusal(self, message, status):
        return Http(status, {"error": {"code": status, "message": message, "status": "INVALID_ARGUMENT"}})

    def broken_rule(self, body):
        if self.route.replace("/v1beta/", "/v1/") != f"/v1/models/{self.options['model']}:generateContent":
            return f"{self.route} is not found."
        if any(key in json.dumps(body.get("tools")) for key in ('"$ref"', '"ref"')):
            return "A reference loop through required properties is not supported."
        calling = [one["parts"] for one in body["contents"] if "functionCall" in json.dumps(one["parts"])]
        if not all(parts[0].get("thoughtSignature") == _SIGNATURE for parts in calling):
            return "Function call is missing a thought_signature in functionCall parts."
        return None

    def answer(self, body):
        text, calls = self.step(body)
        parts = [{"functionCall": {"name": one.name, "args": one.arguments}} for _, one in calls]
        if parts:
            parts[0]["thoughtSignature"] = _SIGNATURE
        candidate = {"content": {"role": "model", "parts": parts or [{"text": text}]}, "finishReason": "STOP"}
        usage = {"promptTokenCount": self.tokens, "candidatesTokenCount": 10}
        return Http(200, {"candidates": [candidate], "usageMetadata": usage})


class Bedrock(VendorServer):
    vendor, default_name = "bedrock", "us.anthropic.claude-opus-4-7"
    key_variable, url_variable = "AWS_ACCESS_KEY_ID", "AWS_ENDPOINT_URL_BEDROCK_RUNTIME"

    def __init__(self, *script, name=None):
        super().__init__(*script, name=name)
        self.variables |= {"AWS_REGION": "us-east-1", "AWS_EC2_METADATA_DISABLED": "true"}
        self.variables["AWS_SECRET_ACCESS_KEY"] = "stand-in-secret"

    def is_authorized(self, headers):
        """boto3 sends a Bedrock API key only over HTTPS, so requests here are signed."""
        return headers.get("authorization", "").startswith(f"AWS4-HMAC-SHA256 Credential={KEY}/")

    def refusal(self, message, status):
        return Http(status, {"message": message}, {"x-amzn-ErrorType": "ValidationException"})

    def broken_rule(self, body):
        if self.route != f"/model/{self.options['model']}/converse":
            return "Not found."
        if "temperature" in body.get("inferenceConfig", {}):
            return "`temperature` is deprecated for this model."
        roles = [one["role"] for one in body["messages"]]
        return None if all(map(str.__ne__, roles, roles[1:])) else "Roles must alternate."

    def answer(self, body):
        text, calls = self.step(body)
        content = [
            {"toolUse": {"toolUseId": id_, "name": one.name, "input": one.arguments}} for id_, one in calls
        ]
        return Http(
            200,
            {"output": {"message": {"role": "assistant", "content": content or [{"text": text}]}}}
            | {"stopReason": "tool_use" if calls else "end_turn", "metrics": {"latencyMs": 1}}
            | {"usage": {"inputTokens": self.tokens, "outputTokens": 10, "totalTokens": self.tokens + 10}},
        )


VENDORS = (OpenAI, Azure, Anthropic, Google, Bedrock, OpenRouter, Ollama)
