"""Finds everything that each run of a question's words could be: a keyword, a name, a value, a number or a period."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date

from askproof.catalog.names import fold
from askproof.planners.builtin.lexicon import CLOSE, LOOSE, PARTIAL, TIME_WORDS
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.search import GUESS, Path
from askproof.planners.builtin.terms import Span, Target, Term
from askproof.planners.builtin.values import MAX_CATEGORIES, Values, is_typo
from askproof.planners.builtin.vocabulary import (
    YIELDING,
    Keyword,
    base,
    keywords,
    paraphrases,
    stems,
    synonyms,
    word_set,
)
from askproof.text.numbers import find_numbers
from askproof.text.periods import find_periods, read_period
from askproof.text.tokens import Token, has_han, tokenize

_LONGEST = 9
# Each term costs this much, so that a longer match wins over its pieces.
_TERM = 0.3
_OTHER_ROLE = 0.25
# A span that starts or ends with one of these is a name or a value only if it is that in full.
_FUNCTION_WORDS = frozenset(
    """filler be have link of in and or comma possessive not by per each pronoun asks than between versus
    compare since along""".split()  # noqa: SIM905
)
_NAME_PARTS = frozenset(
    {"grain", "rate", "money", "unit", "duration", "share", "count", "verb", "times", "periodic"}
)
_OPENERS = frozenset({"filler", "in", "ask", "and", "comma", "again", "list"})


@dataclass(frozen=True, slots=True)
class Sense:
    cost: float
    length: int
    term: Term


def _beside_exact(found: list[Target]) -> list[Target]:
    """Where the words are some name in full, a looser match is less likely, and a far one only a guess."""
    best = min((one.cost for one in found), default=0)
    if best > 0.1:
        return found
    return [
        one.plus(0 if one.cost <= best or one.metric else CLOSE if one.cost <= PARTIAL + 0.25 else GUESS)
        for one in found
    ]


class Scan:
    """The senses that start at each token. `known` are the sources that the conversation is about."""

    def __init__(
        self, schema: Schema, values: Values, question: str, today: date, known: Iterable[str]
    ) -> None:
        self.question = question
        self.notes: list[str] = []
        self._schema = schema
        self._values = values
        self._keywords = keywords(has_han(question))
        self.tokens = self._reworded(
            [piece for token in tokenize(question) for piece in self._unquoted(token)]
        )
        self._senses: list[list[Sense]] = [[] for _ in self.tokens]
        self._find_literals(today)
        self._find_names()
        named = [one.source for senses in self._senses for sense in senses for one in sense.term.targets[:3]]
        self.named = list(dict.fromkeys([*known, *named]))
        self.sources = values.near(self.named)
        self.unknown: list[Span] = []
        if self._may_hold_values():
            self._find_values()
        self._find_keywords()
        self._find_unknown(today)
        self._rest = [0.0] * (len(self.tokens) + 1)
        for at in reversed(range(len(self.tokens))):
            self._rest[at] = min(one.cost + _TERM + self._rest[at + one.length] for one in self._senses[at])

    def terms(self, path: Path) -> list[Term]:
        """One way to cut the question into terms."""
        chosen, at, rest = [], 0, self._rest
        while at < len(self.tokens):
            options = ((one.cost + _TERM + rest[at + one.length] - rest[at], one) for one in self._senses[at])
            chosen.append(sense := path.choose(options))
            at += sense.length
        # So far only the distance from the best cut was paid.
        guessed = sum(one.cost for one in chosen if one.cost >= GUESS)
        loose = sum(one.cost for one in chosen if one.term.targets and LOOSE <= one.cost < GUESS)
        path.pay(max(guessed - path.cost, 0) + loose / 2)
        return [one.term for one in chosen]

    def runs_of(self, spans: Iterable[Span]) -> list[str]:
        """The question's text at some places, with neighbours joined."""
        joined: list[tuple[int, int]] = []
        for start, end in sorted((self.tokens[at].start, self.tokens[at].end) for at in spans):
            if joined and start <= joined[-1][1] + 1:
                joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
            else:
                joined.append((start, end))
        return [self.question[start:end] for start, end in joined]

    def _runs(self, longest: int = _LONGEST) -> Iterator[tuple[int, list[Token]]]:
        for at in range(len(self.tokens)):
            for end in range(at + 1, min(at + longest, len(self.tokens)) + 1):
                if end > at + 1 and "quoted" in (self.tokens[at].kind, self.tokens[end - 1].kind):
                    break
                yield at, self.tokens[at:end]

    def _add(self, at: int, length: int, cost: float, role: str, **fields: object) -> None:
        spans: tuple[Span, ...] = tuple(range(at, at + length))
        term = Term(role, spans, text=self._text(self.tokens[at : at + length]), **fields)  # type: ignore[arg-type]
        self._senses[at].append(Sense(cost, length, term))

    def _text(self, run: list[Token]) -> str:
        if len(run) == 1:
            return run[0].text
        is_own = run[0].start < run[-1].start
        return self.question[run[0].start : run[-1].end] if is_own else " ".join(one.text for one in run)

    def _roles(self, token: Token) -> set[str]:
        return {one.role for one in self._keywords.get(token.lower, ())} if token.kind != "quoted" else set()

    def _reworded(self, tokens: list[Token]) -> list[Token]:
        """With paraphrases spelt out, where the data has no name of its own for them."""
        found, at = [], 0
        while at < len(tokens):
            runs = (tokens[at : at + length] for length in range(min(5, len(tokens) - at), 0, -1))
            run, meant = next(((run, meant) for run in runs if (meant := self._paraphrase(run))), ([], ""))
            if meant and not meant.startswith("first") and self._is_part_of_name(tokens, at, len(run)):
                run, meant = [], ""
            found += [replace(one, start=run[0].start, end=run[-1].end) for one in tokenize(meant)] or [
                tokens[at]
            ]
            if meant and not any(one.isdigit() for one in meant) and not meant.startswith("first"):
                self.notes.append(f"'{self._text(run)}' is read as '{meant}'.")
            at += len(run) or 1
        return found

    def _unquoted(self, token: Token) -> list[Token]:
        """ "Ada Lovelace" in quotes may be a first and a last name."""
        pieces, sources = tokenize(token.text) if token.kind == "quoted" else [], self._values.near(())
        if (
            len(pieces) != 2
            or self._values.whole(token.text, sources)
            or not all(self._values.whole(one.text, sources) for one in pieces)
        ):
            return [token]
        return [
            replace(one, start=token.start + 1 + one.start, end=token.start + 1 + one.end) for one in pieces
        ]

    def _paraphrase(self, run: list[Token]) -> str | None:
        said = " ".join(one.lower for one in run) if run[0].kind != "quoted" else ""
        return next(filter(self._is_readable, paraphrases().get(said, ())), None)

    def _is_part_of_name(self, tokens: list[Token], at: int, length: int) -> bool:
        runs = (
            tokens[max(at - before, 0) : at + length + after] for before, after in ((0, 0), (1, 0), (0, 1))
        )
        said = (stems(" ".join(one.text for one in run)) for run in runs)
        found = [one for words in said if words for one in self._schema.lexicon.match(words)]
        return any(one.cost < 0.75 for one in found)

    def _is_readable(self, text: str) -> bool:
        grammar = {word for phrase in self._keywords if phrase in text for word in phrase.split()} - {"order"}
        words = [one for one in tokenize(text) if one.kind == "word"]
        needed = [one for one in words if one.lower not in grammar or one.lower in ("spend", "sent")]
        return all(self._schema.lexicon.match(stems(one.text)) for one in needed)

    def _find_literals(self, today: date) -> None:
        # Paraphrases have no text of their own, so the finders are given the tokens as they now stand.
        text, starts = "", {}
        for at, token in enumerate(self.tokens):
            before = self.tokens[at - 1]
            text += self.question[before.end : token.start] if at and before.end <= token.start else " "
            starts[len(text)] = at
            text += f'"{"x" * len(token.text)}"' if token.kind == "quoted" else token.text
        for number in find_numbers(text):
            if (first := starts.get(number.start)) is not None:
                unit = "percent" if number.is_percent else "money" if number.currency else ""
                role = "ordinal" if number.is_ordinal else "number"
                is_year = isinstance(number.value, int) and 1600 <= number.value < 2200 and number.length == 1
                cost = _OTHER_ROLE * (is_year or (number.is_ordinal and self.tokens[first].kind == "word"))
                self._add(first, number.length, cost, role, number=number.value, unit=unit)
        for period in find_periods(text, today):
            if (first := starts.get(period.start)) is None:
                continue
            single = read_period(self.tokens, first, today)
            is_range = "/" in period.name and not (single and single.length == period.length)
            for name in period.readings or (period.name,):
                self._add(
                    first,
                    period.length,
                    -1.2 * (period.length > 1 and not is_range) - 0.2 * is_range,
                    "period",
                    meaning=name,
                    unit="range" if is_range else "",
                )
        for at, token in enumerate(self.tokens):
            if token.kind == "quoted":
                self._add(at, 1, 1.0, "quote")

    def _find_names(self) -> None:
        lexicon = self._schema.lexicon
        for at, run in self._runs(7):
            said = stems(" ".join(one.text for one in run))
            if not said or run[0].kind == "sign" or (run[-1].kind == "sign" and run[-1].text != "%"):
                continue
            roles = [self._roles(one) for one in run]
            phrase = {one.role for one in self._keywords.get(" ".join(one.lower for one in run), ())}
            edges = (roles[0] | roles[-1]) & _FUNCTION_WORDS
            is_grammar = bool(phrase) and run[0].kind != "quoted" and not phrase & _NAME_PARTS
            edges = edges if " ".join(said) not in synonyms() or len(run) == 1 else set()
            is_strict = (
                is_grammar or bool(edges) or run[0].kind == "number" or any(one.text == "," for one in run)
            )
            if is_strict and not lexicon.is_name(said) and not (len(run) == 2 and run[1].lower == "by"):
                if len(run) > 1 or not phrase <= YIELDING or edges:
                    continue
                is_strict = False
            found = [one for one in lexicon.match(said) if not is_strict or one.cost < 0.2]
            if is_grammar and edges and len(run) == 1 and len(said[0]) < 4:
                continue
            extra = CLOSE * bool(
                phrase - YIELDING
                and run[0].kind != "quoted"
                and said[0] not in ("amount", "quantity", "volume", "date")
            )
            if len(run) == 1 and len(run[0].text) > 1 and not phrase:
                found += lexicon.by_initials(run[0].text)
            self._add_targets(at, run, (one.plus(extra) for one in _beside_exact(found)))

    def _add_targets(self, at: int, run: list[Token], targets: Iterable[Target]) -> None:
        """One sense for each role that the targets have."""
        schema, by_role = self._schema, dict[str, list[Target]]()
        said = set(stems(" ".join(one.text for one in run)))
        is_infinitive = self._word(at - 1) == "to" and any(
            one.lower.startswith("tak") for one in self.tokens[:at]
        )
        is_verb = is_infinitive or (
            len(run) < 3
            and (run[0].lower.endswith(("ed", "ing", "born")) or "verb" in self._roles(run[0]))
            and not self._takes_noun(at)
        )
        targets = sorted(targets, key=lambda one: one.cost)
        if any(one.source in schema.tables and one.cost < LOOSE for one in targets):
            targets = [one for one in targets if one.source in schema.tables]
        targets = sorted(
            (one.plus(self._against(one, targets, run)) for one in targets), key=lambda one: one.cost
        )
        for target in [one for one in targets if one.cost < targets[0].cost + 1.3][:40]:
            role = "segment" if target.op == "segment" else "value" if target.values else schema.role(target)
            if (
                role == "date"
                and said.isdisjoint({*TIME_WORDS, "day", "when", "at", "on", "birthday"})
                and run[0].kind != "quoted"
            ):
                if target.cost < 0.15:
                    by_role.setdefault(role, []).append(target.plus(CLOSE * is_verb))
                role, target = "event", target.plus(CLOSE * (target.cost < 0.15 and not is_verb))
                is_noun = any(schema.kind(one) in ("key", "table") and one.cost < 1.3 for one in targets)
                target = target.plus(
                    0.8 * (is_noun and not is_infinitive and not run[-1].lower.endswith(("ed", "ing")))
                )
            elif is_infinitive and any(schema.role(one) == "date" for one in targets):
                target = target.plus(0.8)
            lines = schema.catalog.facts.lines(target.source) if role == "table" else None
            if lines and said <= {*stems(lines.noun), *synonyms().get(stems(lines.noun)[-1], ())}:
                by_role.setdefault("dim", []).append(Target(target.source, lines.field, cost=target.cost))
                target = target.plus(0.4)
            elif role == "table" and (figure := schema.own_figure(target.source)):
                by_role.setdefault("num", []).append(figure.plus(target.cost + 0.05))
                target = target.plus(0.35)
            by_role.setdefault(role, []).append(target)
            # In a lone file, what names each row is also what the rows are called.
            is_noun = role == "dim" and said.isdisjoint({"id", "number", "name", "code", "key", "title"})
            if is_noun and len(schema.tables) == 1 and target.cost < GUESS and schema.identifies(target):
                by_role.setdefault("table", []).append(Target(target.source, cost=target.cost - _OTHER_ROLE))
        for role, found in by_role.items():
            least = min(one.cost for one in found)
            # A name or a value of several words, said in full, is seldom meant as its pieces.
            self._add(
                at,
                len(run),
                least - (0.7 if least <= 0.1 else 0.1) * (len(run) > 1),
                role,
                targets=tuple(found),
                unit="verb" * is_verb,
            )

    def _against(self, target: Target, others: list[Target], run: list[Token]) -> float:
        """What the other things that the same words name say against one of them."""
        schema = self._schema
        if target.source in schema.views:
            # A view called "Sales by Category" must not take over the question.
            return 0.7 if target.field else 0.3 if len(run) == 1 or "_" in self._text(run) else 1.7
        if target.op == "segment":
            return 0
        if target.values:
            is_named = schema.variety(target) > MAX_CATEGORIES
            if is_named and run[0].text.islower() and all(map(self._roles, run)):
                return GUESS
            labels = (
                [one for one in others if any(map(one.same, schema.label(one.source)))]
                if is_named and others[1:]
                else []
            )
            # A flag says more than the same word as a value, and a category more than its part of that name.
            is_lesser = any(
                schema.role(one) == "flag" and not one.values and one.cost <= 0.2 for one in others
            )
            is_lesser |= "sub" in (target.field or "").lower() and any(
                one.values and "sub" not in (one.field or "").lower() for one in others
            )
            return 1.2 * (bool(labels) and target not in labels) + CLOSE * is_lesser
        exact = [one for one in others if one.cost <= 0.1 and one is not target]
        if target.field is None and target.metric is None:
            # In a table called `sales` or `campaigns`, a column of that name says more than the rows do.
            own = [
                one
                for one in exact
                if one.source == target.source
                and one.field
                and not (schema.role(one) == "dim" and (len(schema.tables) > 1 or schema.identifies(one)))
            ]
            is_bridge = (
                target.cost > 0.1
                and not schema.label(target.source)
                and any(
                    schema.kind(one) == "table" and schema.label(one.source) and one.cost <= target.cost
                    for one in others
                )
            )
            return (
                0.5 * bool(own)
                + 0.4 * is_bridge
                + 0.3 * (target.cost > 0 and any(not one.field and not one.metric for one in exact))
            )
        # "The ids of templates" are their own, and not those that documents hold.
        link = schema.link_of(target) if any(one.lower == "of" for one in run) and target.field else None
        if link and any(one.source == link.parent for one in others):
            return 0.8
        if target.cost > 0.1 and schema.words(target)[-1] in ("id", "code", "key", "title"):
            named = [one for one in others if one.source == target.source and one.cost <= target.cost]
            if any(one.field and schema.words(one)[-1] == "name" for one in named):
                return CLOSE
        if schema.role(target) in ("dim", "date") and LOOSE <= target.cost < LOOSE + 0.15:
            return 0.4
        is_label = schema.role(target) == "dim" and (len(schema.tables) > 1 or schema.identifies(target))
        return 0.3 * any(
            schema.kind(one) == "table" and (one.source != target.source or is_label) for one in exact
        )

    def _may_hold_values(self) -> bool:
        """Whether any word is not plainly something else."""
        plain = set[int]()
        for at, run in self._runs(5):
            is_name = any(one.length == len(run) and one.cost < 0.2 for one in self._senses[at])
            roles = {one.role for one in self._keywords.get(" ".join(one.lower for one in run), ())}
            if (is_name or (roles and not roles & (YIELDING - {"filler", "ask"}))) and run[
                0
            ].kind != "quoted":
                plain.update(range(at, at + len(run)))
        return any(
            at not in plain or (at and one.text[0].isupper() and one.text != "I")
            for at, one in enumerate(self.tokens)
        )

    def _find_values(self) -> None:
        for at, run in self._runs(12):
            text, roles = self._text(run), [self._roles(one) for one in run]
            if run[0].kind == "sign" or (run[-1].kind == "sign" and run[-1].text in ".,?!;"):
                continue
            if len(run) > 3 and text.isascii() and not self._values.may_start(run[0].text, self.sources):
                continue
            found = self._values.whole(text, self.sources)
            is_grammar = all(one - YIELDING or "filler" in one for one in roles)
            if is_grammar or (len(text) < 3 and run[0].kind == "word" and text.isascii()):
                # "IT" and "No" are values where they are written so; "it" and "no" are not.
                is_marked = (at > 0 or text.isupper()) and not text.islower() and text != "I"
                is_marked |= (
                    "periodic" in roles[0]
                    and at > 0
                    and bool(self._roles(self.tokens[at - 1]) & {"verb", "be"})
                )
                is_named = at > 0 and (
                    any(one.term.role == "dim" for one in self._senses[at - 1])
                    or self.tokens[at - 1].lower == "the"
                )
                found = tuple(
                    one.plus(0 if is_marked else 0.5)
                    for one in found
                    if is_marked or is_named or len(text) > 4
                )
            elif run[0].kind in ("number", "date") and len(run) == 1:
                found = tuple(one.plus(0.5) for one in found)
            elif run[0].kind == "number" and roles[-1] & {"unit", "grain"}:
                pass
            elif len(run) <= 4 and not (roles[0] | roles[-1]) & _FUNCTION_WORDS and not found:
                # "County" is the table, though there is a Kent County.
                is_name = any(one.length == len(run) and one.cost < 0.2 for one in self._senses[at])
                is_known = text.islower() and self._schema.lexicon.known.issuperset(stems(text))
                found = (
                    ()
                    if is_name
                    else tuple(one.plus(GUESS * is_known) for one in self._values.parts(text, self.sources))
                )
                if not any(roles) and not any(
                    one.length >= len(run) and one.cost < LOOSE for one in self._senses[at]
                ):
                    found += self._values.rare(text, self.sources)
            # In "placed an order", the verb has an object and is no status.
            has_object = (
                len(run) == 1 and "verb" in roles[0] and self._word(at + 1) in ("a", "an", "the", "any")
            )
            # Nor is "state", in "the Ohio state", a team of that name.
            fields = [
                one for sense in self._senses[at] if sense.term.role == "dim" for one in sense.term.targets
            ]
            before = [
                one
                for sense in self._senses[at - 1]
                if at and sense.length == 1
                for one in sense.term.targets
                if one.values
            ]
            is_field = (
                len(run) == 1
                and text.islower()
                and any(one.same(other) for one in fields for other in before)
            )
            self._add_targets(at, run, () if has_object or is_field else found)

    def _word(self, at: int) -> str:
        return self.tokens[at].lower if 0 <= at < len(self.tokens) else ""

    def _find_keywords(self) -> None:
        for at, run in self._runs(8):
            found = (
                self._keywords.get(" ".join(one.lower for one in run), ()) if run[0].kind != "quoted" else ()
            )
            if not found:
                continue
            rivals = [one for one in self._senses[at] if one.length == len(run) and one.term.targets]
            is_marked = any(one.term.role == "value" and one.cost < 0.4 for one in rivals)
            is_strong = any(
                one.cost < (0.7 if one.term.role in ("value", "flag") else 0.46) for one in rivals
            )
            if (
                is_marked
                and len(run) == 1
                and len(run[0].text) > 1
                and run[0].text.isupper()
                and not self.question.isupper()
            ):
                continue
            if run[0].lower in word_set("takings") and not any(
                one.term.role == "num" and one.cost < LOOSE for one in rivals
            ):
                self._add_takings(at, run)
                is_strong |= bool(self._schema.revenue) and self._word(at - 1) in ("total", "average", "by")
            opens = all(self._roles(one) & _OPENERS for one in self.tokens[max(at - 2, 0) : at][-1:])
            for rank, (role, meaning, targets) in enumerate(self._keyword_senses(found, opens, at)):
                yields = (role in YIELDING or meaning == "volume") and not (
                    role in ("ask", "list") and opens and at < 3
                )
                # After "how many" or "total", "visits" is a noun, which the data must have.
                if (
                    role in ("verb", "ask")
                    and self._takes_noun(at)
                    and self.tokens[at - 1].lower not in ("most", "the")
                    and not run[-1].lower.endswith(("ed", "ing", "ought", "old", "ent", "ame", "ade"))
                    and run[0].text.isascii()
                ):
                    self._add(at, len(run), GUESS + 0.8, "unknown")
                    continue
                is_strong |= role == "money" and any(
                    one.term.role == "num" and one.cost < 1.1 for one in rivals
                )
                gives_way = is_strong and (yields or run[0].lower in ("date", "dates") or is_marked)
                cost = (0.9 if role == "money" else 0.45) * gives_way
                if yields and rivals and not gives_way and role not in ("filler", "ask", "verb"):
                    cost = max(min(min(one.cost for one in rivals), 1.3) - 0.3, 0)
                least = min(
                    (one.cost for one in rivals if one.term.role != "value" or is_marked), default=GUESS
                )
                if (meaning == "volume" or run[0].lower in ("date", "dates")) and least < 1.3:
                    cost = least + 0.3
                elif role in ("filler", "ask", "kind") and yields and least < 0.2:
                    cost = 0.9
                self._add(at, len(run), cost + _OTHER_ROLE * rank, role, meaning=meaning, targets=targets)

    def _takes_noun(self, at: int) -> bool:
        return self._word(at - 1) in word_set("determiners")

    def _follows_noun(self, at: int) -> bool:
        return self._word(at - 1) in ("people", "folks", "those", "ones", "things")

    def _add_takings(self, at: int, run: list[Token]) -> None:
        """ "Money" and "value" may be revenue. So may what customers spend, but not what we do."""
        is_ours = any(one.lower in ("we", "i", "our", "us", "my") for one in self.tokens[max(at - 2, 0) : at])
        cost = GUESS if is_ours and run[0].lower.startswith("spe") else 0.35
        self._add_targets(at, run, [replace(one, cost=cost) for one in self._schema.revenue])

    def _keyword_senses(
        self, found: tuple[Keyword, ...], opens: bool, at: int
    ) -> Iterator[tuple[str, str, tuple[Target, ...]]]:
        """One sense for each role, likeliest first."""
        by_role: dict[str, list[Keyword]] = {}
        for keyword in found:
            by_role.setdefault(keyword.role, []).append(keyword)
        after = self._senses[at + 1] if at + 1 < len(self._senses) else []
        order = list(by_role)
        if "compare" in by_role and any(one.term.role == "number" and not one.cost for one in after):
            order.sort(key=lambda role: role != "compare")
        if (
            "again" in by_role
            and (not at or any(one.term.role == "period" for one in after))
            and "present" not in by_role
        ):
            order.sort(key=lambda role: role != "again")
        if "text" in by_role and not any(one.term.role == "value" and one.cost < 0.2 for one in after):
            order.sort(key=lambda role: role != "text")
        if "ask" in by_role and not opens:
            order.sort(key=lambda role: role == "ask")
        for role in order:
            same = by_role[role]
            implied = next(filter(None, (self._implied(one) for one in same)), ())
            meaning = ",".join(one.meaning for one in same) if role == "verb" else same[0].meaning
            if self._word(at).startswith("report") and self._word(at + 1) == "to":
                continue
            if role == "asks" and (not opens or self._follows_noun(at)):
                yield "link", "", ()
            elif (
                role == "list"
                and self.tokens[at].lower == "name"
                and at
                and self.tokens[at - 1].lower not in (".", "?", "please")
            ) or (role in ("scale", "compare") and not implied and all(one.fields for one in same)):
                continue
            else:
                needs_figure = role in ("extreme", "more") and all(one.fields for one in same)
                yield ("adjective" if needs_figure and role == "extreme" else role), meaning, implied

    def _implied(self, keyword: Keyword) -> tuple[Target, ...]:
        """The fields that an adjective may be about. Earlier names are likelier."""
        schema, found = self._schema, list[Target]()
        for rank, name in enumerate(keyword.fields):
            for one in schema.lexicon.match(stems(name)):
                is_date = "date" in name or "birth" in name
                if (
                    one.cost < LOOSE
                    and one.source in schema.tables
                    and schema.role(one)
                    in (("date", "dim") if is_date and "year" in name else ("date",) if is_date else ("num",))
                ):
                    found.append(replace(one, cost=one.cost + rank * _OTHER_ROLE, reversed=name[0] == "-"))
        return tuple(found)

    def _find_unknown(self, today: date) -> None:
        """A word that nothing explains may be a typo, may be like some name, or may be left out."""
        covered = {
            at + step
            for at, senses in enumerate(self._senses)
            for one in senses
            if one.cost < GUESS
            for step in range(one.length)
        }
        for at, token in enumerate(self.tokens):
            if token.kind == "sign" and not self._senses[at]:
                self._add(at, 1, 0 if token.text in "–—…*" else GUESS, "filler")
                continue
            if not (self._roles(token) - YIELDING) and not (
                at in covered and self._senses[at] and self._roles(token)
            ):
                if at not in covered and token.kind == "word" and self._mend(at, token):
                    continue
                self._add(at, 1, GUESS + 0.7, "unknown")
                if at not in covered:
                    self.unknown.append(at)
                    self._add_targets(at, [token], self._similar(token))
            elif not any(one.length == 1 for one in self._senses[at]):
                self._add(at, 1, GUESS + 0.7, "unknown")

    def _mend(self, at: int, token: Token) -> bool:
        lexicon, word = self._schema.lexicon, token.lower
        if word.startswith("un") and (
            found := [
                one
                for one in lexicon.match(stems(word[2:])) + self._values.whole(word[2:], self.sources)
                if one.cost < LOOSE + 0.3
            ]
        ):
            before = len(self._senses[at])
            self._add_targets(
                at,
                [token],
                [one for one in found if one.values or self._schema.role(one) in ("flag", "date")],
            )
            for sense in self._senses[at][before:]:
                sense.term.negated = True
            return len(self._senses[at]) > before
        meant = {
            one
            for one in (*lexicon.known, *self._keywords)
            if is_typo(word, one) or is_typo(stems(word)[0], one)
        }
        if len({base(stems(one)[0]) for one in meant}) != 1 or (token.text[0].isupper() and at):
            return False
        fixed, before = min(meant), len(self._senses[at])
        self._add_targets(at, [token], (one.plus(CLOSE) for one in lexicon.match(stems(fixed))))
        for keyword in self._keywords.get(fixed, ())[:1]:
            if keyword.role in (
                "agg",
                "extreme",
                "count",
                "grain",
                "periodic",
                "share",
                "between",
                "distinct",
            ):
                self._add(at, 1, CLOSE, keyword.role, meaning=keyword.meaning)
        if len(self._senses[at]) > before:
            self.notes.append(f"'{token.text}' is read as '{fixed}'.")
        return len(self._senses[at]) > before

    def _similar(self, token: Token) -> list[Target]:
        """Names and categories that a word is somewhat like."""
        lexicon, word = self._schema.lexicon, (stems(token.text) or ("",))[0]
        scored = [(lexicon.affinity(word, name), target) for target, name in lexicon.entries(self.sources)]
        for column, held in self._values.categories(self.sources):
            if len(held) <= 12:
                scored += [
                    (lexicon.affinity(word, stems(fold(one))) - 0.05, replace(column, values=(one,)))
                    for one in held
                ]
        best = sorted((one for one in scored if one[0] > 0.3), key=lambda one: -one[0])[:8]
        return [target.plus(GUESS + 1 - score) for score, target in best]
