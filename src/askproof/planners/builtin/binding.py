"""Binds each noun and value to one target, by how close its name is and how near its source lies."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise

from askproof.catalog.paths import Path
from askproof.planners.builtin.layout import FAR, Layout
from askproof.planners.builtin.lexicon import spoken, stems
from askproof.planners.builtin.reading import Phrase, Reading, Test
from askproof.planners.builtin.stored import Stored
from askproof.planners.builtin.terms import CLOSE, PARTIAL, WEAK, Choice, Target, Term, Unplaced
from askproof.text.vocabulary import word_set
from askproof.text.words import root

_PER_HOP = 0.45
_NAMED_SOURCE = 0.5
_CUSTOMER = 0.05
_TIE = 0.005
_RIVAL = 0.6
_MOST_FOCI = 40


class Binder:
    """Binds the words of one question, and keeps the notes on what it chose."""

    def __init__(
        self, layout: Layout, stored: Stored, reading: Reading, today: date, context: Sequence[str]
    ) -> None:
        self.layout = layout
        self.stored = stored
        self.reading = reading
        self.today = today
        self.notes: list[str] = []
        self.via: list[str] = []
        self.used_verbs: set[Term] = set()
        self.sources: set[str] = set()
        self._spelt: set[str] = set()
        self._roles: list[tuple[Term, Target]] = []
        self.bound: dict[Phrase, Target] = {}
        self.named = {
            one.source: term
            for term in reading.terms
            if term.role == "name" and term.names_source
            for one in term.targets
            if one.is_source and one.cost <= term.targets[0].cost
        }
        self._foci = list(context[:1]) or self._likeliest_sources()
        if reading.subject and not context:
            subject = self.bind(reading.subject, anywhere=True)
            self._foci = [subject.source]

    @property
    def focus(self) -> str:
        """The source that the question is chiefly about."""
        if not self._foci:
            raise Unplaced(reason="it names nothing in the data")
        return self._foci[0]

    def _likeliest_sources(self) -> list[str]:
        terms = [term for term in self.reading.terms if term.targets and term.role in ("name", "value")]
        terms = terms or [term for term in self.reading.terms if term.targets]
        if not terms:
            tables = self.layout.lexicon.tables
            return list(tables) if len(tables) == 1 else [one.source for one in self.layout.sales]
        closest = sorted((one for term in terms for one in term.targets), key=lambda one: one.cost)
        rarest = min(terms, key=lambda term: len(term.targets)).targets
        sources = list(dict.fromkeys(one.source for one in (*rarest, *closest)))[:_MOST_FOCI]
        if len(sources) == 1:
            return sources
        totals = {
            source: sum(
                min(one.cost + _PER_HOP * self.layout.distance(source, one.source) for one in term.targets)
                * (1.2 if term is terms[0] else 1)
                for term in terms
            )
            for source in sources
        }
        return [source for source in sources if totals[source] - min(totals.values()) < _TIE]

    def note(self, text: str) -> None:
        if text and text not in self.notes:
            self.notes.append(text)

    def bind(
        self,
        phrase: Phrase,
        near: str | None = None,
        fits: Callable[[Target], bool] | None = None,
        anywhere: bool = False,
    ) -> Target:
        """`fits` prefers targets of one kind; `near` is where to look when the noun has no owner."""
        if phrase not in self.bound:
            self.bound[phrase] = self._bind(phrase, near, fits, anywhere)
            self.sources.add(self.bound[phrase].source)
        return self.bound[phrase]

    def _bind(
        self, phrase: Phrase, near: str | None, fits: Callable[[Target], bool] | None, anywhere: bool
    ) -> Target:
        term = phrase.term
        owner = (
            self.bind(phrase.owner, anywhere=phrase.owner is self.reading.subject).source
            if phrase.owner
            else None
        )
        if term.meaning == "occasions" and (
            self.layout.catalog.children(self.focus) or self.layout.has_lines(self.focus)
        ):
            raise Unplaced(term, reason="it does not say what to count")
        if term.role in ("rows", "everything"):
            return Target(owner or near or self.focus)
        if repeated := self._repeated(phrase):
            return self.bind(repeated)
        targets = [one for one in term.targets if one.cost < WEAK]
        if term.names_source:
            targets = [
                one
                for one in targets
                if one.field is None or one.cost < CLOSE or (phrase.counted and self._is_tally(one))
            ]
        is_own = " ".join(stems(term.text)) in word_set("own")
        if is_own and not owner:
            near = self._source_before(phrase) or self._each_source(phrase) or near
        if stems(term.text) in (("name",), ("full", "name")):
            home = owner or near or self.focus
            parents = [link.parent for link in self.layout.catalog.parents(home)]
            people = [one for one in parents if self.layout.lexicon.words_of(one) == ("person",)]
            if named := next(filter(self.layout.label, (home, *people)), None):
                return Target(named, self.layout.label(named)[0])
        if owner and is_own:
            targets = [one for one in targets if one.source == owner or one.is_source]
        if fits:
            targets = [one for one in targets if fits(one)] or targets
        homes = [owner or near] if owner or near else [] if anywhere and term.names_source else self._foci
        target = self.pick(term, targets, [home for home in homes if home])
        if target.via:
            self.via.append(target.via)
            self._roles.append((term, target))
        if len(self._foci) > 1:
            self._foci = [target.source]
        if owner and target.field and target.source not in {*self.layout.above(owner), *self.named}:
            is_remote = self.layout.distance(owner, target.source) > 2 or not self._is_spoken_of(target)
            if is_remote and not self.layout.is_additive(target):
                raise Unplaced(term, reason=f"{owner} has no such field")
        return target

    def _is_spoken_of(self, target: Target) -> bool:
        """Whether the question hints at a field's source, by a verb or by a word of its name."""
        said = {root(stem) for term in self.reading.terms for stem in stems(term.text)}
        verbs = any(term.role == "verb" for term in self.reading.terms)
        return (
            verbs
            or not said.isdisjoint(map(root, self.layout.lexicon.words_of(target.source)))
            or self.layout.is_quantity(target)
        )

    def _repeated(self, phrase: Phrase) -> Phrase | None:
        """In "card type and the number of cards of each type", the second "type" is the first."""
        said = set(stems(phrase.term.text))
        if phrase not in self.reading.groups or phrase.term.role != "name" or not said <= word_set("own"):
            return None
        shown = (one for one in self.reading.outputs if not one.is_aggregated and one.owner is not phrase)
        return next((one for one in shown if said < set(stems(one.term.text))), None)

    def _is_tally(self, target: Target) -> bool:
        return target.cost < PARTIAL and not {"number", "count", "total"}.isdisjoint(
            self.layout.words(target)
        )

    def _each_source(self, phrase: Phrase) -> str | None:
        """In "for each team, its id", the id is the team's."""
        groups = [one for one in self.reading.groups if one.term.role == "name" and one.term.names_source]
        is_shown = phrase in self.reading.outputs and not phrase.is_aggregated
        return self.bind(groups[0]).source if is_shown and groups and not self._repeated(groups[0]) else None

    def _source_before(self, phrase: Phrase) -> str | None:
        """In "category id and description", the description is the category's too."""
        outputs = self.reading.outputs
        if phrase not in outputs[1:] or (before := outputs[outputs.index(phrase) - 1]).is_aggregated:
            return None
        target = self.bind(before)
        link = self.layout.link_of(target) if target.field else None
        return link.parent if link else target.source

    def check_joins(self, base: str) -> None:
        """Declines where the question's sources are linked in two ways, or only by a parent that they share."""
        for term, role in self._roles:
            # A "support rep" is an employee only as seen from a customer.
            if not any(
                hop.link.id == role.via
                for one in self.sources | {base}
                for path in self.layout.paths(one, role.source)
                for hop in path
            ):
                raise Unplaced(term)
        for source in sorted(self.sources - self._spelt - {base}):
            paths = self.layout.paths(base, source)
            counts = [sum(hop.link.id in self.via for hop in path) for path in paths]
            paths = [path for path, count in zip(paths, counts, strict=True) if count == max(counts)]
            if len(paths) > 1 and len(self._through_named(paths)) == 1:
                paths = self._through_named(paths)
            if len(paths) == 1 and self.layout.has_rival_paths(base, source):
                self.via += [hop.link.id for hop in paths[0]]
            if len(paths) > 1:
                links = ", ".join(
                    sorted(
                        {
                            hop.link.id
                            for path in paths
                            for hop in path
                            if not all(hop in one for one in paths)
                        }
                    )
                )
                raise Unplaced(reason=f"{base} is linked to {source} in more than one way ({links})")
            shared = [one.end for path in paths for one, after in pairwise(path) if one.up and not after.up]
            if not paths or any(one not in self.sources and one not in self.named for one in shared):
                raise Unplaced(reason=f"nothing links {base} to {source} directly")

    def pick(self, term: Term, targets: Sequence[Target], homes: Sequence[str]) -> Target:
        if not targets:
            raise Unplaced(term)
        scored = sorted(((self._score(term, one, homes), one) for one in targets), key=lambda pair: pair[0])
        score, best = scored[0]
        if score >= _PER_HOP * FAR - WEAK:
            raise Unplaced(term, reason=f"nothing links {best.source} to {homes[0]}")
        rivals = [(other - score, one) for other, one in scored[1:8] if not self.are_same(one, best)]
        tied = [one for gap, one in rivals if gap < _TIE]
        keys = [one for one in (best, *tied) if (one.field,) == self.layout.catalog.primary_key(one.source)]
        if tied and len(keys) == 1 and all(one.source == best.source for one in tied):
            return keys[0]
        if tied:
            raise self.choice(term, [best, *tied])
        if best.is_figure and best.note:
            self.note(f"'{term.text}' is not defined in askproof.yaml, so it is taken as {best.note}.")
        elif best.field and (
            best.cost > CLOSE + 0.15 or (rivals and rivals[0][0] < _RIVAL and rivals[0][1].field)
        ):
            self.note(f"'{term.text}' is read as {best.column}.")
        elif best.is_source and best.cost > 0:
            self.note(f"'{term.text}' is read as {best.source}.")
        return best

    def _score(self, term: Term, target: Target, homes: Sequence[str]) -> float:
        layout = self.layout
        if not homes:
            return target.cost - _CUSTOMER * target.is_source
        if target.source in homes:
            return (
                target.cost
                - _NAMED_SOURCE * (len(homes) == 1 and target.source in self.named)
                - _CUSTOMER * target.is_source
            )
        if target.is_source and any(target.source in layout.above(home) for home in homes):
            return target.cost + 0.1 - _NAMED_SOURCE * (homes[0] in self.named)
        distance = min(layout.distance(home, target.source) for home in homes)
        is_named = self.named.get(target.source, term) is not term
        return (
            target.cost
            + _PER_HOP * distance
            - _NAMED_SOURCE * (is_named or target.is_source)
            - _CUSTOMER * layout.is_customer(target.source)
        )

    def are_same(self, one: Target, other: Target) -> bool:
        """Whether two targets are the two ends of one relationship."""
        for child, parent in ((one, other), (other, one)):
            link = self.layout.link_of(child) if child.field else None
            if link and link.parent == parent.source and parent.field in (None, *link.parent_fields):
                return True
        return replace(one, cost=0, note="", values=()) == replace(other, cost=0, note="", values=())

    def choice(self, term: Term, targets: Iterable[Target], pattern: str = "{}") -> Choice:
        listed = list(targets)
        names = ", ".join(one.metric or (one.column if one.field else one.source) for one in listed)
        wordings = (pattern.format(self.wording(one)) for one in listed)
        return Choice(f"'{term.text}' could mean {names}. Which do you mean?", term.start, term.end, wordings)

    def wording(self, target: Target) -> str:
        """Words that link to this target alone."""
        if target.is_source:
            return spoken(target.source)
        name = spoken(target.metric or target.field or "revenue")
        rivals = [one for one in self.layout.lexicon.match(stems(name)) if one.cost < PARTIAL]
        is_plain = all(
            one.source == target.source or one.source in self.layout.lexicon.views for one in rivals
        )
        return name if is_plain or target.metric else f"{spoken(target.source)} {name}"

    def follow_verb(self, test: Test, target: Target) -> None:
        """Counts a test's verb as placed if it points at the field that the test is on."""
        if test.verb and any(
            one.source == target.source and one.field in (None, target.field) for one in test.verb.targets
        ):
            self.used_verbs.add(test.verb)

    def column(self, target: Target, home: str, test: Test | None = None) -> str:
        """How a request spells a field, naming the path to it where the question's words pick one."""
        self.sources.add(target.source)
        for key in (
            test.verb.targets
            if test and test.verb and test.operands[:1] and test.operands[0].role == "value"
            else ()
        ):
            link = self.layout.link_of(key) if key.field else None
            if link and test and test.verb and link.parent == link.child == target.source == home:
                self.used_verbs.add(test.verb)
                return f"{key.field}.{target.field}"
        paths = self.layout.paths(home, target.source)
        if len(paths) < 2:
            return target.column
        hinted = [path for path in paths if test and self._is_hinted(path, test)]
        if len(hinted) == 1 and test:
            self.used_verbs.update([test.verb] if test.verb else [])
            if len(hinted[0]) == 1 and hinted[0][0].up and target.field:
                self._spelt.add(target.source)
                return f"{hinted[0][0].link.child_fields[0]}.{target.field}"
        chosen = hinted if len(hinted) == 1 else self._through_named(paths)
        if len(chosen) == 1:
            self.via += [hop.link.id for hop in chosen[0] if hop.link.id not in self.via]
        return target.column

    def _is_hinted(self, path: Path, test: Test) -> bool:
        keys = [Target(hop.link.child, hop.link.child_fields[0]) for hop in path]
        pointed = {one.column for one in test.verb.targets} if test.verb else set()
        roles = word_set(test.preposition) if test.preposition else frozenset()
        return any(key.column in pointed or not roles.isdisjoint(self.layout.words(key)) for key in keys)

    def _through_named(self, paths: list[Path]) -> list[Path]:
        """The paths that pass through the most named sources and the fewest others, if one is direct."""
        sold = {
            one.source
            for term in self.reading.terms
            if term.role == "verb"
            for one in term.targets
            if one.is_source
        }
        direct: list[Path] = [path for path in paths if len(path) == 1]
        if len(direct) == 1:
            return direct
        named = sold | set(self.named)
        scores = [sum(1 if hop.end in named else -0.1 for hop in path[:-1]) for path in paths]
        return [
            path for path, score in zip(paths, scores, strict=True) if score == max(scores) and score >= 0
        ]

    def date(self, term: Term, source: str, verbs: Iterable[Term]) -> Target | None:
        """The field that says when: the one that a verb points at, else the source's usual one."""
        layout = self.layout
        if said := self.reading.marks.get("dated"):
            self.used_verbs.add(said)
            return self.pick(said, [one for one in said.targets if layout.is_date(one)], [source])
        for verb in verbs:
            dated = [one for one in verb.targets if one.field and self.is_time(one)]
            if dated := [one for one in dated if layout.distance(source, one.source) < FAR]:
                self.used_verbs.add(verb)
                return self.pick(verb, [replace(one, cost=PARTIAL) for one in dated], [source])
        dates = layout.dates(source)
        is_doubtful = len(dates) == 1 and not term.scale and term.role != "when" and layout.is_start(dates[0])
        if len(dates) > 1 or is_doubtful:
            end, dates = self.reading.end, dates + layout.dates_below(source) * is_doubtful
            names = ", ".join(one.column for one in dates)
            wordings = (f" using {self.wording(one)}" for one in dates)
            raise Choice(f"'{term.text}' could go by {names}. Which do you mean?", end, end, wordings)
        return dates[0] if dates else None

    def is_time(self, target: Target) -> bool:
        return self.layout.is_date(target) or (self.layout.is_number(target) and self._holds_years(target))

    def _holds_years(self, target: Target) -> bool:
        if self.layout.is_key(target) or target.field is None:
            return False
        profile = self.layout.probe.profile(target.source, target.field)
        return profile.low is not None and 1000 <= profile.low <= profile.high <= 2200

    def year_field(self, term: Term, source: str, grain: str = "year") -> Target | None:
        """A plain field called "year" or "month", on the source or above it."""
        named = self.layout.lexicon.match((grain,))
        found = [
            one for one in named if one.field and one.cost < WEAK and one.source in self.layout.above(source)
        ]
        return self.pick(term, found, [source]) if found else None
