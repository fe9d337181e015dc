"""What a lesson may change. Anyone can bring one, in a question or a receipt, so none can widen a policy."""

from askproof.analyst.session import Session
from askproof.analyst.teaching.lessons import linked_fields
from askproof.catalog.catalog import Catalog
from askproof.catalog.names import matching, nearest
from askproof.spec.clauses import Piece
from askproof.spec.definitions import Definitions, Policy, ReadOptions, SourceDefinition
from askproof.spec.errors import Rejected
from askproof.spec.plans import Column, walk


def restricts(policy: Policy) -> bool:
    return bool(policy.allowed_sources is not None or policy.allowed_fields or policy.row_filters)


def check_lessons(owners: Session, piece: Piece, taught: Definitions) -> None:
    """`owners` is the session with no lesson. Names are looked up under its policy, so errors reveal nothing."""
    catalog = owners.catalog
    for name, settings in piece.get("sources", {}).items():
        definition = _definition(taught, name)
        if definition.union and not matching(name, catalog.sources):
            if restricts(owners.policy):
                raise _owner_only("combine tables")
            for member in definition.union:
                catalog.source(member)
            continue
        source = catalog.source(name)
        before = _definition(catalog.definitions, source)
        if definition.union != before.union:
            raise Rejected(f"'{name}' is the name of a source already.")
        _check_reading(owners, source, before.read, definition.read)
        derives = any("expression" in one for one in settings.get("fields", {}).values())
        if derives and catalog.hides_fields(source):
            raise _owner_only(f"add a field to {source}")
    for owner, field in linked_fields(piece):
        # Lessons may have changed a source's columns, or made the source. Then there is no policy to guard.
        if restricts(owners.policy) or owner not in piece.get("sources", ()):
            _require_field(catalog, catalog.source(owner), field)


def _definition(definitions: Definitions, source: str) -> SourceDefinition:
    found = matching(source, definitions.sources)
    return definitions.sources[found[0]] if found else SourceDefinition()


def _require_field(catalog: Catalog, source: str, name: str) -> None:
    known = catalog.field_names(source)
    if not matching(name, known):
        raise Rejected(
            f"{source} has no field '{name}'.", code="unknown_field", nearest_matches=nearest(name, known)
        )


def _check_reading(owners: Session, source: str, before: ReadOptions, after: ReadOptions) -> None:
    """Reading a file another way can move cells into its header, or rows past a filter.

    So under a policy, a lesson may only say how to read dates or numbers that are open to question, and only
    if no row filter rests on such columns of that source.
    """
    catalog, policy = owners.catalog, owners.policy
    changed = {key for key in ReadOptions.model_fields if getattr(before, key) != getattr(after, key)}
    if not changed or not (policy.row_filters or catalog.hides_fields(source)):
        return
    in_question = {
        key
        for field in catalog.fields(source)
        for option in (field.ambiguity.options if field.ambiguity else ())
        for key in option.definitions["sources"][source].get("read", ())
    }
    rules = tuple(owners.gate.visibility.rows(one) for one in catalog.sources)
    filtered_on = {one.type for one in walk(rules) if isinstance(one, Column) and one.source == source}
    plain = {"text", "boolean"} | ({"integer"} if changed == {"date_order"} else set())
    if not (changed <= in_question & {"date_order", "decimal"} and filtered_on <= plain):
        raise _owner_only(f"change how {source} is read")


def _owner_only(action: str) -> Rejected:
    return Rejected(f"Under this policy, only the owner can {action}, in askproof.yaml.", code="not_allowed")
