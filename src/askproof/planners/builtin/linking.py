"""Links each run of tokens to a keyword, a name in the catalog, a stored value or a period."""

import re
from dataclasses import replace
from datetime import date
from itertools import pairwise

from askproof.planners.builtin.layout import Layout
from askproof.planners.builtin.ledgers import flow
from askproof.planners.builtin.lexicon import is_participle, says_key, stems
from askproof.planners.builtin.senses import choose_senses
from askproof.planners.builtin.stored import Stored, is_slip
from askproof.planners.builtin.terms import CLOSE, PARTIAL, WEAK, Choice, Target, Term
from askproof.planners.builtin.value_links import ValueLinker
from askproof.text.numbers import read_number
from askproof.text.periods import is_year, read_period
from askproof.text.tokens import Token, has_han, tokenize
from askproof.text.vocabulary import Keyword, keywords, table, word_set
from askproof.text.words import singular, words

_LONGEST_PHRASE = 7
_FEW_TARGETS = 40
# These roles keep the names that share their words; the grammar picks one by what stands around it.
_MAY_BE_NAMES = frozenset(
    {"aggregate", "count", "grain", "window", "superlative", "sort", "rows", "everything", "wording", "unit"}
    | {"verb", "ask", "top", "periodic", "filler", "trend", "percentile", "arithmetic", "ratio", "breakdown"}
    | {"computation", "present"}
)
_OPERATORS = frozenset(
    {"aggregate", "count", "superlative", "most", "top", "by", "per", "each", "not", "distinct"}
)


class Linker:
    """Links one question. `context` names the sources of the question before it."""

    def __init__(
        self, layout: Layout, stored: Stored, question: str, today: date, context: list[str]
    ) -> None:
        self._layout = layout
        self._lexicon = layout.lexicon
        self.values = ValueLinker(layout, stored, question, context)
        self._question = question
        self._today = today
        self._context = context
        self._keywords = keywords(has_han(question))
        self._tokens = tokenize(question)
        self.notes: list[str] = []

    def link(self) -> list[Term]:
        terms = self.values.link(self._scan(self._tokens))
        if self._split_negatives(terms) | self._mend_slips(terms):
            terms = self.values.link(self._scan(self._tokens))
        terms = self._without_unnamed_views(terms)
        choose_senses(terms, self._layout)
        return terms

    def _scan(self, tokens: list[Token]) -> list[Term]:
        terms: list[Term] = []
        at = 0
        while at < len(tokens):
            term, length = self._longest(tokens, at)
            if term.role == "paraphrase":
                inner = self._scan(tokenize(term.meaning))
                terms += [replace(one, start=term.start, end=term.end) for one in inner]
                self.notes.append(f"'{term.text}' is read as '{term.meaning}'.")
            else:
                terms.append(term)
            at += length
        return terms

    def _term(
        self, role: str, tokens: list[Token], meaning: str = "", targets: tuple[Target, ...] = ()
    ) -> Term:
        first, last = tokens[0], tokens[-1]
        text = first.text
        for before, token in pairwise(tokens):
            text += " " * (token.start > before.end) + token.text
        plural = singular(last.lower) != last.lower or last.lower in ("people", "staff", "children")
        return Term(role, text, first.start, last.end, meaning, targets, plural=plural)

    def _longest(self, tokens: list[Token], at: int) -> tuple[Term, int]:
        token = tokens[at]
        if token.kind == "quoted":
            return self._term("quoted", [token]), 1
        period = read_period(tokens, at, self._today)
        if period and period.readings:
            raise Choice(f"Which day is {token.text}?", token.start, token.end, period.readings)
        if period and token.lower.isalpha() and period.name[4:5] == "-" and not self._has_dates():
            # A sheet with a Month column holds "March" as text.
            period = None
        number = read_number(tokens, at)
        for length in range(min(_LONGEST_PHRASE, len(tokens) - at), 0, -1):
            span = tokens[at : at + length]
            if period and period.length >= length:
                return self._term("period", tokens[at : at + period.length], period.name), period.length
            if (length > 1 or token.kind != "number") and (term := self._phrase(span)):
                if length == 2 and has_han(token.text) and self._splits_a_name(term, tokens[at + 1 : at + 3]):
                    continue
                return term, length
            if number and number.length >= length:
                term = self._term("number", tokens[at : at + number.length])
                term.number, term.meaning = number.value, term.text if is_year(term.text) else ""
                return term, number.length
        is_rate = [one.lower for one in tokens[at + 1 : at + 2]] == ["rate"]
        targets = self._lexicon.pointed_at(token.lower.removesuffix("s"))
        if token.lower.endswith("ions") and self._is_event(targets):
            # "Cancellations" are the rows that were cancelled.
            return self._term("events", [token], targets=targets), 1
        targets = targets if is_rate or token.lower.endswith(("ed", "ing")) else ()
        return self._term("verb" if targets else "unknown", [token], targets=targets), 1

    def _is_event(self, targets: tuple[Target, ...]) -> bool:
        return (
            len(targets) == 1 and bool(targets[0].field) and self._layout.words(targets[0])[0].endswith("ed")
        )

    def _splits_a_name(self, term: Term, overlap: list[Token]) -> bool:
        """总数量 is 总 and 数量, and not 总数 and 量."""
        return term.role == "count" and len(overlap) == 2 and bool(self._names(overlap))

    def _phrase(self, span: list[Token]) -> Term | None:
        phrase = " ".join([token.lower for token in span])
        keyword = self._keywords.get(phrase)
        if (
            keyword
            and keyword.role == "verb"
            and len(span) > 1
            and self._lexicon.is_whole_name(stems(span[0].lower))
        ):
            return None
        if keyword and keyword.role not in _MAY_BE_NAMES:
            return self._keyword(keyword, span, ())
        targets = self._names(span)
        if phrase in table("paraphrases") and not any(target.cost < CLOSE for target in targets):
            return self._term("paraphrase", span, table("paraphrases")[phrase])
        if keyword:
            return self._keyword(keyword, span, targets)
        if not targets:
            return None
        is_verb = is_participle(phrase) or (
            phrase.endswith("ing") and not self._ends_with(targets[0], phrase)
        )
        if is_verb and len(span) == 1 and (targets[0].cost >= PARTIAL or self._layout.is_date(targets[0])):
            return self._term("verb", span, targets=self._lexicon.pointed_at(phrase) or targets)
        if not says_key(phrase) and len(targets) < _FEW_TARGETS:
            targets = tuple(dict.fromkeys(self._pointed_to(one, targets) for one in targets))
        return self._term("name", span, targets=targets)

    def _ends_with(self, target: Target, word: str) -> bool:
        return target.field is not None and self._layout.words(target)[-1] == word

    def _pointed_to(self, target: Target, rivals: tuple[Target, ...]) -> Target:
        """A foreign key that is called without its "id" stands for the row that it points at."""
        layout = self._layout
        link = layout.link_of(target) if target.field and target.cost < PARTIAL else None
        if link is None or link.parent == link.child or not layout.label(link.parent):
            return target
        if layout.is_text(target) and target.cost < CLOSE:
            return target
        named = (one for one in rivals if one.is_source and one.source == link.parent)
        is_role = layout.words(target)[0] not in self._lexicon.words_of(link.parent)
        return next(named, Target(link.parent, cost=target.cost, via=link.id if is_role else None))

    def _keyword(self, keyword: Keyword, span: list[Token], names: tuple[Target, ...]) -> Term:
        if keyword.role == "verb":
            is_phrasal = bool(names) and words(names[0].source)[-1] in word_set("glue")
            if names and names[0].cost < CLOSE and not span[0].lower.endswith("ed") and not is_phrasal:
                return self._term("name", span, keyword.meaning, names)
            pointed = [self._lexicon.pointed_at(word) for word in (span[0].lower, *keyword.fields)]
            names = self._layout.sales if keyword.meaning == "trade" else sum(pointed, ())
            if not names and not keyword.meaning:
                return self._term("unknown", span)
        elif keyword.fields:
            names = tuple(
                replace(
                    target, inverse=field.startswith("-"), cost=target.cost + field.startswith("-") * CLOSE
                )
                for field in keyword.fields
                for target in self._named(stems(field))
                if target.cost < WEAK and not target.is_source
            )
            term = self._term(keyword.role, span, keyword.meaning, names)
            term.scale = keyword.fields[0]
            return term
        return self._term(keyword.role, span, keyword.meaning, names)

    def _names(self, span: list[Token]) -> tuple[Target, ...]:
        if span[0].kind == "sign" or any(one.kind == "quoted" or one.text in ",?;" for one in span):
            return ()
        said = tuple(stem for token in span for stem in stems(token.lower))
        if span[-1].kind == "sign" or not said or not (len(span) == 1 or self._may_be_name(said)):
            return ()
        targets = self._named(said)
        if len(span) == 1 or not targets:
            return targets
        if said[:2] == ("number", "of") and any(
            one.is_source for one in self._lexicon.match(said[2:] or said)
        ):
            spoken = set(stems(self._question))
            return tuple(
                one for one in targets if one.is_figure or spoken >= set(self._lexicon.words_of(one.source))
            )
        if self._counts_in_chinese(span):
            return tuple(one for one in targets if one.is_figure)
        # In "tracks cost more", the plural is the subject, and no part of a name.
        is_subject = said[0] != span[0].lower and any(one.is_source for one in self._lexicon.match(said[:1]))
        if is_subject and span[0].lower.endswith("s") and not self._lexicon.is_whole_name(said):
            return tuple(one for one in targets if one.is_figure)
        roles = [one.role for token in span if (one := self._keywords.get(token.lower))]
        text = self._question[span[0].start : span[-1].end]
        # A view called "Sales by Region" must not swallow the question that says the same.
        kept = [
            one for one in targets if one.source not in self._lexicon.views or not roles or one.source == text
        ]
        edges = [self._keywords.get(token.lower) for token in (span[0], span[-1])]
        is_operator = (edges[0] and edges[0].role in _OPERATORS) or (
            edges[1] and edges[1].role in ("per", "by")
        )
        if is_operator and not has_han(text):
            kept = [one for one in kept if one.cost < CLOSE]
        return tuple(one for one in kept if one.cost < WEAK or not roles)

    def _counts_in_chinese(self, span: list[Token]) -> bool:
        """订单数量 is the number of orders, and not their quantity."""
        ending = self._keywords.get(" ".join(token.lower for token in span[-2:]))
        owners = self._lexicon.match(tuple(token.lower for token in span[:-2])) if len(span) > 2 else ()
        return (
            has_han(span[-1].text)
            and ending is not None
            and ending.role == "count"
            and any(one.is_source for one in owners)
        )

    def _may_be_name(self, said: tuple[str, ...]) -> bool:
        return said[-1] not in word_set("glue") or self._lexicon.knows(said[0])

    def _named(self, said: tuple[str, ...]) -> tuple[Target, ...]:
        targets = self._lexicon.match(said)
        if not targets and said[-1] in ("amount", "value") and (totals := self._totals_of(said[:-1])):
            return totals
        tables, text = self._lexicon.tables, (" " if said[0].isascii() else "").join(said)
        if not any(one.field and one.cost < PARTIAL for one in targets) and (
            side := flow(self._layout, text)
        ):
            return (side,)
        if (
            text in word_set("outlays")
            and not targets
            and (outlays := list(filter(self._layout.is_outlay, tables)))
        ):
            return tuple(filter(None, map(self._layout.amount_figure, outlays)))
        if text not in word_set("revenue"):
            return targets
        if any(one.cost < PARTIAL and not one.is_source and one.source in tables for one in targets):
            return targets
        found = [
            replace(one, cost=CLOSE)
            for one in self._layout.takings
            if not self._layout.is_outlay(one.source) or not word_set("spending").isdisjoint(said)
        ]
        return (*(one for one in targets if one.is_source and one.cost < CLOSE), *found) if found else targets

    def _totals_of(self, said: tuple[str, ...]) -> tuple[Target, ...]:
        """ "Invoice amount" is the invoice's total, whatever that field is called."""
        sources = (
            [one.source for one in self._lexicon.match(said) if one.is_source and one.cost < CLOSE]
            if said
            else []
        )
        totals = (self._layout.amount(source) for source in sources)
        return tuple(replace(one, cost=PARTIAL) for one in totals if one)

    def _has_dates(self) -> bool:
        tables = self._lexicon.tables
        return len(tables) > 1 or bool(self._layout.dates(tables[0]))

    def _split_negatives(self, terms: list[Term]) -> bool:
        """Where the data does not say "unshipped", it is "not" and "shipped"."""
        unknown = {term.start for term in terms if term.role == "unknown"}
        split = False
        for at, token in reversed(list(enumerate(self._tokens))):
            if token.start in unknown and re.fullmatch("un(.{3,}ed|paid|sold)", token.lower):
                rest = replace(token, text=token.text[2:], lower=token.lower[2:], start=token.start + 2)
                self._tokens[at : at + 1] = [replace(token, lower="non", end=rest.start), rest]
                split = True
        return split

    def _mend_slips(self, terms: list[Term]) -> bool:
        """Respells each unknown word that is one slip from exactly one known word."""
        unknown = {term.start for term in terms if term.role == "unknown" and term.text.isascii()}
        mended = False
        for at, token in enumerate(self._tokens):
            if token.start in unknown and (at == 0 or token.text.islower()):
                known = (*self._lexicon.known_words, *word_set("revenue"), *self._operator_words())
                meant = {word for word in known if is_slip(singular(token.lower), word)} or {
                    word for word in known if is_slip(token.lower, f"{word}s") or is_slip(token.lower, word)
                }
                if len(meant) == 1:
                    word = meant.pop()
                    word += "s" * (token.lower.endswith("s") and not word.endswith("s"))
                    self._tokens[at] = replace(token, text=word, lower=word)
                    self.notes.append(f"'{token.text}' is read as '{word}'.")
                    mended = True
        return mended

    def _operator_words(self) -> list[str]:
        roles = ("aggregate", "count", "superlative", "grain", "periodic", "distinct")
        return [word for word, one in self._keywords.items() if one.role in roles and word == singular(word)]

    def _without_unnamed_views(self, terms: list[Term]) -> list[Term]:
        """A view repeats its tables' fields, so it counts only where it is named or has the only match."""
        if not self._lexicon.views:
            return terms
        named = {one.source for term in terms for one in term.targets if one.is_source and one.cost < CLOSE}
        shown = {*self._lexicon.tables, *named, *self._context}
        for term in terms:
            kept = tuple(one for one in term.targets if one.source in shown or one.metric)
            if term.role == "name" and not kept:
                kept = tuple(one for one in term.targets if one.cost < CLOSE)
                term.role = "name" if kept else "unknown"
            term.targets = kept
        return terms
