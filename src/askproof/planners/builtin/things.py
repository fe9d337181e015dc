"""What a row is: the fields that name it, tell it from the others, or count what it stands for."""

from functools import lru_cache

from askproof.catalog.catalog import Catalog
from askproof.catalog.facts.names import says
from askproof.planners.builtin.fields import Fields
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.vocabulary import base, is_plural, word_list, word_set
from askproof.spec.probe import Probe
from askproof.text.words import words


class Things(Fields):
    def __init__(self, catalog: Catalog, probe: Probe, *, as_stored: bool = False) -> None:
        super().__init__(catalog, probe, as_stored=as_stored)
        remember = lru_cache(maxsize=4096)
        self.label = remember(self._label)
        self.own_figure = remember(self._own_figure)
        self.tally = remember(self._tally)
        self.key = remember(self._key)

    def is_people(self, source: str) -> bool:
        """Whether each row is a person, by the source's name, its label's or its fields'."""
        is_personal = (
            self.label(source) and self.key(source) and self.named(source, ["gender", "sex", "salary"])
        )
        return bool(is_personal) or any(
            self.has_word(one, "people") for one in (Target(source), *self.label(source))
        )

    def _label(self, source: str) -> tuple[Target, ...]:
        """The fields by which a person knows a row."""
        if own := self.named(source, ["name", "full name", "名称", "姓名"]):
            # In a log of thousands of events, `event_name` says what kind each is.
            is_kind = self.has_word(own, "logs") and self.key(source) and self.contents.variety(own) <= 60
            return () if is_kind and self.rows(source) > 500 else (own,)
        first, last = self.named(source, ["first name"]), self.named(source, ["last name"])
        if first and last:
            return first, last
        *stem, tail = self.words(Target(source)) or ("",)
        own_names = ["", *[" ".join(stem)] * (tail in word_set("containers"))]
        label = self.named(source, [*own_names, *word_list("labels")])
        if label and self.kind(label) == "key":
            label = self.named(source, ["description", f"{' '.join(stem)} description"]) or label
        if label and self.type(label) == "text" and self.role(label) != "flag":
            key = self.key(source)
            # In a table of offences, `Offence` says of what kind each is.
            if self.words(label)[-1] != "name" and 20 * self.contents.variety(label) < min(
                self.rows(source), 1200
            ):
                return ()
            if self.words(label)[-1] != "description":
                return (label,)
            if key and self.type(key) == "text" and self.catalog.primary_key(source):
                return (key,)
            if len(self.fields(source)) <= 4:
                return (label,)
        names = [one for one in self.fields(source) if self.words(one)[-1:] in (("name",), ("title",))]
        first_column = [one for one in self.fields(source)[:2] if self.kind(one) == "text"]
        if self.has_word(Target(source), "sales"):
            return ()
        named = [
            one
            for one in names[:1]
            if self.is_unique(one) or (self.words(one)[-1] == "title" and self.variety(one) > 60)
        ]
        is_titled = all(self.words(one)[-1] == "title" for one in names[:1])
        return tuple(named) or tuple(one for one in first_column[:1] * is_titled if self.is_unique(one))

    def _key(self, source: str) -> Target | None:
        key = self.catalog.primary_key(source) or self.catalog.facts.row_key(source)
        if not key and (children := self.catalog.children(source)):
            key = children[0].parent_fields
        return Target(source, key[0]) if len(key) == 1 else None

    def identifies(self, target: Target) -> bool:
        """Whether a field picks out single rows of its source."""
        key, label = self.key(target.source), self.label(target.source)
        # A file called `campaigns` may have a row for each campaign and day.
        is_repeated = (
            len(label) == 1
            and not key
            and not self.probe.is_large(target.source)
            and 2 * self.variety(label[0]) <= self.rows(target.source)
            and self.variety(label[0]) < 1000
        )
        own = (key, *(() if is_repeated else label))
        return any(map(target.same, own)) or (self.kind(target) in ("key", "text") and self.is_unique(target))

    def subject(self, source: str) -> Target | None:
        """The field that names what a row is about, where each such thing has several rows."""
        if self.key(source) or self.probe.is_large(source):
            return None
        keys = (
            [Target(source, one) for one in self.catalog.facts.row_key(source)]
            if self.contents.grain(source)
            else []
        )
        # A borrower's `job_title` is not what a row of loans is about.
        own = {*self.words(Target(source)), "name", "title", "full"}
        labels = [one for one in self.label(source)[:1] if keys or own.issuperset(self.words(one))]
        found = [one for one in (*labels, *keys) if self.kind(one) in ("key", "text")]
        found = [one for one in found if not self.catalog.facts.time_field(source, one.field or "")]
        return found[0] if found and not self.nearly_identifies(found[0]) else None

    def nearly_identifies(self, target: Target) -> bool:
        """Whether few rows share a value of a field, as with the names of dishes on several menus."""
        return (
            target.field is not None
            and self.kind(target) == "text"
            and self.variety(target) >= 0.85 * self.rows(target.source)
        )

    def _own_figure(self, source: str) -> Target | None:
        """The column called `Value` or `Total` that holds what its table is named for, as in a table of exports."""
        if tally := self.tally(source):
            return tally
        figure = self.named(source, ["value", "total", "amount", "obs value", "data value"])
        # The cells of `overtime_hours`, which has a column for each month, are those hours.
        name = (
            " ".join(one for one in words(self.long_forms[source].wide) if one.isalpha())
            if source in self.long_forms
            else ""
        )
        if name and not says(name, "document") and self.has_word(Target(source), "counted"):
            return figure
        is_of_things = self.has_word(Target(source), "valued") and self.key(source) is not None
        is_of_things |= self.has_word(Target(source), "sales")
        is_of_things |= (key := self.key(source)) is not None and self.words(key)[-1] in ("no", "number")
        is_of_things |= any(self.words(one)[-1:] == ("id",) for one in self.fields(source))
        return (
            figure
            if figure and self.role(figure) == "num" and not is_of_things and not self.label(source)
            else None
        )

    def _tally(self, source: str) -> Target | None:
        """Where rows are summaries, the field that counts what the table is about: `count`, or `births` in births."""
        own = {base(word) for word in self.words(Target(source))}
        numbers = [one for one in self.fields(source, "num") if self.kind(one) in ("amount", "number")]
        found = [one for one in numbers if " ".join(self.words(one)) in word_set("tallies")]
        if source in self.long_forms and len(numbers) == 1 and self.has_word(Target(source), "crowds"):
            return numbers[0] if self.contents.is_whole(numbers[0]) else None
        key = self.key(source)
        is_keyed = (
            key and self.kind(key) == "key" and self.words(key)[0] not in ("object", "objectid", "row", "fid")
        )
        if found and not is_keyed and not self.has_word(Target(source), "sales"):
            is_counter = self.is_unique(found[0]) and self.contents.mean(found[0]) <= self.rows(source)
            return found[0] if self.contents.is_whole(found[0]) and not is_counter else None
        found = [
            one
            for one in numbers
            if own
            >= {base(word) for word in self.words(one) if word not in ("total", "all", "number", "count")}
            > set()
            and not self.has_word(one, "aims")
        ]
        if len(found) == 1 and (self.contents.grain(source) or (not key and self._is_counting(found[0]))):
            return found[0]
        # Where a field says which figure each row holds, "how many complaints" is their value.
        value = self.named(source, ["value", "obs value", "data value", "actual", "actual value"])
        is_long = value in numbers and self.named(source, word_list("series")) is not None
        return value if is_long and not key else None

    def _is_counting(self, target: Target) -> bool:
        return is_plural(target.field or "") and self.is_tally(target)
