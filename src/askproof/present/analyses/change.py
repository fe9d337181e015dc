"""The answer of change: how far a figure moved, and which segments account for it."""

from askproof.present.analyses.sides import gap_words, movement, say_cut, segment_words, side_words
from askproof.present.analyses.writer import Words, Writer


def change(w: Writer) -> None:
    pair, gap, pattern = w.about["pair"], w.summary("change"), w.summary("pattern").value
    parts: dict[str, str | Words] = {
        "figure": w.figure(),
        "value": w.amount(w.summary("after")),
        "other": w.amount(w.summary("before")),
        "after": side_words(w, pair.after),
        "before": side_words(w, pair.before),
    }
    if pair.after.days:
        moved = movement(w, gap, w.summary("percent_change"), w.label)
        w.say(
            "{figure} {was} {value} {after}, {moved} from {other} {before}.",
            "{after}{figure}为{value}，较{before}的{other}{moved}。",
            moved=moved,
            **parts,
        )
    else:
        apart = gap_words(w, gap, w.summary("percent_change"), w.label)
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
    say_cut(w, [pair])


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
        "name": segment_words(w, dimensions, keys[0]),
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
