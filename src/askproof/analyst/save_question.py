"""Saves a question with the request that a person confirmed for it."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from askproof.analyst.delivery import Delivery
from askproof.analyst.demo import DEMO_CONFIG
from askproof.analyst.outcome import Outcome
from askproof.analyst.turn import question_text
from askproof.catalog.config_file import CONFIG_NAME
from askproof.catalog.saved import SavedQuestions
from askproof.spec.errors import ConfigError, Rejected


def save_question(
    delivery: Delivery,
    saved: SavedQuestions,
    explain: Callable[[object], Outcome],
    question: str,
    request: object,
) -> Outcome:
    question, workspace = question_text(question), delivery.workspace
    if workspace.caller:
        raise Rejected(
            "A saved question serves every caller, so only the owner saves one.", code="not_allowed"
        )
    loaded = workspace.sources.config.path
    if loaded == DEMO_CONFIG:
        raise ConfigError(
            "The demo's definitions are part of the package. Save questions about your own data."
        )
    planned = explain(_request(delivery, request))
    if planned.status != "ok" or planned.request is None:
        return planned
    path = loaded or Path(CONFIG_NAME)
    saved.save(path, question, planned.request)
    return planned.model_copy(update={"answer": f"Saved in {path}. {planned.answer}"})


def _request(delivery: Delivery, given: object) -> object:
    """A request, or the one behind an outcome or a receipt's id."""
    if isinstance(given, Outcome):
        if given.request is None:
            raise Rejected(f"This outcome ({given.status}) has no request to save.")
        return given.request
    if isinstance(given, str) and re.fullmatch(r"rc_\w{1,64}", given):
        stored = delivery.store.receipt(delivery.workspace.scope, given)
        if stored is None:
            raise Rejected(
                "No such receipt is stored for these sources and this policy.", code="receipt_not_found"
            )
        return json.loads(stored)["request"]
    return given
