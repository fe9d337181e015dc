"""The guard's refusals: SQL that may not run, that cannot, and that is past a limit."""

from collections.abc import Iterable

from askproof.spec.errors import Rejected


def unsafe(message: str, nearest_matches: Iterable[str] = ()) -> Rejected:
    return Rejected(message, code="unsafe_sql", nearest_matches=nearest_matches)


def invalid(message: str) -> Rejected:
    return Rejected(message, code="invalid_sql")


def too_complex(fault: str) -> Rejected:
    return Rejected(f"This SQL {fault}. Write a simpler one.", code="request_too_large")
