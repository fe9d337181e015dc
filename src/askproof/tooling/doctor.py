"""Tries a model and a reviewer on the demo shop, so that none of the user's own data is sent."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from askproof.analyst.connect import connect
from askproof.analyst.llm.endpoints import choose_models
from askproof.compute.runtime import Finding
from askproof.review.reviewer import Reviewer
from askproof.spec.errors import AskproofError, ModelError
from askproof.spec.models import Endpoint, Models

_QUESTION = "How many orders have the status cancelled?"
_SCHEMA = "table orders\n  columns: id integer, status text, quantity integer"
_RIGHT = "SELECT COUNT(*) FROM orders WHERE status = 'cancelled'"
_WRONG = "SELECT SUM(quantity) FROM orders"
_SERVER_FAULTS = ("model_error", "model_timeout")


def try_models(
    model: str | None, model_url: str | None, reviewer: str | None, reviewer_url: str | None, limits: Models
) -> list[Finding]:
    """A check fails if its server cannot be used. One that replies, but badly, passes with a warning."""
    try:
        models = choose_models(model, model_url, reviewer, reviewer_url, limits)
    except AskproofError as error:
        return [Finding("models", False, error.message)]
    named = {"model": model, "model_url": model_url, "model_timeout": limits.model_timeout}
    return [
        _trial("model", models.planner, lambda endpoint: _try_planner(named)),
        _trial("reviewer", models.reviewer, partial(_try_reviewer, models)),
    ]


def _trial(role: str, endpoint: Endpoint | None, attempt: Callable[[Endpoint], str]) -> Finding:
    if endpoint is None:
        return Finding(role, True, f"none named, so nothing was sent. --{role} tries one.")
    started = time.monotonic()
    try:
        how = attempt(endpoint)
    except AskproofError as error:
        return Finding(role, False, error.message)
    return Finding(
        role, True, f"{endpoint.name} at {endpoint.url} replied in {time.monotonic() - started:.1f} s. {how}"
    )


def _try_planner(named: dict[str, Any]) -> str:
    with connect(demo=True, approve=lambda pending: True, **named) as analyst:
        outcome = analyst.ask(_QUESTION)
        right = analyst.run({"kind": "sql", "sql": _RIGHT}).rows
    if outcome.error is not None and outcome.error.code in _SERVER_FAULTS:
        raise ModelError(outcome.error.message)
    if outcome.trust == "checked" and [row[-1:] for row in outcome.rows] == right:
        return "It answered a demo question rightly."
    why = outcome.error.message if outcome.error else outcome.question or outcome.trust_reason
    return f"Warning: it did not answer a demo question rightly. {why if outcome.trust != 'checked' else ''}".strip()


def _try_reviewer(models: Models, endpoint: Endpoint) -> str:
    state = {"question": _QUESTION, "conversation": [], "schema": _SCHEMA}
    reviews = []
    for sql in (_RIGHT, _WRONG):
        review = Reviewer(endpoint, models).judge("intent", state | {"query": {"sql": sql}})
        if review.probability is None:
            raise ModelError(review.findings[0])
        reviews.append(review)
    right, wrong = reviews
    scores = f"It gave a right query {right.probability:.2f} and a wrong one {wrong.probability:.2f}."
    if (right.verdict, wrong.verdict) == ("passed", "flagged"):
        return scores
    return f"{scores} Warning: --pass-at {models.pass_at:g} and --flag-at {models.flag_at:g} do not tell them apart."
