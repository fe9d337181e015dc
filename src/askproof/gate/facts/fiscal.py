"""The rule about fiscal periods, which count from January until someone says otherwise."""

import re
from collections.abc import Iterator

from askproof.gate.facts.filters import periods
from askproof.gate.facts.query import Breach, Query

_FISCAL = re.compile(r"fiscal|(?<![a-z])fy", re.IGNORECASE)


def fiscal_periods(query: Query) -> Iterator[Breach]:
    request = query.request
    rules = (request.filter, *(rule for term in query.terms for rule in term.filters))
    if request.fiscal_year_start or not any(_FISCAL.search(str(one)) for one in periods(rules)):
        return
    if fact := query.facts.fiscal_year(query.root):
        yield Breach(fact, None, "")
