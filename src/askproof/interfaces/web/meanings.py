"""Turns the page's forms for a field, a metric and a link into lessons."""

from askproof.analyst.teaching.lessons import Lesson
from askproof.interfaces.web.datasets import Dataset
from askproof.spec.ambiguity import option
from askproof.spec.clauses import of_field
from askproof.spec.errors import Rejected


def field_lesson(source: str, field: str, label: str, meaning: str, synonyms: str) -> Lesson:
    names = [one.strip() for one in synonyms.replace("，", ",").split(",") if one.strip()]
    settings = {"label": label, "description": meaning, "synonyms": names}
    return Lesson(clause=f"describing {field} in {source}", definitions=of_field(source, field, **settings))


def metric_lessons(dataset: Dataset, source: str, name: str, formula: str) -> tuple[Lesson, ...]:
    defined = dataset.analyst.define(name, formula)
    if defined.candidates:
        defined = dataset.analyst.define(name, f"{formula} in {source}")
    if defined.status != "ok":
        near = defined.error.nearest_matches if defined.error else ()
        message = defined.error.message if defined.error else str(defined.question)
        raise Rejected(message + (f" Nearest: {', '.join(near)}." if near else ""))
    return defined.lessons


def link_lesson(dataset: Dataset, source: str, field: str, parent: str, key: str) -> Lesson:
    """The link is tried first, so that one which cannot work is refused at once."""
    link = option("link", source=source, link_fields=[field], parent=parent, parent_fields=[key])
    lesson = Lesson(clause=link.clause(), definitions=link.definitions)
    joins = link.definitions["relationships"]
    tried = dataset.analyst.explain(
        {"source_name": source, "aggregation": "count", "group_by": f"{parent}.{key}", "joins": joins}
    )
    if tried.error:
        raise Rejected(tried.error.message)
    return lesson
