"""Runs a receipt's request again, through today's gate, and names what differs."""

import json
import os
import re
from datetime import date
from pathlib import Path

from pydantic import ValidationError

from askproof.analyst.approvals import Approvals, Approved, Held
from askproof.analyst.context import RequestContext
from askproof.analyst.delivery import Delivery
from askproof.analyst.kinds.prepared import Origin
from askproof.analyst.outcome import Outcome
from askproof.analyst.session import Pinned
from askproof.analyst.teaching.receipts import unpin
from askproof.engines.lake_source import VERSION_KEY
from askproof.gate.parse import MAX_REQUEST_BYTES
from askproof.proof.receipts import compare
from askproof.spec.definitions import Definitions
from askproof.spec.errors import Rejected
from askproof.spec.outcome import Receipt
from askproof.store.store import StoreError

_MAX_FILE_BYTES = 50 * MAX_REQUEST_BYTES


def replay(context: RequestContext, given: object, held: Held | None = None) -> Outcome:
    """`held` is the approval that a person has just given for this replay."""
    receipt = _read(context.delivery, given)
    lessons, pinned = unpin(receipt)
    context = context.taught(lessons)
    if tables := _table_versions(receipt):
        context = context.as_of(tables)
    delivery = context.delivery
    try:
        today, definitions = (
            date.fromisoformat(receipt.today),
            Definitions.model_validate(pinned),
        )
    except ValueError:
        raise _invalid("its date or its definitions cannot be read") from None
    origin = Origin(receipt.decision_path, receipt.question)
    prepared, evidence = Approvals(context).run(
        receipt.request,
        origin,
        pinned=Pinned(today, receipt.version == "1", definitions),
        held=held,
        approved=None if held else _ran_before(delivery, receipt),
        replays=receipt,
    )
    return delivery.deliver(prepared, evidence, origin, replay=compare(receipt, evidence.receipt))


def _table_versions(receipt: Receipt) -> dict[str, str]:
    versions = receipt.runtime.get("versions")
    stated = versions.items() if isinstance(versions, dict) else ()
    return {name: str(version) for name, version in stated if name.startswith(VERSION_KEY.format(""))}


def _ran_before(delivery: Delivery, receipt: Receipt) -> Approved | None:
    """A plan that ran here needs no new approval. Anyone can write a receipt, so only the store is trusted."""
    try:
        body = delivery.store.receipt(delivery.workspace.scope, ascii(receipt.id)[1:-1])
    except StoreError:
        return None
    if body is None:
        return None
    stored = json.loads(body)
    if stored["version"] != "1":
        return lambda prepared: bool(prepared.plan_hash == stored["plan_hash"])
    # Its hash cannot be made again, so all that the plan is made from must be the same.
    if (stored["request"], stored["today"]) != (receipt.request, receipt.today):
        return None
    return lambda prepared: bool(prepared.definitions == stored["definitions"])


def _read(delivery: Delivery, given: object) -> Receipt:
    """A receipt, an outcome that holds one, either as a dict, a `Path` to either as JSON, or an id."""
    if isinstance(given, Outcome):
        given = given.receipt
    if isinstance(given, str):
        stored = (
            delivery.store.receipt(delivery.workspace.scope, given)
            if re.fullmatch(r"\w{1,64}", given)
            else None
        )
        if stored is None and not given.lstrip().startswith("{"):
            message = (
                "No such receipt is stored for these sources and this policy. Name the same ones as then."
            )
            raise Rejected(message, code="receipt_not_found")
        given = _parse(stored or given)
    elif isinstance(given, os.PathLike):
        given = _load(Path(given))
    if isinstance(given, dict) and "receipt" in given:
        given = given["receipt"]
    if isinstance(given, dict) and given.get("version", "1") not in ("1", "2"):
        raise _invalid("it was made by a newer askproof")
    try:
        return Receipt.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        raise _invalid(f"{'.'.join(map(str, first['loc'])) or 'it'}: {first['msg'].lower()}") from None


def _load(path: Path) -> object:
    try:
        if path.stat().st_size > _MAX_FILE_BYTES:
            raise _invalid(f"the file has more than {_MAX_FILE_BYTES:,} bytes")
        return _parse(path.read_bytes())
    except OSError as error:
        raise Rejected(f"Cannot read {path}: {error.strerror}.", code="receipt_not_found") from None


def _parse(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise _invalid("it is not JSON") from None


def _invalid(reason: str) -> Rejected:
    return Rejected(f"That is not a receipt that can be replayed: {reason}.", code="invalid_receipt")
