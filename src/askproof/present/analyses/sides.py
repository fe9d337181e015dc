"""The words that compare, change and drivers share: a side, a segment, and the gap between two figures."""

from collections.abc import Sequence

from askproof.analyses.cube import Dimension
from askproof.analyses.drivers import Band
from askproof.analyses.measures import Label
from askproof.analyses.sides import Pair, Side
from askproof.present.analyses.writer import Number, Words, Writer, digits
from askproof.spec.display import is_label_name
from askproof.spec.values import Row, Value


def side_words(w: Writer, side: Side) -> str:
    """A side with its preposition."""
    if side.days:
        return w.when(side.days)
    if side.value is None:
        return w.pick("for all others", "其余")
    field = w.subject.meaning.group_names(w.subject.request.query.groups[0])[1]
    name = _named(w, field, side.value) if _needs_field(side.value) else w.value(side.value)
    return w.pick(f"for {name}", name)


def _needs_field(value: Value) -> bool:
    """ "West" speaks for itself. "Yes", "3" and "B" do not."""
    return (
        not isinstance(value, str)
        or len(value) < 3
        or value.lower() in ("yes", "true", "false", "other", "none")
        or value[0].isdigit()
    )


def _named(w: Writer, field: str, value: Value) -> str:
    if isinstance(value, Band):
        low, high = (
            None if one is None else digits(one, 6).rstrip("0") if one % 1 else digits(one, 0)
            for one in (value.low, value.high)
        )
        if is_label_name(field):
            low, high = (one and one.replace(",", "") for one in (low, high))
        if low is None or high is None:
            return (
                w.pick(f"{field} under {high}", f"{field}低于{high}")
                if low is None
                else w.pick(f"{field} of {low} or more", f"{field}不低于{low}")
            )
        return w.pick(f"{field} from {low} to under {high}", f"{field}在{low}至{high}之间")
    if value is None:
        return w.pick(f"a blank {field}", f"{field}为空")
    if isinstance(value, int) and not isinstance(value, bool):
        return w.pick(f"{field} {value}", f"{field}为{value}")
    if _needs_field(value):
        return w.pick(f"{field} “{w.value(value)}”", f"{field}为“{w.value(value)}”")
    return w.pick(f"{w.value(value)} ({field})", f"{w.value(value)}（{field}）")


def segment_words(w: Writer, dimensions: Sequence[Dimension], key: Row) -> str:
    names = (_named(w, one.label, value) for one, value in zip(dimensions, key, strict=True))
    return w.pick(" with ", "且").join(names)


def movement(w: Writer, gap: Number, growth: Number, label: Label) -> Words:
    """ "up 120 (4%)". A percent of a percent would only confuse."""
    if not gap.value:
        return w.words("unchanged", "持平")
    way = w.pick("up", "增加") if gap.value > 0 else w.pick("down", "减少")
    size = w.amount(gap, label, gap=True)
    if label.percent or growth.value is None:
        return w.words("{way} {size}", "{way}{size}", way=way, size=size)
    return w.words(
        "{way} {size} ({part})",
        "{way}{size}（{part}）",
        way=way,
        size=size,
        part=w.percent(growth, size=True),
    )


def say_cut(w: Writer, pairs: Sequence[Pair]) -> None:
    if cut := next((one.cut for one in pairs if one.cut), None):
        w.say(
            "The data does not cover all of both periods, so only the days that it holds are compared.",
            "数据未完整覆盖两个期间，因此只比较有数据的日期。",
        ) if cut == pairs[0].after.days else w.say(
            "The data covers only part of {period}, so like days are compared.",
            "数据只覆盖{period}的一部分，因此按相同天数比较。",
            period=w.period(cut),
        )


def gap_words(w: Writer, gap: Number, growth: Number, label: Label) -> Words:
    if not gap.value:
        return w.words("the same", "两者相同")
    way = w.pick("higher", "高") if gap.value > 0 else w.pick("lower", "低")
    part = (
        []
        if label.percent or growth.value is None
        else w.words(" ({part})", "（{part}）", part=w.percent(growth, size=True))
    )
    return w.words(
        "{size}{part} {way}", "{way}{size}{part}", size=w.amount(gap, label, gap=True), part=part, way=way
    )
