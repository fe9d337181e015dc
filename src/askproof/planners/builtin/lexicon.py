"""An index of the catalog's names and synonyms. It reads no data."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from askproof.catalog.catalog import Catalog
from askproof.planners.builtin.terms import CLOSE, EXACT, PARTIAL, WEAK, Target
from askproof.text.tokens import HAN, matches
from askproof.text.vocabulary import language, phrases, table, word_list, word_set
from askproof.text.words import root, singular, words

Words = tuple[str, ...]

_PIECE = rf"[{HAN}]|\d+|[^\d{HAN}]+"
_SYNONYM_COST = 0.2


@lru_cache(maxsize=65_536)
def stems(name: str) -> Words:
    """The words of a name: singular, with abbreviations spelt out."""
    short = language()["abbreviations"]
    if (whole := "".join(words(name))) in short:
        return tuple(short[whole].split())
    pieces = [singular(piece[0]) for word in words(name) for piece in matches(_PIECE, word)]
    return tuple(stem for piece in pieces for stem in short.get(piece, piece).split())


def is_participle(text: str) -> bool:
    return text.endswith("ed") or text.casefold() in word_set("participles")


def says_key(text: str) -> bool:
    return not {"id", "code", "number", "key", "sku"}.isdisjoint(stems(text))


def spoken(name: str) -> str:
    return " ".join(words(name)) or name


@dataclass(frozen=True, slots=True)
class _Entry:
    target: Target
    words: Words
    source_words: Words


class Lexicon:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._exact: dict[str, list[Target]] = {}
        self._by_word: dict[str, list[_Entry]] = {}
        self._words: dict[tuple[str, str | None], Words] = {}
        self.match = lru_cache(maxsize=4096)(self._match)
        sources = catalog.readable_sources
        self.views = frozenset(source for source in sources if catalog.kind(source) == "view")
        self.tables = tuple(source for source in sources if source not in self.views) or sources
        names = {*sources, *(field for source in sources for field in catalog.field_names(source))}
        self._known = {word for name in names for word in stems(name)}
        for source in sources:
            self._add_source(source)
        for metric in catalog.metrics.values():
            target = Target(catalog.source(metric.source), metric=metric.name, cost=-CLOSE)
            for name in (metric.name, *metric.synonyms):
                self._exact.setdefault("".join(stems(name)), []).append(target)
                self._known.update(stems(name))

    def _add_source(self, source: str) -> None:
        own = self._split(source, ())
        self._add(Target(source), source, own, own)
        for field in self._catalog.field_names(source):
            self._add(Target(source, field), field, self._split(field, own), own)

    def _add(self, target: Target, name: str, split: Words, source_words: Words) -> None:
        self._words[target.source, target.field] = split
        synonyms = self._catalog.about(target.source, target.field).synonyms
        keys = {"".join(split), "".join(stems(name)), singular("".join(words(name)))}
        for key in keys | {"".join(stems(synonym)) for synonym in synonyms}:
            self._exact.setdefault(key, []).append(target)
        self._known.update(word for synonym in synonyms for word in stems(synonym))
        if target.is_source and target.source in self.views:
            return
        entry = _Entry(target, split, source_words)
        for word in set(split):
            self._by_word.setdefault(word, []).append(entry)

    def _split(self, name: str, source_words: Words) -> Words:
        """The words of a name, with `clubname` taken apart and the `stu` of `stu_id` completed."""
        pieces = [piece for word in stems(name) for piece in self._unglued(word, source_words)]
        if len(pieces) > 1:
            pieces[0] = next((word for word in source_words if _abbreviates(pieces[0], word)), pieces[0])
        content = tuple(piece for piece in pieces if piece not in word_set("glue"))
        return content or tuple(pieces)

    def _unglued(self, word: str, source_words: Words) -> Words:
        for cut in range(1, len(word) - 1 if word not in source_words else 0):
            head, tail = word[:cut], word[cut:]
            ending = tail in word_set("endings")
            if (ending or (len(tail) > 3 and tail in self._known)) and (
                (cut > 2 and stems(head)[0] in self._known)
                or (ending and any(own.startswith(head) for own in source_words))
            ):
                return (*stems(head), *stems(tail))
        return (word,)

    def words_of(self, source: str, field: str | None = None) -> Words:
        return self._words[source, field]

    def is_whole_name(self, said: Words) -> bool:
        return "".join(said) in self._exact

    def knows(self, word: str) -> bool:
        return word in self._known or word in self._by_word

    @property
    def known_words(self) -> Iterable[str]:
        return self._known

    def _match(self, said: Words) -> tuple[Target, ...]:
        """Everything that these stems may name, closest first."""
        found = [*self._exact.get("".join(said), ()), *self._partial(said)]
        for cut in range(1, len(said)):
            owners = {one.source for one in self._exact.get("".join(said[:cut]), ()) if one.is_source}
            if owners and said[cut] not in word_set("glue"):
                found += [
                    one
                    for one in self.match(said[cut:])
                    if one.source in owners and one.field and one.cost < WEAK
                ]
        if said[:2] != ("number", "of") and not any(self._needs_no_synonym(one, said) for one in found):
            found += self._synonyms(said)
        if "of" in said and any(one.is_source for one in self._exact.get("".join(_after_of(said)), ())):
            found = list(self._exact.get("".join(said), ()))
        best: dict[tuple[str, str | None, str | None], Target] = {}
        for target in sorted(found, key=lambda one: one.cost):
            best.setdefault((target.source, target.field, target.metric), target)
        return self._closest(tuple(best.values()), len(said))

    def _needs_no_synonym(self, target: Target, said: Words) -> bool:
        """ "Cost" is a `unit_cost` before it is a price."""
        if target.source in self.views or target.cost >= WEAK:
            return False
        named = self.words_of(target.source, target.field)
        return target.cost < PARTIAL or (bool(target.field) and named[-1] == said[-1] and "per" not in named)

    def _closest(self, targets: tuple[Target, ...], length: int) -> tuple[Target, ...]:
        """Drops looser matches where a source, or a field of several words, is named in full."""
        tables = [one for one in targets if one.source not in self.views]
        source = min((one.cost for one in tables if one.is_source), default=WEAK)
        field = min((one.cost for one in tables if one.field and length > 1), default=WEAK)
        return tuple(
            one
            for one in targets
            if (one.cost <= source if one.is_source else field >= CLOSE or one.cost < CLOSE)
        )

    def _synonyms(self, said: Words) -> Iterator[Target]:
        for cut in range(len(said)):
            for end in range(cut + 1, len(said) + 1):
                for rank, other in enumerate(phrases(table("synonyms").get(" ".join(said[cut:end]), ""))):
                    reworded = (*said[:cut], *other.split(), *said[end:])
                    if other and reworded != said:
                        for one in (*self._exact.get("".join(reworded), ()), *self._partial(reworded)):
                            # An invoice may be a sale, but is not the figure called Sales.
                            is_figure = other == "sale" and one.field and not says_key(one.field)
                            if one.cost < WEAK and one.source not in self.views and not is_figure:
                                yield replace(one, cost=one.cost + _SYNONYM_COST + rank / 50)

    def _partial(self, said: Words) -> Iterator[Target]:
        glue = word_set("glue")
        if not said or said[0] in glue or said[-1] in glue:
            return
        content = {word for word in said if word not in glue}
        # "Customers by number" is no `customer_number`.
        joining = set(said) - content - {"of", "the", "in", "a", "an"}
        for entry in self._by_word.get(said[-1], ()):
            if joining and not joining.issubset(stems(entry.target.field or entry.target.source)):
                continue
            if content.issubset(entry.words) and (cost := _cost(said, content, entry)) is not None:
                yield replace(entry.target, cost=cost)

    def pointed_at(self, verb: str) -> tuple[Target, ...]:
        """The sources and fields whose names share a root with a verb."""
        entries = self._by_root.get(root(verb), ())
        return tuple(
            replace(entry.target, cost=WEAK)
            for entry in entries
            if entry.target.source in self.tables
            and (entry.target.field or root(entry.words[-1]) == root(verb))
        )

    @cached_property
    def _by_root(self) -> dict[str, list[_Entry]]:
        found: dict[str, list[_Entry]] = {}
        for word, entries in self._by_word.items():
            found.setdefault(root(word), []).extend(entries)
        return found


def _after_of(said: Words) -> Words:
    return tuple(word for word in said[said.index("of") :] if word not in word_set("glue"))


def _abbreviates(short: str, word: str) -> bool:
    """`stu` for student, or `crs` for course."""
    letters = iter(word)
    skeleton = len(short) > 2 and short[0] == word[0] and set(short[1:]).isdisjoint("aeiou")
    return word.startswith(short) or (skeleton and all(letter in letters for letter in short))


def _cost(said: Words, content: set[str], entry: _Entry) -> float | None:
    """How much of a name is left unsaid. None if the words are better read apart."""
    is_field = entry.target.field is not None
    if "of" in said and set(_after_of(said)) <= set(entry.source_words):
        return None
    # "Number of invoices" counts them; it is not the invoice number.
    if said[:2] == ("number", "of") and entry.words[0] != "number":
        return None
    unsaid = [word for word in entry.words if word not in content]
    if not unsaid:
        in_order = [word for word in said if word in content] == list(entry.words)
        # "Founded year" is the `year_founded`.
        is_turned = is_field and len(said) == 2 and said[0].endswith(("ed", "ing"))
        return EXACT if in_order else 0.1 if "of" in said or is_turned else None
    if is_field and not content <= set(entry.source_words):
        unsaid = [word for word in unsaid if word not in entry.source_words]
        if not unsaid:
            return 0.1
    generic = word_list("generic")
    if not is_field and (entry.words[-1] in content or set(unsaid) <= word_set("containers")):
        return CLOSE - 0.1 + len(unsaid) / 100
    if is_field and content <= set(entry.source_words):
        return PARTIAL + 0.1 if all(word in generic for word in unsaid) else WEAK
    if all(word in generic for word in unsaid) and not content <= word_set("generic"):
        return CLOSE + max(generic.index(word) for word in unsaid) / 100
    if is_field and unsaid == [entry.words[-1]] and unsaid[0] in word_set("tails"):
        return CLOSE + 0.3
    telling = [word for word in entry.words if word not in generic] or list(entry.words)
    if (
        entry.words[-1] in content
        or telling[-1] in content
        or (entry.words[0] == "date" and "date" in content)
    ):
        return PARTIAL
    return WEAK if is_field else None
