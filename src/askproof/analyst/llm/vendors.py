"""The vendors that `vendor:name` may name: where each is, and the variables that its own tools read."""

from dataclasses import dataclass

from askproof.spec.models import Vendor


@dataclass(frozen=True, slots=True)
class VendorInfo:
    """`library` must be installed, and comes with `extra`."""

    keys: tuple[str, ...]
    url_variables: tuple[str, ...]
    url: str | None
    library: str = "openai"
    extra: str = "llm"
    needs_key: bool = True


VENDORS: dict[Vendor, VendorInfo] = {
    "openai": VendorInfo(("OPENAI_API_KEY",), ("OPENAI_BASE_URL",), "https://api.openai.com/v1"),
    "anthropic": VendorInfo(
        ("ANTHROPIC_API_KEY",), ("ANTHROPIC_BASE_URL",), "https://api.anthropic.com", "anthropic"
    ),
    "google": VendorInfo(
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
        ("GOOGLE_GEMINI_BASE_URL",),
        "https://generativelanguage.googleapis.com",
        "google.genai",
    ),
    "azure": VendorInfo(("AZURE_OPENAI_API_KEY",), ("AZURE_OPENAI_ENDPOINT",), None),
    "bedrock": VendorInfo(
        ("AWS_BEARER_TOKEN_BEDROCK",),
        ("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "AWS_ENDPOINT_URL"),
        "https://bedrock-runtime.{region}.amazonaws.com",
        "boto3",
        "bedrock",
        needs_key=False,
    ),
    "openrouter": VendorInfo(
        ("OPENROUTER_API_KEY",), ("OPENROUTER_BASE_URL",), "https://openrouter.ai/api/v1"
    ),
    "ollama": VendorInfo(
        ("OLLAMA_API_KEY",), ("OLLAMA_BASE_URL",), "http://localhost:11434/v1", needs_key=False
    ),
}
