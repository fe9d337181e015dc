"""Binds a ranking to a figure of each group, or to a field of each row."""

from dataclasses import replace
from itertools import pairwise

from askproof.planners.builtin.aggregates import Figure, count_rows, runs_backwards
from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.figures import bind_measured, figure
from askproof.planners.builtin.ranking_options import by_what
from askproof.planners.builtin.reading import Phrase, Ranking
from askproof.planners.builtin.shape import DEFAULT_TOP, TIME_ROLES, Cut, Shape, stand_in
from askproof.planners.builtin.terms import PARTIAL, Target, Term, Unplaced
from askproof.spec.requests import Direction


def cut_of(binder: Binder, shape: Shape, ranking: Ranking) -> Cut:
    of = ranking.of or next(iter(shape.shown or shape.groups), None)
    if (
        of
        and of.term.role not in TIME_ROLES
        and of.owner
        and of in shape.shown
        and of.owner.term.start > of.term.start
    ):
        of = of.owner if of.owner.term.start < ranking.word.start else of
    if ranking.word.role == "common" and (owned := [one for one in shape.shown if of and one.owner is of]):
        is_kind = binder.bind(owned[0]).field not in (
            *binder.layout.label(binder.bind(owned[0]).source),
            *binder.layout.key(binder.bind(owned[0]).source),
        )
        of = owned[0] if len(owned) == 1 and is_kind else of
    ranked = None if of is None or (of.term.role in TIME_ROLES and of in shape.groups) else binder.bind(of)
    by, backwards = _ranked_by(binder, shape, ranking, of, ranked)
    if (
        isinstance(by, Figure)
        and by.counts_rows
        and ranked
        and ranked.is_source
        and by.source != ranked.source
        and binder.layout.is_same_thing(by.source, ranked.source)
    ):
        raise Unplaced(ranking.word, reason=f"a row of {ranked.source} has only one of {by.source}")
    direction: Direction = "asc" if (ranking.direction == "asc") != backwards else "desc"
    count = ranking.count or shape.limit
    shape.limit = None
    if count is None:
        many = (
            of is not None
            and of.term.plural
            and of.term.start > ranking.word.start
            and not binder.reading.groups
            and of in shape.shown
        )
        count = DEFAULT_TOP if many or (ranking.word.role == "top" and of and of.term.plural) else 1
        if count > 1 and ranking.word.text.casefold() in ("first", "last"):
            raise Unplaced(ranking.word, reason="it does not say how many")
        if count > 1:
            binder.note(f"No number is given, so the first {count} are shown.")
    return Cut(by, direction, count, of, ranking.word, ranking.by)


def _ranked_by(
    binder: Binder, shape: Shape, ranking: Ranking, of: Phrase | None, ranked: Target | None
) -> tuple[Figure | Target, bool]:
    layout, word = binder.layout, ranking.word
    near = ranked.source if ranked else None
    if ranking.by:
        target = bind_measured(binder, ranking.by, near)
        if (
            ranked
            and ranked.is_source
            and target.source not in binder.named
            and target.source in layout.above(ranked.source)
            and not layout.is_same_thing(ranked.source, target.source)
            and layout.is_quantity(target)
        ):
            raise Unplaced(ranking.by.term, reason=f"{ranked.source} has no such field")
        if word.scale and target.is_source and not ranking.by.counted:
            raise Unplaced(word, ranking.by.term)
        if word.role == "most" and layout.is_date(target) and not ranking.by.term.plural:
            raise Unplaced(word, ranking.by.term)
        if word.role == "most" and not layout.is_quantity(target) and not ranking.by.is_aggregated:
            ranking.by.counted = True
        if _is_row_level(binder, ranking.by, target, of, ranked, shape):
            if not (layout.is_number(target) or layout.is_date(target)):
                raise Unplaced(ranking.by.term, reason=f"{target.column} holds neither numbers nor dates")
            return _of_rows(binder, ranking, ranking.by, target, ranked)
        if word.role == "best" and not (ranking.by.is_aggregated or layout.is_additive(target)):
            ranking.by.aggregation = "avg"
        return figure(binder, ranking.by, near), False
    is_popular = "popular" in word.text and ranked and not _is_sold(binder, ranked)
    if (word.role == "common" or is_popular) and ranked:
        return _commonness(binder, word, ranked), False
    if word.scale and ranked and (found := _on_scale(binder, ranking, of, ranked, shape)):
        return found
    if word.role in ("top", "superlative", "most") and shape.measures and not word.scale:
        return figure(binder, shape.measures[0]), False
    if ranked and word.role == "top" and layout.is_quantity(ranked):
        return ranked, False
    verbs = [test.term for test in shape.tests if test.term.role == "verb" and word.role == "most"]
    if ranked and (earned := [one for verb in verbs for one in verb.targets if layout.is_quantity(one)]):
        binder.used_verbs.update(verbs)
        phrase = stand_in(verbs[0], binder.pick(verbs[0], earned, [ranked.source]))
        return _ranked_by(binder, shape, replace(ranking, by=phrase), of, ranked)
    if word.role == "most" and ranked and (sold := _quantity_sold(binder, word, ranked)):
        return sold, False
    if (
        word.role == "most"
        and ranked
        and any(one.role == "be" and verb.meaning == "light" for one, verb in pairwise(binder.reading.terms))
    ):
        return _commonness(binder, word, ranked), False
    raise by_what(binder, word, of, ranked)


def _of_rows(
    binder: Binder, ranking: Ranking, by: Phrase, target: Target, ranked: Target | None
) -> tuple[Figure | Target, bool]:
    """Ranks by a field of single rows. Several things, each with many such rows, are ranked by their extreme."""
    layout = binder.layout
    backwards = bool(ranking.word.scale) and runs_backwards(binder, ranking.word.scale, target)
    is_plural = ranking.of is not None and ranking.of.term.plural
    many = (ranking.count or 1) > 1 or (
        is_plural and (ranking.word.role == "top" or bool(ranking.word.scale))
    )
    if ranked is None or not many or ranked.column == target.column:
        return target, backwards
    if ranked.is_source and target.source in layout.above(ranked.source):
        return target, backwards
    if ranked.field in layout.label(ranked.source) and ranked.source == target.source:
        return target, backwards
    if ranking.word.role == "top" and not layout.is_date(target):
        return figure(binder, by), False
    highest = (ranking.direction == "desc") != backwards
    return figure(binder, replace(by, aggregation="max" if highest else "min")), backwards


def _is_row_level(
    binder: Binder, by: Phrase, target: Target, of: Phrase | None, ranked: Target | None, shape: Shape
) -> bool:
    layout = binder.layout
    if (
        target.field is None
        or by.aggregation
        or (by.counted and (by.distinct or not layout.is_quantity(target)))
    ):
        return False
    if of and of.term.role == "grain" and ranked is None and layout.is_quantity(target):
        return False
    if not layout.is_additive(target) and not by.counted:
        # "The agent with the highest score" may mean on average, where an agent has many rows.
        if not (ranked and ranked.field and of) or of.owner or ranked == target:
            return True
        is_kind = ranked.field not in layout.label(ranked.source) and not layout.is_unique(ranked)
        is_fixed = not {"price", "cost"}.isdisjoint(layout.words(target)) or len(layout.lexicon.tables) > 1
        return not (is_kind and layout.is_number(target)) or is_fixed
    if ranked is None or of is None or (shape.measures and of in shape.groups):
        return False
    if ranked.is_source or ranked.column == target.column:
        return target.source in layout.above(ranked.source)
    is_label = ranked.field in layout.label(ranked.source) and ranked.source == target.source
    return is_label and layout.catalog.is_unique(ranked.source, (ranked.field or "",))


def _commonness(binder: Binder, word: Term, ranked: Target) -> Figure:
    layout = binder.layout
    named = [
        binder.bind(test.subject).source for test in binder.reading.tests if test.subject and not test.op
    ]
    lower = [one for one in named if one != ranked.source and ranked.source in layout.above(one)]
    if lower:
        return count_rows(lower[0])
    if ranked.field and not layout.catalog.is_unique(ranked.source, (ranked.field,)):
        return count_rows(ranked.source)
    children = {link.child for link in layout.catalog.children(ranked.source)}
    if len(children) != 1:
        raise Unplaced(word, reason="it does not say what to count")
    return count_rows(children.pop())


def _on_scale(
    binder: Binder, ranking: Ranking, of: Phrase | None, ranked: Target, shape: Shape
) -> tuple[Figure | Target, bool] | None:
    layout, word = binder.layout, ranking.word
    is_dated = word.scale == "age" and not word.targets and layout.dates(ranked.source)
    if word.scale == "date" or is_dated:
        verbs = [test.term for test in shape.tests if test.term.role == "verb"]
        when = (
            ranked
            if layout.is_date(ranked)
            else binder.date(word, ranked.source, verbs) or binder.year_field(word, ranked.source)
        )
        if when:
            binder.note(f"'{word.text}' is by {when.column}.")
        return (when, bool(is_dated)) if when else None
    sold = word.scale in ("quantity", "revenue", "profit")
    own = [one for one in word.targets if one.source in layout.above(ranked.source) or sold]
    is_sale = layout.is_sale(ranked.source) if ranked.is_source else layout.is_sale_key(ranked)
    if word.scale == "size" and is_sale and not own:
        own = list(layout.takings[:1])
    if word.scale == "size" and (layout.is_customer(ranked.source) or not (ranked.is_source or is_sale)):
        return None
    if not own:
        return None
    target = binder.pick(word, own, [ranked.source])
    phrase = stand_in(word, target)
    if not target.is_figure:
        binder.note(f"'{word.text}' is by {target.column}.")
    if _is_row_level(binder, phrase, target, of, ranked, shape):
        repeats = ranked.field and of and not of.owner and not layout.is_unique(ranked)
        if repeats and not target.inverse:
            return _of_rows(binder, replace(ranking, of=of), phrase, target, ranked)
        return target, target.inverse
    return figure(binder, phrase), False


def _is_sold(binder: Binder, ranked: Target) -> bool:
    """Whether this is what is sold, or a kind of it."""
    layout = binder.layout
    above = {one for sale in layout.sales for one in layout.above(sale.source)}
    kinds = {kind for one in above if layout.is_goods(Target(one)) for kind in layout.above(one)}
    is_kind = ranked.source in kinds or "category" in layout.words(ranked)
    return ranked.source in above and (layout.is_goods(ranked) or is_kind)


def _quantity_sold(binder: Binder, word: Term, ranked: Target) -> Figure | None:
    layout = binder.layout
    trades = any(term.role == "verb" and term.meaning == "trade" for term in binder.reading.terms)
    units = [
        one
        for one in layout.lexicon.match(("quantity",))
        if one.cost < PARTIAL and one.field and one.source in layout.lexicon.tables
    ]
    if not trades or not units or not _is_sold(binder, ranked):
        return None
    return figure(binder, stand_in(word, binder.pick(word, units, [ranked.source])))
