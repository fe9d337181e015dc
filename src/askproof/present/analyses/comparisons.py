"""The answers of compare, change and drivers."""

from collections.abc import Sequence

from askproof.analyses.cube import Dimension
from askproof.analyses.drivers import Band
from askproof.analyses.measures import Label
from askproof.analyses.sides import Pair, Side
from askproof.present.analyses.writer import Number, Words, Writer, digits
from askproof.spec.display import is_label_name
from askproof.spec.values import Row, Value

_NOISE = 0.05
_NAMED_PAIRS = 4


def _side(w: Writer, side: Side) -> str:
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


def _segment(w: Writer, dimensions: Sequence[Dimension], key: Row) -> str:
    names = (_named(w, one.label, value) for one, value in zip(dimensions, key, strict=True))
    return w.pick(" with ", "且").join(names)


def _moved(w: Writer, gap: Number, growth: Number, label: Label) -> Words:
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


def _say_cut(w: Writer, pairs: Sequence[Pair]) -> None:
    if cut := next((one.cut for one in pairs if one.cut), None):
        w.say(
            "The data does not cover all of both periods, so only the days that it holds are compared.",
            "数据未完整覆盖两个期间，因此只比较有数据的日期。",
        ) if cut == pairs[0].after.days else w.say(
            "The data covers only part of {period}, so like days are compared.",
            "数据只覆盖{period}的一部分，因此按相同天数比较。",
            period=w.period(cut),
        )


def compare(w: Writer) -> None:
    pairs, measures = w.about["pairs"], w.subject.measures
    if not pairs:
        figures = (
            w.words(
                "{figure} came to {value}",
                "{figure}为{value}",
                figure=w.figure(one.label),
                value=w.amount(w.cell(at, "value"), one.label),
            )
            for at, one in enumerate(measures)
        )
        w.say(
            "{when}, {figures}.",
            "{when}，{figures}。",
            when=_side(w, w.about["current"]),
            figures=w.listed(figures),
        )
        w.say("The data holds no earlier period to compare with.", "数据中没有可供比较的更早期间。")
        return
    for at, measure in enumerate(measures):
        if len(pairs) > 1 and pairs[0].before.value is None and not pairs[0].before.days:
            _say_each(w, pairs, at * len(pairs), measure.label)
            continue
        for index, pair in enumerate(pairs[: _NAMED_PAIRS if at == 0 else 1]):
            repeats = index > 0 and pair.after == pairs[0].after
            _say_comparison(w, at * len(pairs) + index, pair, measure.label, brief=at > 0, repeats=repeats)
    if w.about["grouped"]:
        rows = range(len(measures) * len(pairs), len(w.report.table.rows), len(measures) * len(pairs))
        moved = sorted(
            (at for at in rows if w.cell(at, "difference").value),
            key=lambda at: -abs(w.cell(at, "difference").value),
        )
        moves = [
            w.words(
                "{name} ({gap})",
                "{name}（{gap}）",
                name=w.value(w.cell(at, "group").value),
                gap=w.amount(w.cell(at, "difference"), gap=True, signed=True),
            )
            for at in moved[:3]
        ]
        if moves:
            w.say(
                "The largest moves in {figure} were {moves}.",
                "{figure}变化最大的是{moves}。",
                figure=w.figure(),
                moves=w.listed(moves),
            )
    _say_cut(w, pairs)


def _say_each(w: Writer, pairs: Sequence[Pair], start: int, label: Label) -> None:
    """Many segments, highest first. Each one's comparison with the rest is in the table."""
    places = (
        [*range(len(pairs))] if len(pairs) <= _NAMED_PAIRS + 1 else [*range(_NAMED_PAIRS), len(pairs) - 1]
    )
    items = [
        w.words(
            "{value} {side}",
            "{side}为{value}",
            value=w.amount(w.cell(start + at, "value"), label),
            side=_side(w, pairs[at].after),
        )
        for at in places
    ]
    if len(places) < len(pairs):
        items[-1] = w.words("down to {item}", "直至{item}", item=items[-1])
    w.say(
        "{figure} {is_} {items}.",
        "{figure}：{items}。",
        figure=w.figure(label),
        is_=w.be(label, past=False),
        items=w.listed(items),
    )


def _say_comparison(w: Writer, row: int, pair: Pair, label: Label, *, brief: bool, repeats: bool) -> None:
    gap, chance = w.cell(row, "difference"), w.cell(row, "p_value").value
    parts: dict[str, str | Words] = {
        "figure": w.figure(label),
        "was": w.be(label),
        "is_": w.be(label, past=False),
        "value": w.amount(w.cell(row, "value"), label),
        "other": w.amount(w.cell(row, "against_value"), label),
        "after": _side(w, pair.after),
        "before": _side(w, pair.before),
    }
    if gap.value is None:
        w.say(
            "{figure} {was} {value} {after}, and {other} {before}.",
            "{after}{figure}为{value}，{before}为{other}。",
            **parts,
        )
        return
    parts["moved"] = _moved(w, gap, w.cell(row, "percent_change"), label)
    if pair.after.days is None:
        parts["gap"] = _gap(w, gap, w.cell(row, "percent_change"), label)
        w.say(
            "{figure} {is_} {value} {after} and {other} {before}: {gap}.",
            "{after}的{figure}为{value}，{before}为{other}，{gap}。",
            **parts,
        )
    elif brief:
        w.say("{figure} {was} {value}, {moved}.", "{figure}为{value}，{moved}。", **parts)
    elif repeats:
        w.say(
            "That is {moved} on a year earlier ({other}).",
            "去年同期为{other}，同比{moved}。",
            **parts,
        )
    else:
        w.say(
            "{figure} {was} {value} {after}, {moved} from {other} {before}.",
            "{after}{figure}为{value}，较{before}的{other}{moved}。",
            **parts,
        )
    if chance is not None and gap.value and not brief and not repeats:
        if chance < _NOISE:
            w.say("The gap is more than chance would explain.", "这一差距超出了随机波动的范围。")
        else:
            w.say("A gap this size could be chance.", "这一差距可能只是随机波动。")


def _gap(w: Writer, gap: Number, growth: Number, label: Label) -> Words:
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


def change(w: Writer) -> None:
    pair, gap, pattern = w.about["pair"], w.summary("change"), w.summary("pattern").value
    parts: dict[str, str | Words] = {
        "figure": w.figure(),
        "value": w.amount(w.summary("after")),
        "other": w.amount(w.summary("before")),
        "after": _side(w, pair.after),
        "before": _side(w, pair.before),
    }
    if pair.after.days:
        moved = _moved(w, gap, w.summary("percent_change"), w.label)
        w.say(
            "{figure} {was} {value} {after}, {moved} from {other} {before}.",
            "{after}{figure}为{value}，较{before}的{other}{moved}。",
            moved=moved,
            **parts,
        )
    else:
        apart = _gap(w, gap, w.summary("percent_change"), w.label)
        w.say(
            "{figure} {is_} {value} {after} and {other} {before}: {gap}.",
            "{after}的{figure}为{value}，{before}为{other}，{gap}。",
            gap=apart,
            **parts,
        )
    if pattern == "unsplit":
        w.say("No field breaks it down into parts that add up to it.", "没有字段能把它拆成可相加的部分。")
    elif gap.value:
        _say_segments(w, pattern, over_time=bool(pair.after.days))
        _say_effects(w)
    _say_cut(w, [pair])


def _say_segments(w: Writer, pattern: str, *, over_time: bool) -> None:
    dimensions, keys = w.about["dimensions"], w.about["keys"]

    def part(row: int) -> Words:
        status = w.cell(row, "status").value if over_time else None
        remark = {"new": w.pick(", new", "，新增"), "vanished": w.pick(", gone", "，已消失")}.get(
            str(status), ""
        )
        name = " / ".join(map(w.value, keys[row]))
        return w.words(
            "{name} ({gap}{remark})",
            "{name}（{gap}{remark}）",
            name=name,
            gap=w.amount(w.cell(row, "contribution"), gap=True, signed=True),
            remark=remark,
        )

    field = w.listed(one.label for one in dimensions)
    rows = sorted(range(len(keys)), key=lambda row: -abs(w.cell(row, "contribution").value))
    rows = [row for row in rows if w.cell(row, "contribution").value]
    if pattern == "even":
        w.say(
            "It is spread evenly: no segment moved much more than its size would suggest.",
            "变化分布均匀：没有哪个部分的变动明显超出其规模。",
        )
        w.say(
            "By {field}, the largest parts are {parts}.",
            "按{field}看，最大的部分是{parts}。",
            field=field,
            parts=w.listed(map(part, rows[:3])),
        )
        return
    share, noun = w.cell(0, "share_of_change"), "change" if over_time else "gap"
    parts: dict[str, str | Words] = {
        "name": _segment(w, dimensions, keys[0]),
        "gap": w.amount(w.cell(0, "contribution"), gap=True, signed=True),
        "share": w.words("{share} of the net {noun}", "占净变化的{share}", noun=noun, share=w.percent(share))
        if 0 < share.value <= 1
        else w.words("more than the whole {noun}", "超过全部净变化", noun=noun)
        if share.value > 1
        else w.words("against the overall change", "与整体变化方向相反"),
        "before": w.amount(w.cell(0, "before")),
        "after": w.amount(w.cell(0, "after")),
        "rest": w.amount(w.summary("rest_change"), gap=True, signed=True),
    }
    if pattern == "concentrated":
        w.say(
            "{name} stands out: it accounts for {gap}, {share}.",
            "最突出的是{name}：贡献了{gap}，{share}。",
            **parts,
        )
    else:
        w.say(
            "{name} accounts for {gap}, {share}, but no segment stands out clearly from the usual variation.",
            "{name}贡献了{gap}，{share}，但没有哪个部分明显超出正常波动。",
            **parts,
        )
    if over_time and w.cell(0, "before").value is not None and w.cell(0, "after").value is not None:
        w.say(
            "It went from {before} to {after}; the rest account for {rest}.",
            "它从{before}变为{after}，其余合计贡献{rest}。",
            **parts,
        )
    if others := [row for row in rows if row][:3]:
        w.say(
            "The other large moves by {field} are {parts}.",
            "按{field}看，其他较大的变动是{parts}。",
            field=field,
            parts=w.listed(map(part, others)),
        )


def _say_effects(w: Writer) -> None:
    effects = {
        key: w.amount(w.summary(f"{key}_effect"), gap=True, signed=True)
        for key in ("price", "volume", "rate", "mix")
        if f"{key}_effect" in w.report.summary
    }
    if "price" in effects:
        w.say(
            "Volume accounts for {volume}, prices for {price} and the mix of products for {mix}.",
            "其中销量影响{volume}，价格影响{price}，产品结构影响{mix}。",
            **effects,
        )
    elif effects:
        w.say(
            "Changes within segments account for {rate}, and the shift between them for {mix}.",
            "其中各部分自身变化贡献{rate}，结构变化贡献{mix}。",
            **effects,
        )


def drivers(w: Writer) -> None:
    segments, noun = w.about["segments"], w.subject.meaning.rows
    whole: dict[str, str | Words] = {
        "figure": w.figure(),
        "overall": w.amount(w.summary("overall")),
        "rows": w.count(w.summary("rows")),
    }
    if not segments:
        w.say(
            "Nothing stands out: {figure} is {overall} over {rows} {noun}, "
            "and no segment of the {fields} fields searched differs by more than chance.",
            "没有发现明显的因素：{rows}条记录的{figure}为{overall}，在所查的{fields}个字段中，各组差异都未超出随机波动。",
            noun=noun,
            fields=w.count(w.summary("fields_searched")),
            **whole,
        )
    # No field is named twice, so that each segment says something new.
    firsts: list[int] = []
    for row, (dimensions, _) in enumerate(segments):
        if not any(set(dimensions) & set(segments[one][0]) for one in firsts):
            firsts.append(row)
    described: list[dict[str, str | Words]] = [
        {
            "name": _segment(w, *segments[row]),
            "value": w.amount(w.cell(row, "value")),
            "rest": w.amount(w.cell(row, "rest_value")),
            "size": w.count(w.cell(row, "rows")),
        }
        for row in firsts[:4]
    ]
    if described:
        w.say(
            "{figure} differs most for {name}: {value} across {size} {noun}, "
            "against {rest} for the rest and {overall} overall.",
            "{figure}差异最大的是{name}：{size}条记录为{value}，其余为{rest}，整体为{overall}。",
            noun=noun,
            **whole,
            **described[0],
        )
        if others := [
            w.words("{name}, at {value} against {rest}", "{name}为{value}，其余为{rest}", **one)
            for one in described[1:]
        ]:
            w.say("It also differs for {others}.", "其次是{others}。", others=w.listed(others, long=True))
        w.say("These are associations: they do not show what causes it.", "这些只是相关关系，不能说明因果。")
    if twins := [one.label for one in w.about["twins"]]:
        w.say(
            "Left out, as saying the same thing: {fields}.",
            "{fields}与结果含义相同，未计入。",
            fields=w.listed(twins),
        )
