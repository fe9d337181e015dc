"""Holds a typed query against the facts about its data, and corrects it from request to request.

| the request has   | a declared or proven fact                | a suggested fact                          |
|-------------------|------------------------------------------|-------------------------------------------|
| `apply_facts`     | is applied, and stated                   | gives a caution, with a question to put   |
| neither           | is asked back, with the right request    | gives a caution                           |
| `as_stored`       | is overridden, and the answer says so    | the same                                  |
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field

from askproof.catalog.facts.questions import ambiguity_of
from askproof.gate.context import Notes
from askproof.gate.facts import (
    figures,
    fiscal,
    levels,
    missing,
    number_text,
    rows,
    spellings,
    tags,
    totals,
    uncounted,
)
from askproof.gate.facts.filters import conditions, map_conditions, map_filters
from askproof.gate.facts.idle_rules import IdleRules, watched
from askproof.gate.facts.query import Breach, Query
from askproof.spec.errors import NeedsClarification
from askproof.spec.notes import Note
from askproof.spec.requests import Condition, QueryRequest, as_dict

# These change what the result's columns are, so the answer is worded after them.
_SHOWN_RULES = (
    tags.tag_groups,
    tags.tag_filters,
    number_text.text_numbers,
    figures.summed_rates,
    rows.counted_lines,
    figures.mixed_units,
)
# These change which rows count. The last three may turn the query into two, which ends the list.
_ROW_RULES = (
    fiscal.fiscal_periods,
    missing.empty_days,
    missing.missing_codes,
    rows.order_thresholds,
    rows.first_line_filters,
    uncounted.uncounted_rows,
    totals.total_rows,
    levels.ended_rows,
    levels.averaged_levels,
    spellings.merged_spellings,
    levels.summed_levels,
    rows.repeated_figures,
    tags.counted_tags,
)
_RULES = (*_SHOWN_RULES, *_ROW_RULES)
_HIDDEN = "{} can be combined only by way of a field that the policy hides."
_SAMPLED = "{} is large or slow to read, so only its first rows were searched for rows that are totals."
WAY_OUT = 'To run it as it is written, add `"as_stored": true`.'


@dataclass
class Correction:
    """`request` is to be planned, and `shown` gives its result's wording."""

    open_query: Callable[[QueryRequest], Query]
    asked: QueryRequest
    # A replay finds nothing anew: its receipt declares the facts that were applied.
    only_declared: bool
    idle_rules: IdleRules
    applied: list[Breach] = field(default_factory=list)
    refused: list[Breach] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.request, self.shown = self._correct(self.asked, as_stored=False)

    def _correct(self, request: QueryRequest, *, as_stored: bool) -> tuple[QueryRequest, QueryRequest]:
        as_stored = as_stored or request.as_stored

        def within(one: Condition) -> Condition:
            inner = one.query and self._correct(one.query, as_stored=as_stored)[0]
            return one if inner == one.query else one.model_copy(update={"query": inner})

        if request.metrics or any(one.query for one in conditions([request.filter], negated=True)):
            request = map_filters(request, lambda rule: map_conditions(rule, within))
        if request.source_query is not None:
            inner, shown = self._correct(request.source_query, as_stored=as_stored)
            return request.model_copy(update={"source_query": inner}), request.model_copy(
                update={"source_query": shown}
            )
        first = query = self.open_query(request)
        shown, idle = request, self.idle_rules.of(request)
        for rule in _RULES:
            if query is first and rule in idle:
                continue
            if query.request.source_query is not None:
                break
            for breach in watched(rule, query, idle) if query is first else rule(query):
                if self._decide(breach, as_stored=as_stored) and breach.corrected:
                    query = Query(query.context, breach.corrected, query.root)
            shown = query.request if rule in _SHOWN_RULES else shown
        if not self.only_declared and request.all_metrics and query.context.probe.is_large(query.root):
            self._note_sample(query)
        return query.request, shown

    def _note_sample(self, query: Query) -> None:
        if not query.facts.table(query.root).sample.complete:
            self.notes.append(Note("method", _SAMPLED.format(query.root)))

    def _decide(self, breach: Breach, *, as_stored: bool) -> bool:
        """Whether to apply the correction."""
        fact = breach.fact
        if self.only_declared and fact.standing != "declared":
            return False
        sentence = fact.in_words() if fact.is_visible else _HIDDEN.format(fact.field)
        if as_stored:
            if not breach.optional:
                self.notes.append(Note("caution", f"This ran on the rows as stored. {sentence}"))
        elif fact.standing == "suggested":
            self.notes.append(Note("suggested_fact", f"Caution: {sentence}", ambiguity_of(fact)))
        elif breach.corrected is None and breach.optional:
            self.notes.append(Note("caution", f"{sentence} {breach.remedy}"))
        elif breach.corrected is None or not fact.is_visible:
            self.refused.append(breach)
        elif self.asked.apply_facts or not breach.optional:
            self.applied.append(breach)
            return True
        return False

    def require_agreement(self) -> None:
        """Asks back, unless the request may be corrected and can be."""
        for breach in self.refused:
            fact = breach.fact
            said = f"{fact.sentence()} {breach.remedy}" if fact.is_visible else _HIDDEN.format(fact.field)
            raise NeedsClarification(said if self.asked.apply_facts else f"{said} {WAY_OUT}")
        if self.applied and not self.asked.apply_facts:
            said = " ".join(dict.fromkeys(one.fact.sentence() for one in self.applied))
            right = json.dumps(as_dict(self.request), ensure_ascii=False)
            raise NeedsClarification(f"{said} Do you mean the request below? {WAY_OUT}", [right])

    def record(self, notes: Notes) -> None:
        """States the facts in the answer, and pins them in its receipt."""
        for fact in dict.fromkeys(one.fact for one in self.applied):
            remedies = dict.fromkeys(one.remedy for one in self.applied if one.fact == fact)
            notes.add("fact", " ".join([fact.in_words(), *remedies]))
            notes.pin_field(fact.source, fact.field, **fact.settings)
        notes.extend(self.notes)
