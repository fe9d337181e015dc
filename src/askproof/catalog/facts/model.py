"""The kinds of fact. Each knows how it is said, and how it is written in askproof.yaml."""

import re
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from askproof.spec.requests import Scalar
from askproof.spec.values import Value
from askproof.text.labels import capitalised, source_words, spoken

# A declared or proven fact is applied. A suggested one is asked about.
Standing = Literal["declared", "proven", "suggested"]
Role = Literal["key", "flag", "date", "amount", "level", "rate", "number", "year", "text"]
# Each is also the key in askproof.yaml.
UncountedKind = Literal["cancelled", "void", "test_rows"]


def is_part(label: str) -> bool:
    """Whether a row says that another row includes it, as "of which: rail" does."""
    return (
        re.match(r"(?i)\W*(of which|thereof|davon|darunter|dont|di cui|waarvan|varav|w tym)\b.", label)
        is not None
    )


def listing(values: tuple[Any, ...], most: int = 3) -> str:
    shown = ", ".join(f"'{one}'" if one != "" else "empty" for one in values[:most])
    return shown if len(values) <= most else f"{shown} and {len(values) - most} more"


@dataclass(frozen=True, slots=True)
class Flag:
    """The stored values that mean yes and no. Any other value is not a yes."""

    yes: Value
    no: Value


@dataclass(frozen=True, slots=True)
class Unit:
    """`name` is singular. A unit that is only suggested has the `rivals` that are possible too.

    A stored 1 is `scale` of the unit: 1000 under `Sales ($000)`. The name is empty where only the scale is known.
    """

    kind: Literal["money", "time", "percent", "other", "number"]
    name: str
    seconds: float | None = None
    standing: Standing = "proven"
    rivals: tuple[str, ...] = ()
    scale: float = 1


@dataclass(frozen=True)
class Fact:
    """Something true of one field, which a request can break."""

    source: str
    field: str
    standing: Standing

    @property
    def settings(self) -> dict[str, Any]:
        """The field's keys in askproof.yaml that declare this."""
        raise NotImplementedError

    def sentence(self) -> str:
        raise NotImplementedError

    def without_values(self) -> str:
        """The sentence for a model that may see no stored value."""
        return self.sentence()

    def in_words(self) -> str:
        """The sentence for an answer's reader, who need not know how the fields are spelled."""
        named = (one for one in ("field", "key", "time", "end", "by", "parent") if hasattr(self, one))
        names: dict[str, Any] = {one: spoken(getattr(self, one)) for one in named}
        return capitalised(replace(self, source=source_words(self.source), **names).sentence())

    @property
    def is_visible(self) -> bool:
        """False for a declared fact that rests on a field which the policy hides: its name is then empty."""
        names = (one for key, one in self.settings.items() if key != "totals")
        return not any(one == "" or (isinstance(one, list) and "" in one) for one in names)

    @property
    def _is(self) -> str:
        return "seems to be" if self.standing == "suggested" else "is"


@dataclass(frozen=True)
class Lines(Fact):
    """Several rows share one `field`, which numbers things called `noun`."""

    noun: str

    @property
    def settings(self) -> dict[str, Any]:
        return {"lines_of": self.noun}

    def sentence(self) -> str:
        return (
            f"A row of {self.source} is one line, and lines with the same {self.field} are one {self.noun}."
        )


@dataclass(frozen=True)
class Repeated(Fact):
    """The field belongs to a parent, known by `key`. With `first_only`, its other lines leave it empty.

    A parent such as a state in one year is known by `key` together with `more_keys`.
    """

    key: str
    first_only: bool = False
    more_keys: tuple[str, ...] = ()

    @property
    def keys(self) -> tuple[str, ...]:
        return self.key, *self.more_keys

    @property
    def each(self) -> str:
        return " and ".join(self.keys)

    def in_words(self) -> str:
        return Fact.in_words(replace(self, more_keys=tuple(map(spoken, self.more_keys))))

    @property
    def settings(self) -> dict[str, Any]:
        key = list(self.keys) if self.more_keys else self.key
        return {"first_line_of" if self.first_only else "once_per": key}

    def sentence(self) -> str:
        where = "given on only one" if self.first_only else "repeated on every"
        return f"{self.field} {self._is} {where} row of each {self.each}."


@dataclass(frozen=True)
class Level(Fact):
    """The field says how things stand at `time`. With `per`, each of those has a last date of its own.

    A `yearly` figure does add up over time, but is meant for the latest year unless a period is named.
    """

    time: str
    kind: Literal["snapshot", "running", "yearly"] = "snapshot"
    per: tuple[str, ...] = ()

    @property
    def settings(self) -> dict[str, Any]:
        when = {"as_of": self.time, "latest_per": list(self.per)}
        if self.kind == "yearly":
            return {"default_period": "latest", **when}
        return {"role": "running_total" if self.kind == "running" else "level", **when}

    def sentence(self) -> str:
        if self.kind == "yearly":
            return f"{self.field} is given for each {self.time}."
        what = "a running total up to" if self.kind == "running" else "a snapshot at"
        return f"{self.field} {self._is} {what} each {self.time}, so it does not add up over time."


@dataclass(frozen=True)
class Ongoing(Fact):
    """The field counts only until `end`, as a subscription's monthly revenue does."""

    end: str

    @property
    def settings(self) -> dict[str, Any]:
        return {"until": self.end}

    def sentence(self) -> str:
        holds = "seems to hold" if self.standing == "suggested" else "holds"
        return f"{self.field} {holds} only until a row's {self.end}."


@dataclass(frozen=True)
class NotAdditive(Fact):
    role: Literal["rate", "key", "year"]

    @property
    def settings(self) -> dict[str, Any]:
        return {"role": self.role}

    def sentence(self) -> str:
        what = {"rate": "a rate or a figure per item", "key": "an identifier", "year": "a year"}[self.role]
        return f"{self.field} {self._is} {what}, so its total means nothing."


@dataclass(frozen=True)
class Mixed(Fact):
    """Rows that differ in `by` hold different kinds of figure: currencies, units, or money in and out.

    With a `parent`, that is the source which `by` is a field of.
    """

    by: str
    parent: str = ""

    @property
    def kind_word(self) -> str:
        """What sets the rows apart, in a sentence. A column called `Per` holds a unit."""
        return "unit" if self.by.lower().split()[-1:] in (["per"], ["by"]) else self.by

    @property
    def by_place(self) -> tuple[str, str]:
        return self.parent or self.source, self.by

    @property
    def settings(self) -> dict[str, Any]:
        return {"unit_field": f"{self.parent}.{self.by}" if self.parent and self.by else self.by}

    def sentence(self) -> str:
        where = f"the {self.by} of their {self.parent}" if self.parent else self.kind_word
        verb = "may not be of one kind" if self.standing == "suggested" else "cannot be combined"
        return f"Values of {self.field} that differ in {where} {verb}."


@dataclass(frozen=True)
class Totals(Fact):
    """Rows with these `values` sum up other rows. `whole` covers all, and is not just the others' sum.

    The value "" stands for an empty cell.
    """

    values: tuple[str, ...]
    whole: str | None = None

    @property
    def settings(self) -> dict[str, Any]:
        own: dict[str, Any] = {"totals": list(self.values)}
        return {**own, "grand_total": self.whole} if self.whole else own

    @property
    def _are(self) -> str:
        return "seem to be" if self.standing == "suggested" else "are"

    def without_values(self) -> str:
        return f"Some values of {self.field} {self._are} totals of other rows."

    def sentence(self) -> str:
        what = "parts" if all(map(is_part, self.values)) else "totals"
        return f"Rows whose {self.field} is {listing(self.values)} {self._are} {what} of other rows."


@dataclass(frozen=True)
class Missing(Fact):
    """These `values` are codes for no value: numbers, or days as 9999-12-31."""

    values: tuple[float | str, ...]

    @property
    def days(self) -> tuple[str, ...]:
        return tuple(one for one in self.values if isinstance(one, str))

    def lies_at(self, *, top: bool) -> bool:
        """Whether a code sorts above the real values, or below them."""
        return any((one > "2030" if isinstance(one, str) else one > 0) == top for one in self.values)

    @property
    def settings(self) -> dict[str, Any]:
        return {"missing": list(self.values)}

    def sentence(self) -> str:
        return f"In {self.field}, {' or '.join(map(str, self.values))} {self._is} a code for a missing value."

    def without_values(self) -> str:
        return replace(self, values=("one value",)).sentence()


@dataclass(frozen=True)
class Uncounted(Fact):
    """Rows with these `values` bring no revenue; or, by their `kind`, no money at all, or are not real."""

    kind: UncountedKind
    values: tuple[Scalar, ...]

    @property
    def settings(self) -> dict[str, Any]:
        return {self.kind: list(self.values)}

    @property
    def _effect(self) -> str:
        declared, suggested = {
            "cancelled": ("bring no revenue", "may bring no revenue"),
            "void": ("count in no sum of money", "may not count in a sum of money"),
            "test_rows": ("are test data", "seem to be test data"),
        }[self.kind]
        return suggested if self.standing == "suggested" else declared

    def without_values(self) -> str:
        return f"Rows of {self.source} with some values of {self.field} {self._effect}."

    def sentence(self) -> str:
        if not isinstance(self.values[0], str):
            codes = " or ".join(str(one).lower() for one in self.values)
            return f"Rows of {self.source} with {self.field} = {codes} {self._effect}."
        return f"Rows of {self.source} whose {self.field} is {listing(self.values)} {self._effect}."


@dataclass(frozen=True)
class FiscalYear(Fact):
    """The field's fiscal years start in `first_month`. That is None if they are not named by their ends."""

    first_month: int | None

    @property
    def settings(self) -> dict[str, Any]:
        return {"time": "fiscal_year"}

    def sentence(self) -> str:
        return f"The years in {self.field} do not start in January."


@dataclass(frozen=True)
class NumberText(Fact):
    """A text field whose values are all numbers, with at most `digits` decimals. `marks` are to be dropped."""

    digits: int
    marks: tuple[str, ...] = ()

    @property
    def settings(self) -> dict[str, Any]:
        return {"numbers": True}

    def sentence(self) -> str:
        return f"{self.field} holds numbers that are stored as text."


@dataclass(frozen=True)
class Tags(Fact):
    """Each cell is a list. `values` are the tags that were seen, and `marks` the brackets and quotes around them."""

    separator: str
    marks: str = ""
    values: tuple[str, ...] = field(default=(), compare=False)

    @property
    def settings(self) -> dict[str, Any]:
        return {"separator": self.separator}

    def sentence(self) -> str:
        return f"{self.field} holds lists, separated by '{self.separator}'."


@dataclass(frozen=True)
class Spellings(Fact):
    """Each of `groups` holds the spellings of one label, with the one to show first."""

    groups: tuple[tuple[str, ...], ...] = field(compare=False)

    @property
    def settings(self) -> dict[str, Any]:
        return {"any_case": True}

    def sentence(self) -> str:
        return f"{self.without_values().removesuffix('.')}, such as {listing(self.groups[0])}."

    def without_values(self) -> str:
        return f"Some values of {self.field} differ only in case or spaces."
