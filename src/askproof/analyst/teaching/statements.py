"""Reads what a person says to teach: "revenue means amt_usd", "remember that"."""

import re
from collections.abc import Callable, Iterator

from askproof.analyst.teaching.clauses import lesson
from askproof.analyst.teaching.lessons import Lesson
from askproof.catalog.catalog import Catalog
from askproof.catalog.names import matching, nearest
from askproof.spec.ambiguity import option
from askproof.spec.clauses import of_source
from askproof.spec.errors import NeedsClarification, Rejected

_QUOTES = "'\"`‘’“” "
_REMEMBER = re.compile(
    r"(?:(?:ok|okay|yes|good|thanks|please|and)[,.]? )*(?:always )?(?:remember|记住)"
    r"(?: (?:that|this|it|these|those)(?: (?:choice|pick|answer)s?)?)?(?:,? (?:please|for (?:good|next time)))*[.!。]?",
    re.I,
)
_MEANS = re.compile(
    r"(?:(?:please )?remember(?: that|[:,])? )?(?!(?:what|which|who|how|why|is|are|do|does|show|list|compare)\b)"
    r"(?:(?:by|when i say) (?P<said>[^,?]{1,60}?),? i mean"
    r"|(?P<name>[^,?]{1,60}?) (?:means|stands for|refers to|is short for|is defined as))"
    r" (?!(?:by|of|per|for|across|in)\b)(?:the )?(?:(?:column|field) )?(?P<meaning>[^?]+?)(?: (?:column|field))?",
    re.I,
)
_AGGREGATE = re.compile(r"\b(sum|avg|count|min|max|median|stddev|variance)\s*\(", re.I)
_IN_WORDS = re.compile(r"(sum|total|average) (?:of )?(.+)", re.I)


def asks_to_remember(text: str) -> bool:
    return bool(_REMEMBER.fullmatch(" ".join(text.split())))


def definition_in(text: str) -> tuple[str, str] | None:
    """A word and its meaning."""
    found = _MEANS.fullmatch(" ".join(text.split()).rstrip(".!"))
    return ((found["said"] or found["name"]).strip(_QUOTES), found["meaning"]) if found else None


def define(catalog: Catalog, name: str, meaning: str, works: Callable[[Lesson, str], bool]) -> Lesson:
    """The lesson that gives a word this meaning. `works` tells whether a new metric can be asked of a source."""
    sources = catalog.readable_sources
    owner = next((source for source in sources if matching(name, catalog.field_names(source))), None)
    if owner or matching(name, sources):
        taken = f"a field of {owner}" if owner else "a source"
        raise Rejected(f"'{name}' is already the name of {taken}. Choose another word.")
    found = dict(_names(catalog, name, meaning.strip(_QUOTES)))
    if found and matching(name, catalog.metrics):
        raise Rejected(f"'{name}' is already a metric. Give it a new formula, such as sum({meaning}).")
    if not found:
        formula, _, where = meaning.rpartition(" in ")
        among = matching(where, sources)
        formulas = (
            (source, _metric(name, formula if among else meaning, source)) for source in among or sources
        )
        found = {f"{meaning} in {source}": one for source, one in formulas if works(one, source)}
    if len(found) > 1:
        raise NeedsClarification(f"Which '{meaning}' do you mean?", (f"{name} means {one}" for one in found))
    if not found:
        known = [field for source in sources for field in catalog.field_names(source)]
        raise Rejected(
            f"'{meaning}' is no field, source or metric, and no formula of fields.",
            code="unknown_field",
            nearest_matches=nearest(meaning, dict.fromkeys(known)),
        )
    return next(iter(found.values()))


def _names(catalog: Catalog, name: str, meaning: str) -> Iterator[tuple[str, Lesson]]:
    """Each field, source or metric that goes by `meaning`, with the lesson that gives it another name."""
    clause = f"taking {name} to mean {meaning}"
    for source in catalog.readable_sources:
        for field in catalog.field_names(source):
            if matching(meaning, (field, f"{source}.{field}", f"{field} in {source}")):
                yield (
                    f"{source}.{field}",
                    lesson(catalog, option("means", source=source, name=name, field=field)),
                )
    for source in matching(meaning, catalog.sources):
        yield source, Lesson(clause=clause, definitions=of_source(source, synonyms=[name]))
    for metric in matching(meaning, catalog.metrics):
        defined = catalog.metric_definition(metric)
        piece = defined.model_dump(mode="json", exclude_unset=True) | {"synonyms": [*defined.synonyms, name]}
        yield metric, Lesson(clause=clause, definitions={"metrics": {metric: piece}})


def _metric(name: str, formula: str, source: str) -> Lesson:
    """Arithmetic on fields is added up over the rows. A quotient is not: nobody wants a sum of rates."""
    formula = re.sub(r" (?:times|x|×) ", " * ", formula).replace(" minus ", " - ").replace(" plus ", " + ")
    formula = formula.replace(" divided by ", " / ")
    if not _AGGREGATE.search(formula):
        if said := _IN_WORDS.fullmatch(formula):
            formula = f"{'avg' if said[1].lower() == 'average' else 'sum'}({said[2]})"
        elif ratio := re.fullmatch(
            r"(\([^()/]+\)|[^-+/()]+)/(\s*\([^()/]+\)|[^-+*/()]*[^\W\d][^-+*/()]*)",
            formula.replace(" / ", "/"),
        ):
            formula = f"sum({ratio[1].strip()}) / sum({ratio[2].strip()})"
        else:
            formula = f"sum({formula})"
    piece = {"metrics": {name: {"source": source, "expression": formula}}}
    return Lesson(clause=f"taking {name} to mean {formula}", definitions=piece)
