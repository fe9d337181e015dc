"""The question that settles a suggested fact. Each option is a clause, which declares it one way or the other."""

from askproof.catalog.facts.model import (
    Fact,
    FiscalYear,
    Level,
    Missing,
    Mixed,
    NotAdditive,
    Ongoing,
    Repeated,
    Totals,
    Uncounted,
    listing,
)
from askproof.spec.ambiguity import Ambiguity, option


def ambiguity_of(fact: Fact) -> Ambiguity | None:
    about = {"source": fact.source, "field": fact.field}
    match fact:
        case Level(kind="yearly"):
            question = f"{fact.sentence()} Do you mean the latest one, or all of them added up?"
            options = option("latest_period", **about), option("all_periods", **about)
        case Level():
            question = f"{fact.sentence()} Is that so?"
            options = (
                option("snapshot" if fact.kind == "snapshot" else "running_total", **about),
                option("amount", **about),
            )
        case Ongoing():
            question = f"Some rows have ended, by their {fact.end}. Does their {fact.field} still count?"
            options = option("until", end_field=fact.end, **about), option("ended_too", **about)
        case Repeated():
            question = f"{fact.sentence()} Should it count once for each?"
            options = option("once_per", key_fields=list(fact.keys), **about), option("every_row", **about)
        case Totals():
            question = f"Are the rows whose {fact.field} is {listing(fact.values)} totals of other rows?"
            options = option("totals", values=list(fact.values), **about), option("no_totals", **about)
        case NotAdditive(role="rate"):
            question = f"{fact.sentence()} Should it be averaged?"
            options = option("rate", **about), option("amount", **about)
        case Mixed():
            question = f"{fact.sentence()} Should they be kept apart?"
            options = option("apart", by_field=fact.by, **about), option("together", **about)
        case Missing():
            question = f"{fact.sentence()} Is that so?"
            options = (
                option("missing", values=[*map(str, fact.values)], **about),
                option("no_missing", **about),
            )
        case Uncounted():
            question = f"{fact.sentence()} Leave them out, or count them?"
            options = (
                option(fact.kind, values=[*map(str, fact.values)], **about),
                option(f"no_{fact.kind}", **about),
            )
        case FiscalYear(first_month=month):
            question = f"{fact.sentence()} Which fiscal years do you mean?"
            own = option(f"fiscal_{month}", source=fact.source) if month else option("date_field", **about)
            options = own, option("fiscal_1", source=fact.source)
        case _:
            return None
    return Ambiguity(question, options)
