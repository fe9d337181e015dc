"""What a loader has to say about the table that it made."""

from dataclasses import dataclass, field

from askproof.spec.schema import Remark


@dataclass(frozen=True)
class Loaded:
    """Columns go by their final names. One with a problem is loaded as text."""

    notes: tuple[Remark, ...] = ()
    column_notes: dict[str, tuple[Remark, ...]] = field(default_factory=dict)
    problems: dict[str, Remark] = field(default_factory=dict)
