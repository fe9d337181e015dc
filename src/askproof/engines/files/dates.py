"""Dates as people spell them."""

from collections.abc import Callable, Iterable
from datetime import datetime

from askproof.spec.schema import Remark


def date_parser(values: Iterable[str], date_order: str | None) -> Callable[[str], datetime] | Remark | None:
    try:
        return datetime.fromisoformat if [datetime.fromisoformat(v) for v in values] else None
    except ValueError:
        return None
