"""The exception hierarchy, split by who can fix the error."""

from collections.abc import Iterable
from typing import Any

from askproof.spec.ambiguity import Ambiguity


class AskproofError(Exception):
    """Something broke. Subclasses say when the cause is the request, a source or a setting."""

    code = "engine_error"

    def __init__(
        self,
        message: str,
        *,
        code: str | None = None,
        nearest_matches: Iterable[str] = (),
        retryable: bool = False,
        ambiguity: Ambiguity | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.code = code or self.code
        self.nearest_matches = tuple(nearest_matches)
        self.retryable = retryable
        # With one, a question is asked back with its options instead of failing.
        self.ambiguity = ambiguity


class SourceError(AskproofError):
    """A file or database cannot be read as it stands."""

    code = "source_error"


class ConfigError(AskproofError):
    """A setting, a policy or `askproof.yaml` is wrong."""

    code = "invalid_config"


class ModelError(AskproofError):
    """A model or its server failed."""

    code = "model_error"


class Rejected(AskproofError):
    """The gate said no to a request."""

    code = "invalid_intent"


class NeedsApproval(AskproofError):
    """A plan was stored to wait for a person. `fields` are keys of the outcome that says so."""

    code = "needs_approval"

    def __init__(self, reason: str, **fields: Any) -> None:
        super().__init__(reason)
        self.fields = fields


class NeedsClarification(AskproofError):
    """Only the person who asked can settle this. The message is the question to put to them."""

    code = "needs_clarification"

    def __init__(self, question: str, candidates: Iterable[str] = ()) -> None:
        super().__init__(question)
        self.candidates = tuple(candidates)


class Ambiguous(NeedsClarification):
    """A question gets the options as its candidates. A typed request gets `candidates`, and the remedy."""

    def __init__(self, ambiguity: Ambiguity, candidates: Iterable[str] = ()) -> None:
        super().__init__(f"{ambiguity.question} {ambiguity.remedy}", candidates)
        self.ambiguity = ambiguity


def missing_extra(extra: str) -> ConfigError:
    return ConfigError(f"This needs the {extra} extra. {install_hint(extra)}", code="missing_extra")


def install_hint(extra: str) -> str:
    """askproof is installed from its source. A package of that name on a registry would be a stranger's."""
    return f'In askproof\'s source folder, run: pip install ".[{extra}]"'
