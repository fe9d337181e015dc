"""The answer of compare."""

from collections.abc import Sequence

from askproof.analyses.measures import Label
from askproof.analyses.sides import Pair
from askproof.present.analyses.sides import gap_words, movement, say_cut, side_words
from askproof.present.analyses.writer import Words, Writer
from askproof.present.chance import gap_verdict

_NAMED_PAIRS = 4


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
            when=side_words(w, w.about["current"]),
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
    say_cut(w, pairs)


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
            side=side_words(w, pairs[at].after),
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
        "after": side_words(w, pair.after),
        "before": side_words(w, pair.before),
    }
    if gap.value is None:
        w.say(
            "{figure} {was} {value} {after}, and {other} {before}.",
            "{after}{figure}为{value}，{before}为{other}。",
            **parts,
        )
        return
    parts["moved"] = movement(w, gap, w.cell(row, "percent_change"), label)
    if pair.after.days is None:
        parts["gap"] = gap_words(w, gap, w.cell(row, "percent_change"), label)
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
        w.say(*gap_verdict(chance))
