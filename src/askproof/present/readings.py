"""Restates a typed query, to show how a question was read."""

from askproof.present.phrases import Phrases, joined
from askproof.spec.requests import QueryRequest
from askproof.text.labels import one_of


def reading_of(found: Phrases, request: QueryRequest, dated: str, source: str) -> str:
    plan, chinese, keys = found.plan, found.chinese, found.keys
    figures = found.figures
    if (
        figures
        and found.terms[figures[0]].whole
        and [plan.outputs[at].name for at in figures[1:]] == ["part", "total"]
    ):
        figures = figures[:1]
    head = found.names(figures or keys)
    if fours := found.comparisons:
        sides = [(found.terms[new], found.terms[old]) for new, old, _, _ in fours]
        pattern = "{0}，对比{2}" if chinese else "{0}, against the same{1}"
        head = joined(
            [pattern.format(new.name, old.scope.words(chinese), old.name) for new, old in sides], chinese
        )
    rates = [found.terms[at] for at in figures if found.terms[at].name.endswith(" rate")]
    if plan.listing:
        head = ("全部字段" if chinese else "all fields") if request.fields == ("*",) else head
        head = (f"不重复的{head}" if chinese else f"each different {head}") if request.distinct else head
    groups = found.names(keys) if figures else ""
    counts = plan.listing or all(found.terms[at].things for at in figures)
    scope = found.scope.words(chinese, "with" if counts else "for")
    sorts = [
        (found.terms[one.output].name, one.descending)
        for one in plan.order
        if not plan.outputs[one.output].hidden or one.output == found.ranked
    ]
    is_ranking = plan.limit and found.ranked is not None and len(sorts) == 1
    if chinese:
        parts = [scope + head + f"（按{dated}）" * bool(dated), groups and f"按{groups}分组"]
        parts += [f"只保留{found.kept.words(True)}组"] if found.kept.tests else []
        parts += [] if is_ranking else [f"按{name}{'降' if down else '升'}序" for name, down in sorts]
        parts += [f"取{found.limit}" if plan.limit else "", f"来自{source}" if source else ""]
        return "，".join(str(one) for one in parts if one)
    if plan.listing and not request.distinct:
        listed = [
            "name" if one == one_of(found.things) else one for one in (found.terms[at].name for at in figures)
        ]
        head = f"list of {found.things} ({head if request.fields == ('*',) else joined(listed, False)})"
    parts = [
        head + f"{',' * bool(fours)} by {groups}" * bool(groups) + scope + f" (by {dated})" * bool(dated)
    ]
    parts += [f"keeping those{found.kept.words(False, 'with')}"] if found.kept.tests else []
    if figures and sorts == [(found.terms[figures[0]].name, True)] and not plan.listing and not is_ranking:
        parts += ["highest first"]
    elif sorts and not is_ranking:
        parts += ["sorted by " + ", then ".join(name + " (highest first)" * down for name, down in sorts)]
    cut = found.limit.replace(f" by {head}", "") if plan.limit else ""
    cut = cut.replace("top 1 ", "highest ").replace("bottom 1 ", "lowest ").replace("est 1 by", "est by")
    parts += [{"top 1": "the highest", "bottom 1": "the lowest"}.get(cut, cut)]
    parts += [f"from {source}"] if source and source not in head else []
    parts += [
        f"where {one.name} is the share of {one.whole.things or one.whole.base}{one.part.words(False, 'with')}"
        for one in rates
        if one.whole
    ]
    return ", ".join(str(one) for one in parts if one)
