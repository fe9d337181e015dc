"""The rule about labels that differ only in case: a question takes them as one."""

from collections.abc import Iterator

from askproof.catalog.facts.model import Spellings
from askproof.gate.facts.filters import where
from askproof.gate.facts.query import Breach, Query
from askproof.gate.groups import MergedGroup
from askproof.spec.requests import Case, Formula, Metric, Text, When


def merged_spellings(query: Query) -> Iterator[Breach]:
    if not query.request.apply_facts or query.request.fields:
        return
    counted = [one.metric.metric for one in query.terms if one.metric.aggregation == "count_distinct"]
    for place in sorted({*query.grouped, *filter(None, map(query.place, counted))}):
        fact = query.facts.spellings(*place)
        if fact is None or query.facts.tags(*place):
            continue
        groups = tuple(
            MergedGroup(**dict(one), merged=_merged(str(one.column), fact))
            if query.place(one.column) == place
            else one
            for one in query.request.groups
        )
        changed: dict[int, Metric | Formula] = {
            term.index: term.metric.model_copy(
                update={
                    "metric": _merged(str(term.metric.metric), fact),
                    "name": term.metric.name or f"count_distinct_{fact.field}",
                }
            )
            for term in query.terms
            if term.metric.aggregation == "count_distinct" and query.place(term.metric.metric) == place
        }
        corrected = query.rewritten(changed).model_copy(update={"group_by": groups or None})
        yield Breach(fact, corrected, "They count as one.", optional=True)
        query = Query(query.context, corrected, query.root)


def _merged(column: str, fact: Spellings) -> Case:
    cases = (When(when=where(column, "in", values=one), then=Text(text=one[0])) for one in fact.groups)
    return Case(case=tuple(cases), otherwise=column)
