"""Finds the field that a name means, and the join path that reaches it."""

from collections.abc import Iterable
from typing import NamedTuple

from askproof.catalog.catalog import Catalog, Field
from askproof.catalog.links import link_ambiguity
from askproof.catalog.names import matching, nearest
from askproof.catalog.paths import Hop, Path, hops_from, is_suggested, paths_between, paths_up
from askproof.gate.context import Context
from askproof.spec.errors import Ambiguous, NeedsClarification, Rejected


class FieldPath(NamedTuple):
    """A field, reached from the source `anchor` by the `steps` that its name spelled out."""

    anchor: str
    steps: Path
    field: Field


def locate(catalog: Catalog, name: str, root: str) -> FieldPath:
    if field := catalog.known_field(root, name):
        return FieldPath(root, (), field)
    if place := _spelled_out(catalog, name, root, ()):
        return place
    for owner, rest in _splits(name):
        for source in matching(owner, catalog.sources):
            if place := _spelled_out(catalog, rest, source, ()):
                return place
            raise unknown_field(catalog, name, source)
    parents = dict.fromkeys(path[-1].end for path in paths_up(catalog, root) if path)
    place = _only_holder(catalog, name, parents) or _only_holder(catalog, name, _connected(catalog, root))
    place = place or _only_holder(catalog, name, _connected(catalog, root, suggested=True))
    if place:
        return place
    owner = name.partition(".")[0]
    if owner != name and not any(catalog.find_fields(root, prefix) for prefix, _ in _splits(name)):
        return locate(catalog, f"{catalog.source(owner)}{name.removeprefix(owner)}", root)
    raise unknown_field(catalog, name, root)


def locate_and_record(context: Context, name: str, root: str) -> FieldPath:
    """Calls `locate`, and records whether the name matched exactly, by spelling or by synonym."""
    place = locate(context.catalog, name, root)
    paths = [f"{path}.{place.field.name}" for path, _ in _splits(name)] if place.steps else []
    context.notes.matched("field", name, str(place.field), place.field.name, *paths)
    return place


def unknown_field(catalog: Catalog, name: str, root: str | None) -> Rejected:
    known = {metric: metric for metric in catalog.metrics}
    for source in [*_connected(catalog, root), root] if root else catalog.readable_sources:
        known |= {one: one if source == root else f"{source}.{one}" for one in catalog.field_names(source)}
    close = [known[one] for one in nearest(name.rpartition(".")[2], known)]
    if root is not None and not close:
        close = list(catalog.field_names(root)[:10])
    if catalog.policy.allowed_fields:
        message = f"The policy allows no field named '{name}'."
        return Rejected(message, code="policy_denied_field", nearest_matches=close)
    return Rejected(f"There is no field named '{name}'.", code="unknown_field", nearest_matches=close)


def choose_path(context: Context, start: str, end: str) -> Path:
    catalog = context.catalog
    options = paths_between(catalog, start, end)
    if len(options) == 1:
        return options[0]
    if not options and (catalog.policy.allowed_fields or catalog.policy.allowed_sources is not None):
        code = "policy_denied_field" if catalog.policy.allowed_fields else "policy_denied_source"
        raise Rejected(f"The policy allows no join between {start} and {end}.", code=code)
    if not options:
        raise Rejected(
            f"No relationship joins {start} and {end}. Add one under `relationships` in askproof.yaml.",
            code="no_relationship",
        )
    named = [sum(_is_named(hop, context.via) for hop in path) for path in options]
    options = [path for path, count in zip(options, named, strict=True) if count == max(named)]
    if len(options) > 1 and (doubtful := [hop.link for path in options for hop in path if is_suggested(hop)]):
        raise Ambiguous(link_ambiguity(list(dict.fromkeys(doubtful))))
    if len(options) > 1:
        shared = set.intersection(*(set(path) for path in options))
        raise NeedsClarification(
            f"{start} reaches {end} in more than one way. Which do you mean? Name it in `via`.",
            (", ".join(hop.link.id for hop in path if hop not in shared) for path in options[:10]),
        )
    return options[0]


def is_many_to_one(catalog: Catalog, start: str, end: str) -> bool:
    """Whether each row of `start` belongs to at most one row of `end`."""
    return start == end or any(all(hop.up for hop in path) for path in paths_between(catalog, start, end))


def check_via(catalog: Catalog, via: tuple[str, ...]) -> None:
    if not via:
        return
    for name in via:
        # The source that a name begins with comes first, so that no other's links need be found.
        sources = sorted(catalog.readable_sources, key=lambda source: not name.startswith(f"{source}."))
        finders = (catalog.parents, catalog.suggested_parents)
        links = (link for find in finders for source in sources for link in find(source))
        if not any(_is_named(Hop(link, True), (name,)) for link in links):
            close = nearest(name, (link.id for source in sources for link in catalog.parents(source)))
            raise Rejected(f"There is no relationship named '{name}'.", nearest_matches=close)


def _is_named(hop: Hop, via: tuple[str, ...]) -> bool:
    link = hop.link
    columns = "+".join(link.child_fields)
    return any(matching(name, (link.id, columns, f"{link.child}.{columns}")) for name in via)


def _splits(name: str) -> list[tuple[str, str]]:
    """Each way to cut a name at a dot, since sources and fields may hold dots themselves."""
    return [(name[:at], name[at + 1 :]) for at, letter in enumerate(name[:1000]) if letter == "."]


def _spelled_out(catalog: Catalog, name: str, anchor: str, steps: Path) -> FieldPath | None:
    source = steps[-1].end if steps else anchor
    found = catalog.find_fields(source, name)
    if len(found) > 1:
        raise NeedsClarification(f"Which field is '{name}'?", (f"{source}.{one}" for one in found))
    if found:
        return FieldPath(anchor, steps, catalog.field(source, found[0]))
    for step, rest in _splits(name):
        # A column named like its parent source is no choice of path.
        if matching(step, catalog.sources):
            continue
        links = [link for link in catalog.parents(source) if _is_named(Hop(link, True), (step,))]
        if not links and catalog.find_fields(source, step):
            links = [
                link for link in catalog.suggested_parents(source) if _is_named(Hop(link, True), (step,))
            ]
        if len(links) == 1:
            return _spelled_out(catalog, rest, anchor, (*steps, Hop(links[0], True)))
    return None


def _connected(catalog: Catalog, root: str, *, suggested: bool = False) -> list[str]:
    """The other sources that some path reaches, nearest first."""
    reached = [root]
    for source in reached:
        reached.extend(
            {
                hop.end: None
                for hop in hops_from(catalog, source, suggested=suggested)
                if hop.end not in reached
            }
        )
    return reached[1:]


def _only_holder(catalog: Catalog, name: str, sources: Iterable[str]) -> FieldPath | None:
    holders = [(source, field) for source in sources for field in catalog.find_fields(source, name)]
    # A key and the column that points at it are the same thing.
    pointed_at = {
        (link.parent, link.parent_fields[0])
        for source, field in holders
        for link in catalog.parents(source)
        if link.child_fields == (field,) and link.parent != source
    }
    holders = [holder for holder in holders if holder not in pointed_at] or holders
    if len(holders) > 1:
        raise NeedsClarification(f"Which field is '{name}'?", (".".join(holder) for holder in holders[:10]))
    return FieldPath(holders[0][0], (), catalog.field(*holders[0])) if holders else None
