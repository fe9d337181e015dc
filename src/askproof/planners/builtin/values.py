"""Finds words of a question among the stored values, reading a column only when it must."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice

from askproof.catalog.names import fold
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.search import CLOSE, GUESS, PARTIAL, SYNONYM
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.vocabulary import base, known_words, stems, synonyms, value_spellings, word_set
from askproof.spec.requests import Condition, Filter, QueryRequest
from askproof.text.tokens import HAN, matches
from askproof.text.words import singular

MAX_SOURCES_SEARCHED = 16
MAX_CATEGORIES = 60
_MAX_ROWS_INDEXED = 100_000
_MAX_VALUES_SPLIT = 5_000
_MAX_VALUE_LENGTH = 120
_WORD = rf"[{HAN}]|[^\W_{HAN}]+"
# Such as the "2. " of "2. Married", or an account's number.
_NUMBERED = re.compile(r"^(\d ?[.:)-]|[4-9]\d{3,4}( [-·])?) ")
_KIND = re.compile(r" - |: | \(")
_PLAIN_WORD = re.compile("[a-z0-9]+")
# Before or after a place's name, these make it another place.
_TURNS = frozenset("north south east west new non not no un former anti ex pre post".split())  # noqa: SIM905


def value_key(text: str) -> str:
    """A value without its case, accents and punctuation."""
    if not text.isascii():
        text = "".join(one for one in unicodedata.normalize("NFKD", text) if not unicodedata.combining(one))
    text = text.casefold().replace("&", " and ")
    return " ".join(_PLAIN_WORD.findall(text) if text.isascii() else (one[0] for one in matches(_WORD, text)))


def _loosely(key: str) -> str:
    return " ".join(map(singular, key.split()))


@dataclass(frozen=True)
class _Column:
    target: Target
    by_key: dict[str, list[str]]
    complete: bool
    indexed: bool = True

    def holding(self, key: str, cost: float) -> Target:
        return Target(self.target.source, self.target.field, values=(self.by_key[key][0],), cost=cost)

    def starting_with(self, words: Sequence[str]) -> tuple[str, ...]:
        """The kinds of one thing, such as `Resignation - Pay` and `Resignation - Moved`."""
        stored = (one[0] for one in self.by_key.values()) if words and len(self.by_key) <= 12 else ()
        return tuple(one for one in stored if value_key(_KIND.split(one)[0]) in words)

    @cached_property
    def by_other_form(self) -> dict[str, str]:
        """Keys by their singular, without their spaces, and by their initials."""
        forms: dict[str, set[str]] = {}
        for key in self.by_key if len(self.by_key) <= _MAX_VALUES_SPLIT else ():
            found = {
                _loosely(key),
                key.replace(" ", ""),
                _loosely(value_key(_NUMBERED.sub("", self.by_key[key][0]))),
            }
            if "(" in self.by_key[key][0]:
                found.add(_loosely(value_key(self.by_key[key][0].partition("(")[0])))
            if len(self.by_key) <= MAX_CATEGORIES and len(pair := key.replace(" and ", " ").split()) == 2:
                found.add(f"{pair[0][0]} and {pair[1][0]}")
            if self.by_key[key][0].count(",") == 1:
                found.add(_loosely(value_key(" ".join(reversed(self.by_key[key][0].split(","))))))
            for form in found:
                forms.setdefault(form, set()).add(key)
        return {form: keys.pop() for form, keys in forms.items() if len(keys) == 1}

    @cached_property
    def by_word(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for key in self.by_key if len(self.by_key) <= _MAX_VALUES_SPLIT else ():
            for word in {base(singular(word)) for word in key.split()}:
                found.setdefault(word, []).append(key)
        return found

    @property
    def is_of_names(self) -> bool:
        return len(self.by_key) > MAX_CATEGORIES and stems(self.target.field or "")[-1:] in (
            ("name",),
            ("title",),
        )

    @cached_property
    def is_coded(self) -> bool:
        """Whether the values are all pairs of capitals, as the codes of countries and of states are."""
        return len(self.by_key) > 2 and all(
            len(one[0]) == 2 and one[0].isupper() and one[0].isalpha() for one in self.by_key.values()
        )

    def are_all(self, noun: str) -> bool:
        """Whether most of the values are such things: hospitals or numbered presses by a word, or countries."""
        keys = list(islice(self.by_key, MAX_CATEGORIES))
        if noun in ("country", "state", "province") and len(keys) > 3:
            from askproof.planners.builtin.places import kind_of

            is_spelt = self.is_coded or all(len(one) > 3 for one in keys)
            return is_spelt and kind_of(tuple(keys)) == noun.replace("province", "state")
        named = (one.endswith(f" {noun}") or one.rstrip("0123456789") == f"{noun} " for one in keys)
        return len(keys) > 3 and 2 * sum(named) >= len(keys)

    @cached_property
    def is_prose(self) -> bool:
        return len(self.by_key) > 12 and sum(key.count(" ") for key in self.by_key) > 3 * len(self.by_key)


class Values:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._columns = lru_cache(maxsize=256)(self._read)
        self.whole = lru_cache(maxsize=4096)(self._whole)
        self.parts = lru_cache(maxsize=4096)(self._parts)
        self.may_start = lru_cache(maxsize=4096)(self._may_start)
        self.rare = lru_cache(maxsize=1024)(self._rare)

    def near(self, named: Sequence[str]) -> tuple[str, ...]:
        """The sources worth searching for a question that names these."""
        tables = self.schema.tables
        if len(tables) <= MAX_SOURCES_SEARCHED:
            return tuple(dict.fromkeys((*tables, *(one for one in named[:1] if one not in tables))))
        distances: dict[str, float] = {}
        for source in named[:MAX_SOURCES_SEARCHED]:
            for other, distance in self.schema.distances(source).items():
                distances[other] = min(distance, distances.get(other, distance))
        return tuple(sorted(distances, key=distances.__getitem__)[:MAX_SOURCES_SEARCHED])

    def _read(self, source: str) -> list[_Column]:
        fields = self.schema.catalog.fields(source)
        names = [field.name for field in fields if field.type == "text" and not field.problem]
        varied = self._varied(source, names) if names else set()
        columns = [_Column(Target(source, name), {}, False, False) for name in names if name in varied]
        for name in (name for name in names if name not in varied):
            stored, tags = (
                self.schema.probe.values(source, name),
                self.schema.catalog.facts.tags(source, name),
            )
            by_key: dict[str, list[str]] = {}
            for value in tags.values if tags else stored.values:
                if isinstance(value, str) and len(value) <= _MAX_VALUE_LENGTH:
                    by_key.setdefault(value_key(value), []).append(value)
            columns.append(_Column(Target(source, name), by_key, stored.complete))
        return columns

    def _varied(self, source: str, names: list[str]) -> set[str]:
        """The columns of a large table that have too many values to be worth listing. A server samples its own."""
        probe = self.schema.probe
        if probe.is_large(source) or self.schema.rows(source) <= _MAX_ROWS_INDEXED:
            return set()
        sample = self.schema.catalog.facts.table(source).sample
        return {name for name in names if sample.distinct(name) > 5 * MAX_CATEGORIES}

    def _all(self, sources: tuple[str, ...]) -> Iterator[_Column]:
        return (column for source in sources for column in self._columns(source))

    def _may_start(self, word: str, sources: tuple[str, ...]) -> bool:
        """Whether any value of several words has this one, which spares looking up longer runs."""
        key = base(singular(value_key(word).partition(" ")[0]))
        return any(key in one.by_word or len(one.by_key) > _MAX_VALUES_SPLIT for one in self._all(sources))

    def _whole(self, text: str, sources: tuple[str, ...]) -> tuple[Target, ...]:
        """The fields that hold this text, its singular or plural, or another spelling of it."""
        key = value_key(text)
        spellings = value_spellings()
        others = spellings.get(text) or spellings.get(key) or spellings.get(singular(key)) or ()
        found, loose = [], _loosely(key)
        for column in self._all(sources) if key else ():
            if key in column.by_key:
                values = column.by_key[key]
                same = [value for value in values if fold(value) == fold(text)]
                if same or len(set(map(fold, values))) == 1:
                    source, field = column.target.source, column.target.field
                    found.append(Target(source, field, values=((same or values)[0],), cost=0.1))
            elif len(key) > 2 and not key.isdigit() and (form := column.by_other_form.get(loose)):
                # "Banks" are not the company that is called Bank.
                is_noun = text.islower() and " " not in text and column.is_of_names
                found.append(column.holding(form, GUESS if is_noun else 0.2))
            # "M" and "F" stand for words only in a column of few values.
            elif held := [
                one for one in others if one in column.by_key and (one[1:] or len(column.by_key) < 5)
            ]:
                found.append(column.holding(held[0], CLOSE))
            elif kinds := column.starting_with(others):
                found.append(replace(column.target, values=kinds, cost=CLOSE + 0.1))
        for column in self._all(sources) if key else ():
            if not any(map(column.target.same, found)):
                found += [column.holding(one, 0.2) for one in self._codes(column, (key, *others))[:1]]
        return tuple(found)

    def _codes(self, column: _Column, names: tuple[str, ...]) -> list[str]:
        """The code for a country or a state that a column of such places holds, or the name for a code."""
        words = set(self.schema.words(column.target))
        is_named = not words.isdisjoint(("country", "nation", "nationality", "state", "st", "province"))
        if not (is_named or column.is_coded) or not names[0].isascii():
            return []
        from askproof.planners.builtin.places import kind_of, spellings

        kind = (
            "state"
            if words & {"state", "st", "province"}
            else "country"
            if is_named
            else kind_of(tuple(column.by_key))
        )
        return (
            [one for name in names for one in spellings(kind).get(name, ()) if one in column.by_key]
            if kind
            else []
        )

    def _rare(self, text: str, sources: tuple[str, ...]) -> tuple[Target, ...]:
        """Looks in the columns that have too many values to keep."""
        found = ((one.target, self._search(one, text)) for one in self._all(sources) if not one.complete)
        return tuple(Target(at.source, at.field, values=spelt[:1], cost=0.1) for at, spelt in found if spelt)

    def _search(self, column: _Column, text: str) -> tuple[str, ...]:
        probe, source, name = self.schema.probe, column.target.source, column.target.column
        if column.indexed:
            return probe.spellings(source, column.target.field or "", text)
        forms = tuple(dict.fromkeys((text, text.title(), text.upper(), text.lower())))
        rule = Filter(conditions=(Condition(column=name, op="in", values=forms),))
        request = QueryRequest(source_name=source, fields=(name,), distinct=True, filter=rule)
        return tuple(row[0] for row in probe.query(request).rows)

    def _parts(self, text: str, sources: tuple[str, ...]) -> tuple[Target, ...]:
        """Values that have these words in them, or lie one typo from them. Only a lone such value is certain."""
        key = value_key(text)
        said = [base(singular(word)) for word in key.split()]
        found = []
        for column in self._all(sources) if len(key) > 2 or text.isupper() else ():
            held = [one for one in column.by_word.get(said[0], ()) if _has_words(one, said)] if said else []
            if column.is_prose and held:
                word = singular(key) if key.isalpha() else text
                found.append(
                    Target(
                        column.target.source,
                        column.target.field,
                        values=(word,),
                        op="contains",
                        cost=GUESS + 0.5 * (len(held) < 3),
                    )
                )
            if held and (not column.is_prose or (len(held) <= 3 and len(held[0]) < 40)):
                found += self._holders(column, held, key, text)
            elif not held and len(column.by_key) <= 5 * MAX_CATEGORIES:
                found += [column.holding(one, PARTIAL) for one in column.by_key if is_typo(key, one)]
                others = synonyms().get(singular(key), ())
                held = [one for one in others if one in column.by_key and len(column.by_key) <= 12]
                found += [column.holding(one, 1.2) for one in held[:1] if one.endswith("ed")]
        return tuple(found)

    def _holders(self, column: _Column, held: list[str], key: str, text: str) -> Iterator[Target]:
        is_category = (len(column.by_key) <= MAX_CATEGORIES and len(key) > 3) or (
            not self.schema.is_unique(column.target) and len(column.by_key) <= 12
        )
        rest = set(held[0].split()) - set(key.split())
        beside = {*held[0].partition(key)[0].split()[-1:], *held[0].partition(key)[2].split()[:1]}
        is_literal = set(_loosely(key).split()) <= set(_loosely(held[0]).split())
        is_plain = (is_category and (is_literal or held[0].count(" ") <= (len(column.by_key) <= 12))) or (
            is_literal and (text[0].isupper() or " " in key)
        )
        # "Companies" are not only the trading companies, and "opening" is not open.
        is_one_of = self.schema.is_goods(column.target) or self.schema.has_word(column.target, "series")
        is_plain &= is_one_of or not (
            text.islower() and singular(key) != key and _loosely(held[0]).endswith(f" {singular(key)}")
        )
        is_plain &= is_literal or not key.endswith("ing")
        # Nor are "jobs" those whose description speaks of a job plan.
        is_plain &= not (text.islower() and singular(key) != key and key not in held[0] and len(rest) > 3)
        # "Freight" is not the carrier that is called Polar Freight.
        is_name = self.schema.words(column.target)[-1] == "name" and not self.schema.is_goods(column.target)
        is_name &= self.schema.words(column.target)[0] not in word_set("headings")
        is_plain &= not (is_name and text.islower() and key in known_words() and not held[0].startswith(key))
        # "Diners" are not Dinner, nor "miles" Miller.
        is_plain &= is_literal or not (
            is_name or held[0].endswith("er") or (singular(key) != key and bool(rest - {held[0]}))
        )
        if len(held) == 1 and is_plain and (beside if key in held[0] else rest).isdisjoint(_TURNS):
            yield column.holding(
                held[0], SYNONYM + 0.25 * (not is_category or not is_literal) + len(rest) / 50
            )
            return
        if 1 < len(held) <= 12 and is_category:
            values = tuple(column.by_key[one][0] for one in held)
            yield Target(column.target.source, column.target.field, values=values, cost=GUESS)
        # A common word is seldom meant as part of one name among thousands.
        far = 0.8 * (text.islower() and len(column.by_key) > MAX_CATEGORIES)
        yield from (
            column.holding(one, GUESS + 0.1 + far + len(one) / 200)
            for one in sorted(held[:12], key=len)[: 1 if far else 3]
        )

    def fields_of(self, noun: str, sources: tuple[str, ...]) -> list[Target]:
        """The fields whose values show that they hold such things, whatever they are called."""
        return [one.target.plus(SYNONYM) for one in self._all(sources) if one.are_all(singular(noun))]

    def unfinished(self, sources: tuple[str, ...]) -> tuple[Target, ...]:
        """The states that are no end, which are what "open" means where no state is called that."""
        found = []
        for column, held in self.categories(sources):
            said = {one: set(value_key(one).split()) for one in held}
            rest = tuple(one for one in held if said[one].isdisjoint(word_set("final_states")))
            waiting = tuple(one for one in rest if said[one] & (word_set("open_states") - {"active"}))
            if len(rest) < len(held) and rest and self.schema.has_word(column, "states"):
                is_sure = all(said[one] & word_set("open_states") for one in rest)
                is_sure |= all("closed" in said[one] for one in held if one not in rest)
                found += [replace(column, values=waiting, cost=GUESS)] * bool(waiting and not is_sure)
                found.append(replace(column, values=rest, cost=SYNONYM if is_sure else GUESS + 0.3))
        return tuple(found)

    def categories(self, sources: tuple[str, ...]) -> Iterator[tuple[Target, list[str]]]:
        """Each column that has only a few values, and those."""
        for column in self._all(sources):
            if 1 < len(column.by_key) <= MAX_CATEGORIES:
                yield column.target, [values[0] for values in column.by_key.values()]


def _has_words(key: str, said: list[str]) -> bool:
    held = iter(base(singular(word)) for word in key.split())
    return all(word in held for word in said)


def is_typo(typed: str, meant: str) -> bool:
    """One letter added, dropped or swapped. A changed letter too often makes another short word."""
    if len(typed) < 4 or len(meant) < 5 or typed[0] != meant[0] or abs(len(typed) - len(meant)) > 1:
        return False
    if (
        typed in word_set("not_typos")
        or singular(typed) in known_words()
        or not typed.replace(" ", "").isalpha()
    ):
        return False
    from rapidfuzz.distance import OSA

    if len(typed) == len(meant) < 7 and sorted(typed) != sorted(meant):
        return False
    return (len(typed) > 4 or typed != meant[:-1]) and OSA.distance(typed, meant) == 1
