"""A server's tables, as its catalog describes them."""

from dataclasses import dataclass

from askproof.spec.schema import Relationship, Remark, SourceKind
from askproof.spec.values import Type


@dataclass(frozen=True, slots=True)
class ServerColumn:
    """`declared` is the server's name for the type."""

    type: Type
    declared: str
    nullable: bool = True
    comment: str = ""
    scale: int = 0
    # Whether it has a collation other than the database's own.
    collated: bool = False
    # An enum's values, in order.
    labels: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ServerTable:
    """`place` is its qualified name, part by part. `unique_keys` are those that the server enforces."""

    place: tuple[str, ...]
    kind: SourceKind
    columns: dict[str, ServerColumn]
    comment: str = ""
    primary_key: tuple[str, ...] = ()
    unique_keys: tuple[tuple[str, ...], ...] = ()
    foreign_keys: tuple[Relationship, ...] = ()
    notes: tuple[Remark, ...] = ()
