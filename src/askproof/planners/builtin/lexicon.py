"""What it costs to read some words as each of the catalog's names. It reads no rows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from askproof.catalog.catalog import Catalog
from askproof.catalog.facts.names import says, unit_words
from askproof.planners.builtin.name_index import Entry, NameIndex, Names, abbreviates
from askproof.planners.builtin.search import CLOSE, GUESS, LOOSE, PARTIAL, SYNONYM
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.vocabulary import (
    Words,
    base,
    is_plural,
    keywords,
    known_words,
    last_words,
    stems,
    synonyms,
    topics,
    word_list,
    word_set,
)
from askproof.spec.schema import LongForm

# What a field costs for being in a view.
IN_VIEW = 0.7
TIME_WORDS = frozenset({"date", "time", "timestamp", "datetime", "utc", "ts"})


class Lexicon:
    def __init__(
        self,
        catalog: Catalog,
        sources: tuple[str, ...],
        views: frozenset[str],
        long_forms: Mapping[str, LongForm],
        row_totals: Mapping[str, Target],
    ) -> None:
        self._views = views
        self._index = NameIndex(catalog, sources, views, long_forms)
        self.prefix = self._index.prefix
        self.match = lru_cache(maxsize=4096)(self._match)
        self.affinity = lru_cache(maxsize=8192)(self._affinity)
        self._skeletons: dict[str, list[str]] = {}
        for word in sorted(filter(_is_skeleton, self._index.stored_words - {"id", "ind"})):
            self._skeletons.setdefault(word[0], []).append(word)
        self._defined = defined = Names()
        for segment in catalog.defined.segments().values():
            target = Target(catalog.source(segment.source), values=(segment.name,), op="segment", cost=-CLOSE)
            for name in (segment.name, *segment.synonyms):
                defined.name(name, target)
        for metrics, cost in ((catalog.metrics, -CLOSE), (catalog.facts.metrics, 0.1)):
            for metric in metrics.values():
                target = Target(catalog.source(metric.source), metric=metric.name, cost=cost)
                for name in (metric.name, *metric.synonyms):
                    defined.name(name, target.plus(0.25 * (name != metric.name and cost > 0)))
        # Beside `Total Cases`, the months' figures are cases.
        for long, total in row_totals.items():
            named = [one for one in self.words(total) if one not in ("total", "fy", "annual", "year", "ytd")]
            for name in (total.field or "", *[" ".join(named)] * bool(named)):
                defined.name(name, Target(long, long_forms[long].values[0], cost=0.1))
        self.known = self._index.known | defined.synonyms

    def words(self, target: Target) -> Words:
        return stems(target.metric) if target.metric else self._index.of(target.source).words[target.field]

    def _exact(self, said: Words) -> list[Target]:
        key = "".join(said)
        return [
            one for names in (*self._index.near(said[0]), self._defined) for one in names.exact.get(key, ())
        ]

    def _with_word(self, word: str) -> list[Entry]:
        return [one for names in self._index.near(base(word)) for one in names.by_base.get(base(word), ())]

    def by_initials(self, word: str) -> list[Target]:
        """ "ADR" is the average daily rate. In lower case, that is only a guess."""
        sources = self._index.everything() if word.isupper() else self._index.near(word)
        found = (one for names in sources for one in names.initials.get(word.lower(), ()))
        return [one.plus(SYNONYM if word.isupper() else GUESS) for one in found]

    def by_spelt_out(self, said: Sequence[str]) -> list[Target]:
        """ "Line of business" is the field `LOB`."""
        short = "".join(word[0] for word in said)
        is_short_form = 2 < len(said) < 5 and short.isalpha() and short not in known_words()
        return [one.plus(CLOSE) for one in self._exact((short,)) if one.field] if is_short_form else []

    def is_name(self, said: Words) -> bool:
        return bool(said and self._exact(said))

    def _match(self, said: Words) -> tuple[Target, ...]:
        """Everything that these stems may name, closest first."""
        found = list(self._direct(said))
        own = min((one.cost for one in found if one.field), default=2 * GUESS)
        loosest = CLOSE if len(said) == 1 and said[0] in word_set("generic") else LOOSE
        # "Length of stay" is one phrase, where "name of the shop" is two names.
        is_phrase = (said[1:2] != ("of",) or " ".join(said) in synonyms()) and said != ("number",)
        for reworded, cost in self._rewordings(said) if is_phrase else ():
            for one in self._direct(reworded):
                # A person is not a flag: "customers" are not those who `subscribed`.
                is_stretched = said[-1] in word_set("people") and reworded[-1] not in self.words(one)
                # A synonym of a synonym is none: "churn" is turnover, and so is revenue.
                is_stretched |= bool(one.metric) and (
                    one.cost > 0.2
                    or said[-1] in (word_set("faults") | word_set("earnings")) - set(self.words(one))
                )
                # "Students" are not just the English learners.
                is_stretched |= (
                    said[-1] in word_set("people") and one.cost >= PARTIAL and is_plural(one.field or "")
                )
                is_stretched |= (
                    reworded[-1].endswith("er")
                    and base(reworded[-1]) != reworded[-1]
                    and reworded[-1] not in self.words(one)
                )
                is_stretched |= one.field is None and (one.source in self._views or said[-1].endswith("ed"))
                is_stretched |= len(said) == 1 and self._is_no_document(said[0], one)
                # What is in brackets is a remark: "vans" are not `Business (<25 vehicles)`.
                is_stretched |= one.cost > CLOSE and reworded[-1] in stems(
                    (one.field or "").partition("(")[2]
                )
                # Part of a name in the asker's own word is likelier than part of another in a synonym.
                cost = max(cost, own + 0.25 - one.cost) if one.cost > 0.45 and own < GUESS + 0.5 else cost
                found += [one.plus(cost)] if one.cost < loosest and not is_stretched else []
        best: dict[tuple[object, ...], Target] = {}
        for target in sorted(found, key=lambda one: one.cost):
            best.setdefault((target.source, target.field, target.metric, target.values), target)
        return tuple(best.values())

    def _is_no_document(self, word: str, target: Target) -> bool:
        """An invoice is a table or its key. It is neither the figure `Sales` nor the category `Payment`."""
        if word not in word_set("sales") - {"sale"} or not (target.field or target.metric):
            return False
        return self.words(target)[-1] not in {"id", "no", "number", "key", "code", "ref"} | word_set(
            "sales"
        ) - {"sale"}

    def _rewordings(self, said: Words) -> Iterator[tuple[Words, float]]:
        """With one phrase replaced by a synonym, or by an abbreviation that the data uses, such as `whse`."""
        for other in last_words().get(said[-1], ()) if said[1:] else ():
            yield (*said[:-1], other), CLOSE
        for cut in range(len(said)):
            for end in range(cut + 1, len(said) + 1):
                for other, cost in synonyms().get(" ".join(said[cut:end]), {}).items():
                    yield (*said[:cut], *other.split(), *said[end:]), SYNONYM + cost
            is_own = said[cut] in self.known or said[cut] in keywords()
            # `prog` is "program". Beside another word of the name, even `pr` is "price".
            for end in range(2 if said[1:] else 4, len(said[cut]) - 1) if said[cut] not in self.known else ():
                short = said[cut][:end]
                if (
                    short in self.known
                    and base(short) not in topics()
                    and short not in keywords()
                    and (said[1:] or not is_own)
                ):
                    yield (*said[:cut], short, *said[cut + 1 :]), CLOSE if said[1:] else PARTIAL
            for short in () if is_own else self._skeletons.get(said[cut][0], ()):
                letters = iter(said[cut])
                if (
                    len(said[cut]) > len(short)
                    and short[-1] == said[cut][-1]
                    and all(one in letters for one in short)
                ):
                    yield (*said[:cut], short, *said[cut + 1 :]), SYNONYM

    def _direct(self, said: Words) -> Iterator[Target]:
        yield from self._exact(said) if said else ()
        glue = word_set("glue")
        if not said or said[0] in glue or said[-1] in glue - {"by"}:
            return
        content = tuple(word for word in said if word not in glue or word == said[-1])
        entries = self._with_word(content[0])
        costs = [(cost, entry) for entry in entries if (cost := _cost(said, content, entry)) is not None]
        for cost, entry in costs:
            # A few words of a long heading name it, if no other heading has them.
            is_telling = (
                len(costs) == 1
                and (len(entry.words) > 3 or _is_plain(content, entry))
                and set(content) <= set(entry.words)
                and not word_set("generic").issuperset(content)
            )
            is_telling = is_telling and not _is_qualified(
                entry.words[: entry.words.index(content[0])], {"new", "maximum", "minimum"}
            )
            is_telling = is_telling and not _are_only_some(entry.words, content)
            yield entry.target.plus(min(cost, LOOSE + 0.2) if is_telling else cost)

    def _affinity(self, word: str, name: Words) -> float:
        """How nearly a word is about a name, from 0 to 1. This only ever orders guesses."""
        from rapidfuzz.fuzz import ratio

        def between(other: str) -> float:
            if base(word) == base(other):
                return 1.0
            if other in synonyms().get(word, ()):
                return 0.85
            if len(other) > 2 and (abbreviates(other, word) or (len(word) > 3 and word in other)):
                return 0.7
            # "Insured" and `insurance`, "denial" and `denied`, "price" and `pr`.
            if len(word) > 3 and other.startswith(word[: min(5, max(len(word) - 2, 4))]):
                return 0.65
            if len(other) == 2 and len(word) > 3 and word.startswith(other) and len(name) > 1:
                return 0.52
            if base(other) in topics().get(base(word), ()):
                return 0.55
            return max(ratio(word, other) / 100 - 0.6, 0) * 1.5

        initials = 0.9 * (len(name) > 1 and word == "".join(one[0] for one in name))
        return max(initials, *map(between, name), 0)

    def entries(self, sources: Iterable[str]) -> Iterator[tuple[Target, Words]]:
        return (
            (Target(one, name), split) for one in sources for name, split in self._index.of(one).words.items()
        )


def _is_qualified(before: Words, but: set[str]) -> bool:
    """Whether earlier words of a name make it measure something else. `Supplied from Dams` is still of the dams."""
    is_done = bool(before) and before[0].endswith("ed")
    return not (word_set("qualifiers") - but - ({"from"} if is_done else set())).isdisjoint(before)


def _are_only_some(name: Words, said: Words) -> bool:
    """ "Students" are not only the `Students with Disabilities`."""
    return word_set("people").issuperset(said) and name[max(map(name.index, said)) + 1 :][:1] == ("with",)


def _is_plain(said: Words, entry: Entry) -> bool:
    """Whether a field of three words is no rate, and what is said of it names neither people nor its table."""
    is_rate = not {"percent", "rate", "ratio"}.isdisjoint(entry.words)
    is_thing = not word_set("people").isdisjoint(said) or set(said) <= set(entry.source_words)
    is_short = len(entry.words) == 3 or (len(entry.words) == 2 and entry.words[0] == "new")
    return is_short and bool(entry.target.field) and not is_rate and not is_thing


def _is_skeleton(word: str) -> bool:
    """Such as `whse`."""
    is_short = word.isalpha() and word.isascii() and 1 < len(word) < 6
    return is_short and set(word[1:-1]).isdisjoint("aeiouy") and (len(word) > 3 or word[-1] not in "aeiouy")


def _cost(said: Words, content: Words, entry: Entry) -> float | None:
    """The cost of naming an entry by some of its words. None if they are not its words, or are better read apart."""
    bases = [base(word) for word in entry.words]
    if any(base(word) not in bases for word in content):
        return None
    places = [bases.index(base(word)) for word in content]
    joining = set(said) - set(content) - {"the", "a", "an"}
    # "The price for oats" is `price_oats`.
    allowed = {
        "of",
        *stems(entry.target.field or ""),
        *("for", "on") * (places == [*range(len(bases))] and bool(entry.target.field)),
    }
    if len(set(places)) < len(places) or not joining <= allowed:
        return None
    # "Number of invoices" counts them, and "name of the singer" names two things.
    is_kind = said[0] in ("type", "category") and len(places) == len(entry.words)
    if "of" in joining and (
        (content[-1] in entry.source_words and not is_kind) or (said[0] in _COUNTING and places[0] > 0)
    ):
        return None
    unsaid = [word for at, word in enumerate(entry.words) if at not in places]
    # Another form of a word suits a date or a flag ("shipped"), and seldom a part of a longer name ("shipper").
    is_whole = set(unsaid) <= {*TIME_WORDS, "is", "has", "flag", "by", *entry.source_words}
    is_whole |= set(unsaid) <= {"amount", "total", *word_set("currencies"), *unit_words("money")} and not any(
        word.endswith("er") for word in (*content, *entry.words)
    )
    cost = (0.15 if is_whole else PARTIAL) * any(word not in entry.words for word in content)
    # "Production" is no table of products, and a "shipper" no date of shipping.
    others = [word for word in content if word not in entry.words]
    is_date = not TIME_WORDS.isdisjoint(unsaid)
    cost += GUESS * any(
        word.endswith(("er", "or"))
        if is_date
        else word.endswith(("ion", "er", "or")) and not entry.target.field
        for word in others
    )
    # "Starter trials" are not all the `Trials Started`.
    cost += GUESS * any(word.endswith("er") and f"{word[:-1]}d" in entry.words[1:] for word in others)
    # Nor are "trades" their `trader`.
    cost += GUESS * any(
        f"{word.removesuffix('e')}er" in entry.words and (word in word_set("valued") or says(word, "money"))
        for word in others
    )
    if places != sorted(places) and "of" not in joining:
        if len(content) > 2 or said[0] in _COUNTING:
            return None
        cost += CLOSE
    return cost + (
        _field_cost(places, unsaid, entry) if entry.target.field else _source_cost(places, unsaid, entry)
    )


_COUNTING = ("number", "count", "total", "amount")


def _source_cost(places: list[int], unsaid: list[str], entry: Entry) -> float:
    if all(word in word_set("containers") or word.isdigit() for word in unsaid):
        return 0.05 + len(unsaid) / 20
    return SYNONYM if len(entry.words) - 1 in places else LOOSE + len(unsaid) / 20


def _field_cost(places: list[int], unsaid: list[str], entry: Entry) -> float:
    generic = (*word_list("generic"), *word_list("currencies"))
    said = {entry.words[at] for at in places}
    # "Obesity" is all that `% Adults with Obesity` is about.
    is_share = says(entry.target.field or "", "ratio") and len(entry.words) - 1 in places
    if _is_qualified(entry.words[: min(places)], said | ({"with"} if is_share else set())):
        return GUESS
    name = stems(entry.target.field or "")
    if _are_only_some(entry.words, tuple(said)):
        return GUESS
    if name[-2:] == ("to", "date") and "date" not in said:
        return LOOSE
    # The source's own name says little of a field: "singer" is the table, and only loosely its `singer_name`.
    is_own = said <= set(entry.source_words) and not (
        entry.words[-1] in said and entry.source_words[-1] not in said
    )
    if entry.words == entry.source_words or (
        is_own and says(entry.words[min(places)], "money") and set(unsaid) <= set(generic)
    ):
        is_own = False
    elif not is_own:
        # But in a table of reps, "sales" are not `sales_rep`.
        is_thing = entry.words[-1] in unsaid and entry.words[-1] in word_set("people")
        # And in a table of budgets, "2023" is no more `2023 Budget` than `2023 Actual`.
        if not is_thing and not all(map(str.isdigit, said)):
            unsaid = [word for word in unsaid if word not in entry.source_words]
    telling = [word for word in unsaid if word not in generic and word not in TIME_WORDS and len(word) > 1]
    # `(dollars per month)` is a unit.
    unit = stems((entry.target.field or "").partition("(")[2])
    telling = [word for word in telling if not word.isdigit() and not (word == "per" and word in unit)]
    if not unsaid:
        return 0.1
    if (
        set(unsaid) <= {*TIME_WORDS, "is", "has", "flag"}
        and not said <= {*generic, *TIME_WORDS}
        and not is_own
    ):
        # `time_closed` is when, and `time_charge` one kind of charge.
        return PARTIAL if entry.words[0] == "time" and says(entry.words[-1], "money") else 0.15
    if not telling and not said <= {*generic, *TIME_WORDS}:
        if any(word.isdigit() for word in unsaid):
            return PARTIAL
        rank = max((generic.index(word) for word in unsaid if word in generic), default=0)
        # A name is what people mean; an id is the last thing that they do.
        return (PARTIAL if is_own else CLOSE) + min(rank, 6) / 40 * ("name" not in unsaid)
    if is_own or len(telling) > 2:
        return GUESS if len(telling) > 1 else 1.4
    # `units_collected` are units.
    minor = {
        *generic,
        *word_set("statistics"),
        *(one for one in entry.words[1:] if one.endswith(("ed", "sold", "paid"))),
    }
    last = max((at for at, word in enumerate(entry.words) if word not in minor and len(word) > 1), default=0)
    is_head = len(entry.words) - 1 in places or last in places or "date" in said
    is_head |= name[1:2] in (("of",), ("on",), ("in",)) and name[0] in said
    if not is_head and (len(telling) > 1 or not {"percent", "rate", "ratio"}.isdisjoint(unsaid)):
        return GUESS
    is_plain = len(telling) == 1 and telling[0] in word_set("unmarked")
    is_marked = not word_set("marked").isdisjoint(telling)
    return (PARTIAL if is_head else LOOSE) + 0.1 * (len(telling) - 1) - 0.25 * is_plain + 0.2 * is_marked
