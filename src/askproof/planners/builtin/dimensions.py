"""What rows are grouped by, listed as, or ranked as."""

from dataclasses import replace
from math import floor, log10

from askproof.catalog.facts.names import says
from askproof.planners.builtin.dates import check_grain, date_of, is_month_name, is_usual_date
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.reading import Dimension, Json
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.search import GUESS, OPEN, PARTIAL, Unreadable
from askproof.planners.builtin.terms import Span, Target, Term, is_plural_noun
from askproof.planners.builtin.values import MAX_CATEGORIES
from askproof.planners.builtin.vocabulary import base, stems, word_list, word_set
from askproof.spec.values import TEMPORAL
from askproof.text.labels import WEEKDAYS

_PARTS = {
    "weekday": "day of week",
    "hour": "hour of day",
    "month_of_year": "month of year",
    "day_of_month": "day of month",
}
_BANDS = 6


def dimension(draft: Draft, term: Term, source: str, said: tuple[Span, ...] = ()) -> Dimension:
    """The members that a term names. A table, or a key of one, is shown by its label."""
    schema, said = draft.schema, said or term.spans
    if term.role == "grain":
        return _period(draft, term, source, said)
    if term.role == "band":
        return _bands(draft, term, said)
    target = term.target
    if term.role == "table":
        return _rows(schema, target, said)
    link = schema.link_of(target)
    is_key_asked = not {"id", "code", "number", "key"}.isdisjoint(stems(term.text))
    if (
        link
        and schema.label(link.parent)
        and not is_key_asked
        and schema.label(link.parent)[0].field not in link.parent_fields
    ):
        return _rows(
            schema,
            Target(link.parent, via=replace(target, cost=0)),
            said,
            "" if len(schema.paths(target.source, link.parent)) == 1 else schema.say(target),
        )
    if schema.type(target) in ("timestamp", "instant") and term.role == "date":
        return _period(draft, Term("grain", meaning="day", of=term), source, said)
    shown = list(schema.label(target.source)) if target.op == "label" else [target]
    if schema.kind(target) == "key" and not is_key_asked:
        shown += _beside(
            schema,
            target,
            ["name", "description"] if schema.has_word(target, "goods") else ["name", "nickname", "title"],
        ) or _name_of(schema, target)
    groups: list[Json] = [{"column": one.column} for one in shown]
    # Two customers may share a name.
    keys = _beside(schema, target, ["id"]) if schema.words(target)[-1:] == ("name",) else []
    # But `event_id` numbers the rows, where `event_name` is their kind.
    keys = [
        one
        for one in keys
        if not schema.is_unique(one)
        or schema.variety(target) > MAX_CATEGORIES
        or schema.nearly_identifies(target)
    ]
    groups += [{"column": one.column, "hidden": True} for one in keys]
    identifies = target.home if not target.via and schema.identifies(target) else None
    key = (keys or [target])[0].column
    return Dimension(
        source=target.home,
        groups=tuple(groups),
        about=target,
        key=key,
        identifies=identifies,
        words=schema.say(target),
        said=said,
    )


def listed(schema: Schema, target: Target, said: tuple[Span, ...] = ()) -> Dimension:
    """A field as it stands."""
    columns = (
        [replace(one, via=target.via) for one in schema.label(target.source)]
        if target.op == "label"
        else [target]
    )
    return Dimension(
        source=target.home,
        groups=tuple({"column": one.column} for one in columns),
        about=target,
        key=target.column,
        words=schema.say(target),
        said=said,
    )


def _beside(schema: Schema, target: Target, endings: list[str]) -> list[Target]:
    """`customer_name` for `customer_id`, and the other way round."""
    stem = " ".join(schema.words(target)[:-1])
    names = [f"{stem} {one}" if one != "description" else one for one in endings]
    found = schema.named(target.source, names) if stem and not target.via else None
    if not found or found.same(target) or schema.link_of(found):
        return []
    # An item's description says nothing of its category's code.
    is_finer = schema.words(found) == ("description",) and schema.variety(found) > 1.5 * schema.variety(
        target
    )
    return [] if is_finer else [found]


def _name_of(schema: Schema, code: Target) -> list[Target]:
    """The name that goes with each value of a code, whatever the two are called."""
    settles = schema.contents.settles
    names = (
        one for one in schema.fields(code.source, "dim") if schema.has_word(one, "labels") and not code.via
    )
    return [one for one in names if not one.same(code) and settles(code, one) and settles(one, code)][:1]


def _rows(schema: Schema, table: Target, said: tuple[Span, ...], words: str = "") -> Dimension:
    labels, key = schema.label(table.source), schema.key(table.source)
    if not labels and key is None:
        return Dimension(
            source=table.home,
            groups=(),
            about=table,
            identifies=table.source,
            words=words or schema.noun(table.source),
            said=said,
        )
    columns = [replace(one, via=table.via).column for one in labels]
    own = replace(key, via=table.via).column if key else columns[0]
    groups: list[Json] = [{"column": one} for one in columns]
    groups += (
        [{"column": own, "hidden": bool(labels) and (key is None or schema.type(key) != "text")}]
        if own not in columns
        else []
    )
    return Dimension(
        source=table.home,
        groups=tuple(groups),
        about=table,
        key=own,
        identifies=table.source,
        words=words or schema.noun(table.source),
        said=said,
    )


def _period(draft: Draft, term: Term, source: str, said: tuple[Span, ...]) -> Dimension:
    schema, grain = draft.schema, term.meaning
    if grain == "decade":
        about = date_of(draft, source, term.of)
        year = (
            about.column
            if schema.kind(about) == "year"
            else {"function": "year_number", "of": [about.column]}
        )
        group: Json = {"column": year, "bucket_size": 10, "name": "decade"}
        words = "decade" if is_usual_date(draft, about) else f"decade of {schema.say(about)}"
        return Dimension(source=about.home, groups=(group,), about=about, grain=grain, words=words, said=said)
    if not term.of and (own := _own_part(draft, grain, source)):
        return replace(listed(schema, own, said), words=_PARTS[grain])
    clocks = schema.contents.clocks(source) if grain == "hour" else []
    about = clocks[0] if clocks and not term.of else date_of(draft, source, term.of)
    if grain == "hour" and schema.type(about) == "date":
        raise Unreadable(f"{schema.say(about)} has no time of day")
    group = {"column": about.column, "part" if grain in _PARTS else "grain": grain}
    if schema.time.finest(about) == "year" and grain != "year":
        raise Unreadable(f"{schema.say(about)} holds only years")
    check_grain(draft, about, grain)
    # Weekly figures keep their own dates, which may be the weeks' ends.
    if grain == "week" == schema.contents.grain(about.source) and schema.type(about) == "date":
        group = {"column": about.column} if is_usual_date(draft, about) else group
    if schema.time.finest(about) == "year" and schema.type(about) not in TEMPORAL:
        group = {"column": about.column}
    if is_month_name(draft, about):
        if grain not in ("month", "month_of_year"):
            raise Unreadable(f"{schema.say(about)} holds only the names of months")
        group = {"column": about.column}
    words = _PARTS.get(grain, grain)
    words += "" if is_usual_date(draft, about) or clocks else f" of {schema.say(about)}"
    groups = (group, _weekday_names(about)) if grain == "weekday" else (group,)
    return Dimension(source=about.home, groups=groups, about=about, grain=grain, words=words, said=said)


def _own_part(draft: Draft, grain: str, source: str) -> Target | None:
    """A field that holds the day of the week or the hour, where no date gives it."""
    contents, dates = draft.schema.contents, draft.schema.time.dates(source)
    if grain == "weekday" and not dates and (found := contents.weekdays(source)):
        return found[0]
    hours = contents.hours(source) if grain == "hour" else None
    return hours if hours and contents.is_whole(hours) else None


def _weekday_names(about: Target) -> Json:
    day = {"function": "weekday", "of": [about.column]}
    cases = [
        {"when": {"conditions": [{"column": day, "value": number}]}, "then": {"text": name}}
        for number, name in enumerate(WEEKDAYS, 1)
    ]
    return {"column": {"case": cases}, "name": "day"}


def _bands(draft: Draft, term: Term, said: tuple[Span, ...]) -> Dimension:
    if term.of is None:
        raise Unreadable("it does not say what to put in bands")
    schema, target = draft.schema, term.of.target
    if target.field is None:
        raise Unreadable("only a field can be put in bands")
    # An "occupation group" is a kind, though some code stands for the occupation.
    draft.path.pay(GUESS * (target.cost >= PARTIAL and schema.kind(target) == "number"))
    size = term.number
    if size is None and "age" in schema.words(target):
        size = 10
    elif size is None:
        profile = schema.probe.profile(target.source, target.field)
        width = float((profile.high or 0) - (profile.low or 0)) / _BANDS or 1
        step = 10 ** floor(log10(width))
        size = next(one * step for one in (1, 2, 5, 10) if one * step >= width)
    group = {"column": target.column, "bucket_size": size}
    return Dimension(
        source=target.home,
        groups=(group,),
        about=target,
        words=f"{schema.say(target)} in bands of {size:g}",
        said=said,
    )


def categories(draft: Draft, source: str) -> list[Target]:
    """The fields that a figure of a source might be broken down by, likeliest first."""
    schema = draft.schema
    owners = sorted(schema.above(source), key=lambda one: (schema.distance(source, one), one))[:5]
    found = [
        one
        for owner in owners
        for one in schema.fields(owner)[:40]
        if schema.role(one) == "dim" and not schema.link_of(one)
    ]
    found = [one for one in found if schema.kind(one) == "text" and schema.variety(one) > 1] + [
        one for one in found if schema.kind(one) == "key" and not schema.identifies(one)
    ]
    usual = word_list("categories")
    used = [one.target for one in draft.names if one.role == "value"]

    def rank(one: Target) -> tuple[bool, bool]:
        is_name = schema.words(one)[-1] in ("name", "title") or "name" in schema.words(one)[:1]
        return schema.contents.variety(one) > 60 and not is_name, schema.words(one)[-1] not in usual

    return sorted((one for one in found if not any(map(one.same, used))), key=rank)


def unnamed(draft: Draft, source: str, asks: Term | None) -> Term:
    """What "who", "where", "when" or an unknown noun asks for."""
    schema, kind = draft.schema, asks.meaning if asks else ""
    if not kind and draft.first("rank") and any(one.text.lower() == "people" for one in draft.names):
        kind = "who"
    spans = asks.spans if asks else ()
    if kind == "when":
        about = date_of(draft, source)
        own = "year" if schema.time.finest(about) == "year" else schema.contents.grain(source)
        grains = [own] if own else ["day", "month", "year"]
        return Term("grain", spans, draft.path.choose((at / 20, one) for at, one in enumerate(grains)))
    tables = [Target(one) for one in sorted(schema.above(source)) if schema.label(one)]
    options = [
        *tables,
        *(
            one
            for one in categories(draft, source)
            if not any(one.same(label) for table in tables for label in schema.label(table.source))
        ),
    ]
    fitting = [
        one
        for one in options
        if (kind in ("who", "where") and schema.has_word(one, "people" if kind == "who" else "places"))
        or (kind == "who" and not one.field and schema.is_people(one.source))
    ]
    # "The top 3 dairy products", where Dairy Products is a category.
    nouns = {stems(one.text)[-1:] for one in draft.names if one.role == "value" and " " in one.text}
    fitting += [one for one in tables if not kind and schema.words(one)[-1:] in nouns]
    if kind == "who":
        # Who "charged us" is outside the firm.
        is_ours = any(one.lower in ("we", "us") for one in draft.scan.tokens)
        ends = ("name", *("supplier", "vendor") * is_ours)
        others = (one for one in options if one not in fitting and schema.words(one)[-1] in ends)
        # A `stage_name` is nobody's.
        fitting += [
            one for one in others if not any(schema.has_word(one, kind) for kind in ("states", "categories"))
        ]
    verbs = {base(word) for one in draft.names if one.role in ("verb", "event") for word in stems(one.text)}
    done = [
        one
        for one in (options if kind == "who" else (*tables, *fitting))
        if any(word[:5] == verb[:5] for word in map(base, schema.words(one)) for verb in verbs)
        and (one in (*tables, *fitting) or schema.words(one)[-1].endswith(("er", "or", "by")))
    ]
    if kind == "who" and any(one.text.lower() in word_set("keeping") for one in draft.names):
        keepers = [one for one in schema.fields(source, "dim") if schema.has_word(one, "keepers")]
        done = done or keepers or [one for one in options if one.field and schema.has_word(one, "keepers")]
    fitting = list(dict.fromkeys(done)) or fitting
    if draft.verb("buy", "spend"):
        is_ours = kind == "who" and any(one.lower == "we" for one in draft.scan.tokens)
        sellers = [
            one for one in options if is_ours and says(" ".join(schema.words(one)), "suppliers", "payees")
        ]
        fitting = sellers[:1] or [one for one in fitting if schema.has_word(one, "customers")] or fitting
    if (
        kind == "who" or (draft.first("list") and not draft.first("unknown", "rank", "by", "each", "per"))
    ) and not fitting:
        fitting = [one for one in tables if one.source == source] or options[:1] * (len(options) == 1)
    fitting = [one for one in fitting if not (one.field and _beside(schema, one, ["name"]))]
    # "Who earns most" is one of the people themselves, and not their manager.
    fitting = [one for one in fitting if one == Target(source) and kind == "who"] or fitting
    # An account with a name may be "who" as well as its manager is.
    if kind == "who" and fitting and not done and Target(source) in tables and draft.first("rank"):
        fitting = list(dict.fromkeys([*fitting, Target(source)]))
    # "The top 10 balances" are single rows.
    rank = draft.first("rank")
    if not fitting and not kind and rank and rank.number and rank.parts[0].role == "num":
        named = tables[:1] if not schema.key(source) and not schema.label(source) else []
        fitting = [*named, Target(source)] * is_plural_noun(rank.parts[0])
    sure = [one.plus(0.01 * at) for at, one in enumerate(fitting)]
    if not fitting and rank:
        is_of_rows = Target(source) in tables or (rank.parts[0].role == "num" or rank.targets)
        sure = [Target(source, cost=OPEN if kind != "where" and Target(source) in tables else GUESS)] * bool(
            is_of_rows
        )
    target = draft.pick(
        [
            *sure,
            *(
                one.plus(0.3 * bool(sure))
                for one in draft.guessed(one for one in options if one not in fitting)
            ),
        ],
        "it does not say what to group by",
    )
    if target.cost < GUESS:
        for event in draft.all("event"):
            if base(stems(event.text)[0]) in map(base, schema.words(target)):
                spans += event.spans
                draft.swap(event)
    return Term(schema.role(target), spans, targets=(target,))
