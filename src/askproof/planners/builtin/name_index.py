"""The names of each source and its fields, split into words and indexed. A large catalog's are indexed on demand."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, pairwise, takewhile

from askproof.catalog.catalog import Catalog
from askproof.planners.builtin.search import CLOSE
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.vocabulary import (
    Words,
    base,
    is_plural,
    known_words,
    row_nouns,
    stems,
    synonyms,
    word_set,
)
from askproof.spec.schema import LongForm
from askproof.text.words import singular, words

_MOST_INDEXED_AT_ONCE = 50
_RUNNING = ("cumulative", "total", "cum")
ROW_NOUNS = ("row", "record", "entry", "line", "line item")


@dataclass(frozen=True, slots=True)
class Entry:
    target: Target
    words: Words
    source_words: Words


@dataclass
class Names:
    """Those of one source. `words` are keyed by field, and the source's own by None."""

    exact: dict[str, list[Target]] = field(default_factory=dict)
    initials: dict[str, list[Target]] = field(default_factory=dict)
    by_base: dict[str, list[Entry]] = field(default_factory=dict)
    words: dict[str | None, Words] = field(default_factory=dict)
    # The words of other names than the stored ones.
    synonyms: set[str] = field(default_factory=set)

    def name(self, name: str, target: Target) -> None:
        self.exact.setdefault("".join(stems(name)), []).append(target)
        self.synonyms.update(stems(name))


class NameIndex:
    """`known` holds the words of all names. `prefix` is the number of words that all sources' names start with."""

    def __init__(
        self,
        catalog: Catalog,
        sources: tuple[str, ...],
        views: frozenset[str],
        long_forms: Mapping[str, LongForm],
    ) -> None:
        self._catalog = catalog
        self._views = views
        self._long_forms = long_forms
        self._wide = {one.wide: one for one in long_forms.values()}
        self._unglued = lru_cache(maxsize=4096)(self._pieces)
        self.of = lru_cache(maxsize=None)(self._index)
        self._holding = lru_cache(maxsize=1024)(self._sources_holding)
        columns = zip(*(stems(source)[:-1] for source in sources), strict=False) if len(sources) > 2 else ()
        self.prefix = len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
        self._is_alone = is_alone = len(sources) - len(views) == 1
        self._row_nouns = [(nouns, signs) for nouns, signs in row_nouns() if is_alone or "person" in nouns]
        nouns = (*ROW_NOUNS, *(noun for nouns, _ in self._row_nouns for noun in nouns))
        self._any_rows = {stems(noun)[0] for noun in nouns}
        self._texts = {
            source: " ".join(word for name in (source, *catalog.field_names(source)) for word in stems(name))
            for source in sources
        }
        self.stored_words = frozenset(" ".join(self._texts.values()).split())
        is_small = len(sources) <= _MOST_INDEXED_AT_ONCE
        self._always = {one for one in sources if is_small or one in long_forms or catalog.is_described(one)}
        self.known = {*self.stored_words, *(word for one in self._always for word in self.of(one).synonyms)}

    def near(self, word: str) -> Iterator[Names]:
        """The names of each source that may have one that starts with, or holds, this word."""
        return map(self.of, self._holding("" if word in self._any_rows else word[:3]))

    def everything(self) -> Iterator[Names]:
        return map(self.of, self._texts)

    def _sources_holding(self, letters: str) -> list[str]:
        return [one for one, text in self._texts.items() if letters in text or one in self._always]

    def _index(self, source: str) -> Names:
        names, own = Names(), self._split(source, ())
        own = own[self.prefix :] or own
        if source in self._long_forms:
            own = self._split(self._long_forms[source].wide, ())
            names.name(self._long_forms[source].wide, Target(source))
        own = own[: own.index("by")] if "by" in own[1:] else own
        self._add(names, Target(source, cost=0.6 * (source in self._wide)), own, own)
        fields = _told_apart(
            _without_tag({name: self._split(name, own) for name in self._catalog.field_names(source)})
        )
        wide = self._wide.get(source)
        for name, split in fields.items():
            names.words[name] = split
            if not wide or name not in wide.headings:
                # Beside `Supplier`, `Supplier #` is its number.
                is_number = name.endswith("#") and list(fields.values()).count(split) > 1
                self._add(names, Target(source, name, cost=0.6 * bool(wide) + CLOSE * is_number), split, own)
        for name, split in fields.items():
            # Beside `total_cases`, "cases" are the new ones.
            if split[0] == "new" and any((one, *split[1:]) in fields.values() for one in _RUNNING):
                names.exact.setdefault("".join(split[1:]), []).append(Target(source, name, cost=0.1))
        named = {split[-2:]: name for name, split in fields.items()}
        if {("first", "name"), ("last", "name")} <= named.keys() and ("name",) not in named:
            names.name("name", Target(source, named["first", "name"], op="label"))
        if source not in self._views:
            for noun in ROW_NOUNS:
                names.name(noun, Target(source, cost=CLOSE))
            for noun in (
                (*_typed_things([*fields.values()]), *_events([*fields.values()])) if self._is_alone else ()
            ):
                names.name(noun, Target(source, cost=1.1))
            for noun in (*_valued_things(fields), *_words_within(own)):
                names.name(noun, Target(source, cost=0.8))
            held = {
                word
                for split in (own, *fields.values())
                for word in (*split, *map(" ".join, (split, *pairwise(split))))
            }
            for noun in (
                one for nouns, signs in self._row_nouns if not held.isdisjoint(signs) for one in nouns
            ):
                names.name(noun, Target(source, cost=1.1))
        return names

    def _add(self, names: Names, target: Target, split: Words, source_words: Words) -> None:
        name = target.field or target.source
        names.words[target.field] = split
        for key in {"".join(split), "".join(stems(name)), singular("".join(words(name)))}:
            names.exact.setdefault(key, []).append(target)
        # What follows in brackets is a unit or a remark.
        if head := stems(name.partition("(")[0]) * ("(" in name):
            names.exact.setdefault("".join(head), []).append(target.plus(0.1))
        if "/" in name:
            names.exact.setdefault("".join(stems(name.partition("(")[0].replace("/", " per "))), []).append(
                target
            )
        # `State and area` is either.
        if (
            target.field
            and len(said := stems(name.replace("/", " or "))) == 3
            and said[1] in ("and", "or")
            and len(said[0]) > 3
        ):
            names.exact.setdefault(said[0], []).append(target.plus(0.45))
        if len(split) > 2:
            names.initials.setdefault("".join(word[0] for word in split), []).append(target)
        if target.field:
            # `on_time_flag` is "on time", whose first word would otherwise be passed over.
            bare = [one for one in stems(name) if one not in ("is", "has", "flag", "ind", "indicator", "yn")]
            if len(bare) < len(stems(name)) and bare:
                names.exact.setdefault("".join(bare), []).append(target.plus(0.05))
        if self._catalog.is_described(target.source):
            self._add_synonyms(names, target)
        if target.field or target.source not in self._views:
            for word in set(map(base, split)):
                names.by_base.setdefault(word, []).append(Entry(target, split, source_words))
            # A word that was taken apart may be said whole.
            whole = tuple(one for one in stems(name) if one not in word_set("glue"))
            for word in {*map(base, whole)} - {*map(base, split)} if target.field else ():
                names.by_base.setdefault(word, []).append(Entry(target, whole, source_words))

    def _add_synonyms(self, names: Names, target: Target) -> None:
        if target.field:
            for synonym in self._catalog.defined.value_synonyms(target.source, target.field):
                names.name(synonym, Target(target.source, target.field, values=(synonym,)))
        for synonym in self._catalog.about(target.source, target.field).synonyms:
            names.name(synonym, target)

    def _split(self, name: str, source_words: Words) -> Words:
        """The words of a name, with `clubname` taken apart and the `stu` of `stu_id` completed."""
        pieces = [piece for word in stems(name) for piece in self._unglued(word, source_words)]
        # A nested name may say a word twice, as `device.deviceCategory` does.
        pieces = [piece for piece, _ in groupby(pieces)] if "".join(pieces).isalpha() else pieces
        if len(pieces) < 2:
            return tuple(pieces)
        if pieces[-1] == "minimum" and (pieces[-2].isdigit() or not word_set("lengths").isdisjoint(pieces)):
            pieces[-1] = "minute"
        if pieces[0] not in known_words():
            pieces[0] = next((word for word in source_words if abbreviates(pieces[0], word)), pieces[0])
        if pieces[0] in ("no", "n") and name[len(pieces[0]) : len(pieces[0]) + 1] in "._":
            pieces[0] = "number"
        glue = word_set("glue")
        return tuple(
            piece
            for piece in pieces
            if piece not in glue or piece == "by" or (piece, pieces[0]) == ("in", "paid")
        ) or tuple(pieces)

    def _pieces(self, word: str, source_words: Words) -> Words:
        if word.startswith("tbl") and len(word) > 5:
            return self._pieces(word.removeprefix("tbl"), source_words)
        endings = word_set("endings")
        for cut in range(1, len(word) - 1 if word not in source_words else 0):
            is_ending = (tail := word[cut:]) in endings
            if not (is_ending or (len(tail) > 3 and tail in self.stored_words)):
                continue
            head = word[:cut]
            is_known = cut > 2 and (stems(head)[0] in self.stored_words or stems(head)[0] in synonyms())
            if is_known or (is_ending and any(own.startswith(head) for own in source_words)):
                return (*stems(head), *stems(tail))
        is_whole = len(word) < 7 or base(word) in known_words() or word in source_words
        return (word,) if is_whole else _run_together(word, 2) or _run_together(word, 3) or (word,)


def _run_together(word: str, count: int) -> Words:
    """The words of `gasbill` or `apptcancelreason`, if it is made of so many that are known."""
    if count == 1:
        english = known_words()
        is_known = all(one in english or (len(one) > 5 and base(one) in english) for one in stems(word))
        return stems(word) if is_known else ()
    pairs = (
        (_run_together(word[:cut], 1), word[cut:])
        for cut in range(3, len(word) - 2 + (word[-2:] in ("hr", "id")))
    )
    found = ((*head, *rest) for head, tail in pairs if head and (rest := _run_together(tail, count - 1)))
    return next(found, ())


def _without_tag(fields: dict[str, Words]) -> dict[str, Words]:
    """Without the short tag that most of a table's names start with, as in `Gf_Amount` and `Gf_Date`."""
    tag, count = Counter(one[0] for one in fields.values()).most_common(1)[0] if fields else ("", 0)
    is_tag = count > max(3, len(fields) / 2) and len(tag) < 4 and tag not in known_words() and tag.isalpha()
    return {name: one[1:] if is_tag and one[0] == tag and one[1:] else one for name, one in fields.items()}


def _told_apart(fields: dict[str, Words]) -> dict[str, Words]:
    """Beside `RunMin`, `StopMin` is in minutes too. Beside `pallets_out`, the "in" of `pallets_in` counts, as
    does the "a" of `flu_a` beside `flu_b`."""
    ends = {one[-1] for one in fields.values()}
    for name, split in fields.items():
        if split[1:] and split[-1] == "minimum" and "minute" in ends and "maximum" not in ends:
            fields[name] = (*split[:-1], "minute")
        elif "a" in stems(name) and tuple("b" if one == "a" else one for one in stems(name)) in map(
            stems, fields
        ):
            fields[name] = stems(name)
        elif stems(name)[-1:] == ("in",) and sum(one[:1] == split for one in fields.values()) > 1:
            fields[name] = (*split, "in")
    return fields


def _words_within(name: Words) -> list[str]:
    """The rows of `seattlepets` are pets."""
    word = name[0] if len(name) == 1 and name[0] not in known_words() else ""
    pieces = (piece for cut in range(3, len(word) - 2) for piece in (word[:cut], word[cut:]))
    return [one for one in pieces if one in known_words() and (len(one) > 4 or word.endswith(one))]


def _valued_things(named: dict[str, Words]) -> list[str]:
    """Rows with a `cart_value` are carts, unless carts have a key of their own. Those with `Total Orders` are not."""
    keyed = {one[0] for one in named.values() if one[-1] in ("id", "number", "code", "name", "ref")}
    fields = [one for name, one in named.items() if len(one) == 2 and not is_plural(name)]
    nouns = [one[0] for one in fields if one[1] in ("value", "total", "amount")]
    nouns += [one[1] for one in fields if one[0] == "total"]
    return [one for one in nouns if one not in keyed and one in word_set("valued")]


def _events(fields: list[Words]) -> list[str]:
    """Rows with a `delivery_fee` and a `delivery_status` are deliveries."""
    counts = Counter(one[0] for one in fields if one[1:] and one[0] in word_set("events"))
    keyed = {one[0] for one in fields if one[-1] in ("id", "number", "count", "total")}
    return [one for one, count in counts.items() if count > 1 and one not in keyed]


def _typed_things(fields: list[Words]) -> list[str]:
    """Rows that open with a `Device type`, or have an `Incident Type` and a `Date of Incident`, are such things."""
    kinds = [(at, one[0]) for at, one in enumerate(fields) if one[1:] == ("type",)]
    own = [one for at, one in kinds if at < 4 or {one, "date"} in map(set, fields)]
    others = {one[0] for one in fields if one[-1] in ("id", "code", "name", "count") or len(one) == 1}
    return [
        one for one in own[:1] if one not in others and one not in word_set("people") | word_set("payments")
    ]


def abbreviates(short: str, word: str) -> bool:
    """`stu` for student, or `crs` for course."""
    letters = iter(word)
    is_skeleton = len(short) > 2 and short[0] == word[0] and set(short[1:]).isdisjoint("aeiou")
    return word.startswith(short) or (is_skeleton and all(letter in letters for letter in short))
