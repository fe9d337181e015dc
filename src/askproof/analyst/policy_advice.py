"""Tells the owner, on connecting, where the policy shows less than was probably meant, and what to write."""

import json
import logging
from collections.abc import Iterator
from contextlib import suppress

from askproof.analyst.session import Session
from askproof.catalog.names import looks_like_key
from askproof.spec.errors import AskproofError
from askproof.spec.schema import Relationship, Schema

# Suggesting a relationship reads the source's keys.
_MAX_EXPLAINED = 5
_MAX_KEYS_TRIED = 8


def warn_about_policy(session: Session, caller: str) -> None:
    for advice in _advice(session):
        logging.getLogger("askproof").warning("%s%s", f"For {caller}: " if caller else "", advice)


def _advice(session: Session) -> Iterator[str]:
    access, schema = session.gate.visibility.access, session.runner.whole
    for source in access.unreached[:_MAX_EXPLAINED]:
        filtered = sorted(next(one for one in access.reaches if not one.covers(source)).filtered)
        yield (
            f"The policy denies {source}, since no row filter reaches it. To filter it by its parent, add "
            f"`- {_likely_relationship(schema, source, filtered)}` under `relationships` in askproof.yaml. "
            f"To show all its rows, add `unfiltered_sources: [{_yaml(source)}]` to the policy."
        )
    if others := access.unreached[_MAX_EXPLAINED:]:
        yield f"For the same reason it denies {', '.join(others)}. Set `allowed_sources` if that is meant."
    for source in access.sources:
        with suppress(AskproofError):
            yield from filter(None, (_mismatched_keys(schema, link) for link in access.links_down(source)))


def _likely_relationship(schema: Schema, child: str, parents: list[str]) -> str:
    sides = f"{child}.FIELD", f"{next(iter(parents), 'PARENT')}.KEY"
    with suppress(AskproofError):
        links = [
            Relationship(child, (field,), parent, (key,))
            for parent in parents[:_MAX_KEYS_TRIED]
            for key in (schema.primary_key(parent) or _keys(schema, parent))[:1]
            for field in _keys(schema, child)
            if field.casefold() != "id"
        ]
        shares = {link: schema.share_with_parent(link) for link in links[:_MAX_KEYS_TRIED]}
        best = max(shares, key=lambda link: (shares[link], _likeness(link)), default=None)
        if best and shares[best]:
            sides = f"{child}.{best.child_fields[0]}", f"{best.parent}.{best.parent_fields[0]}"
    return f"{{from: {_yaml(sides[0])}, to: {_yaml(sides[1])}}}"


def _keys(schema: Schema, source: str) -> tuple[str, ...]:
    return tuple(filter(looks_like_key, schema.column_names(source)))


def _likeness(link: Relationship) -> tuple[bool, bool]:
    field = link.child_fields[0].casefold()
    return field[:3] in link.parent.casefold(), field[:4] not in link.child.casefold()


def _mismatched_keys(schema: Schema, link: Relationship) -> str | None:
    for ours, theirs in zip(link.child_fields, link.parent_fields, strict=True):
        types = schema.column(link.child, ours).type, schema.column(link.parent, theirs).type
        if types.count("text") == 1:
            return (
                f"{link.child}.{ours} holds {types[0]} values and {link.parent}.{theirs} holds {types[1]} values. "
                f"Keys that are written differently, such as 001 and 1, do not match, and the policy hides "
                f"those rows of {link.child}. For a file, `read: {{types: ...}}` sets a column's type."
            )
    return None


def _yaml(name: str) -> str:
    return name if name.replace(".", "_").isidentifier() else json.dumps(name, ensure_ascii=False)
