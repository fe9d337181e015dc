"""The answer of drivers: the segments whose rate or mean differs most."""

from askproof.present.analyses.sides import segment_words
from askproof.present.analyses.writer import Words, Writer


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
            "name": segment_words(w, *segments[row]),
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
