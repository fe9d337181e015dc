"""What the data shows of its own meaning, in the form of askproof.yaml.

What is proven is written out. What is unsure stays a comment, so it counts as declared only once a person says so.
"""

import re
from collections.abc import Iterator
from typing import Any
from uuid import uuid4

import yaml

from askproof.catalog.catalog import Catalog
from askproof.catalog.facts.model import Fact
from askproof.spec.requests import as_dict
from askproof.spec.schema import Relationship

_LINKS = """
## These links were found in the data, and are not declared. Remove the # from those that are right:
## a declared link also carries the policy's row filters.
"""


def to_yaml(document: Any, *, inline: bool | None = None) -> str:
    return yaml.safe_dump(document, allow_unicode=True, sort_keys=False, default_flow_style=inline, width=100)


def commented(text: str, indent: str = "") -> str:
    """Stored values may hold characters that YAML does not allow even in a comment."""
    lines = ("".join(one if one.isprintable() else " " for one in line) for line in text.splitlines())
    return "".join(f"{indent}# {line}\n" for line in lines)


class Discovered:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._sources = [one for one in catalog.readable_sources if catalog.kind(one) != "view"]
        # The comment for each source and field.
        self._unsure: dict[tuple[str, str], str] = {}

    def document(self) -> dict[str, Any]:
        declared = [_written(link) for link in self._links() if link.origin in ("database", "definitions")]
        sources = {source: self._source(source) for source in self._sources}
        return {"sources": sources} | ({"relationships": declared} if declared else {})

    def text(self, document: dict[str, Any]) -> str:
        """The document as YAML, with each unsure fact as a comment where it would stand."""
        mark, comments = uuid4().hex, list(self._unsure.values())
        for number, (source, field) in enumerate(self._unsure):
            described = document["sources"].setdefault(source, {}).setdefault("fields", {})
            described.setdefault(field, {})[mark] = [number]
        links = document.pop("relationships", [])
        text = re.sub(
            rf"( +){mark}: \[(\d+)\]\n",
            lambda found: commented(comments[int(found[2])], found[1]),
            to_yaml(document | ({"relationships": links} if links else {})),
        )
        found = (_written(link) for link in self._links() if link.origin in ("inferred", "suggested"))
        if unsure := [one for one in found if one not in links]:
            text += _LINKS + commented(to_yaml(unsure if links else {"relationships": unsure}))
        return text

    def metrics(self) -> dict[str, Any]:
        """Those that the data implies, such as revenue from a quantity and a price."""
        facts = self._catalog.facts
        return {name: as_dict(one.definition) for name in facts.metrics if (one := facts.implied(name))}

    def _links(self) -> list[Relationship]:
        finders = (self._catalog.parents, self._catalog.suggested_parents)
        return [
            link for source in self._sources for find in finders for link in find(source) if not link.padded
        ]

    def _source(self, source: str) -> dict[str, Any]:
        catalog = self._catalog
        fields = {
            name: {"description": ""} | as_dict(catalog.defined.field(source, name))
            for name in catalog.field_names(source)
        }
        for field, settings, doubt in self._facts(source):
            if doubt is None:
                fields[field] |= _merged(fields[field], settings)
            else:
                comment = f"# Unsure: {' '.join(doubt.split())}\n{to_yaml(settings, inline=False)}"
                self._unsure[source, field] = self._unsure.get((source, field), "") + comment
        dates = catalog.date_fields(source, axes=False)
        names = [one.name for one in dates] or [
            one.field for one in catalog.facts.time_axes(source) if one.is_plain
        ]
        default = {"date_field": names[0]} if len(names) == 1 else {}
        return {"description": "", "synonyms": [], **default, "fields": fields}

    def _facts(self, source: str) -> Iterator[tuple[str, dict[str, Any], str | None]]:
        """Each field with keys for it, and with a sentence if they are unsure."""
        facts, names = self._catalog.facts, self._catalog.stored_names(source)
        found: list[Fact] = [
            *facts.of(source),
            *filter(None, (facts.time_field(source, one) for one in names)),
        ]
        for fact in found:
            if fact.standing != "declared":
                yield fact.field, fact.settings, fact.sentence() if fact.standing == "suggested" else None
        for name in names:
            if (flag := facts.flag(source, name)) and isinstance(flag.yes, str):
                yield name, {"true_value": flag.yes}, None
            if (unit := facts.unit(source, name)) and unit.standing == "suggested":
                yield name, {"unit": unit.name}, f"it may count in {' or '.join(unit.rivals)}s instead."


def _merged(known: dict[str, Any], settings: dict[str, Any]) -> dict[str, Any]:
    """A figure may differ by several fields at once, such as its currency and its unit."""
    before, added = known.get("unit_field"), settings.get("unit_field")
    if not before or not added or before == added:
        return settings
    return settings | {"unit_field": [*([before] if isinstance(before, str) else before), added]}


def _written(link: Relationship) -> dict[str, Any]:
    def side(source: str, fields: tuple[str, ...]) -> str | list[str]:
        names = [f"{source}.{field}" for field in fields]
        return names[0] if len(names) == 1 else names

    return {"from": side(link.child, link.child_fields), "to": side(link.parent, link.parent_fields)}
