"""The answers of cohorts, concentration and basket."""

from askproof.present.analyses.writer import Words, Writer
from askproof.text.labels import source_words


def cohorts(w: Writer) -> None:
    grain, noun, finished = w.about["grain"], w.about["noun"], w.about["finished"]
    start = w.pick("they joined", "加入") if w.about["by_signup"] else w.pick("their first", "首次活跃")
    first, *later = ((age, w.summary(f"retention_{age}")) for age in (1, 3, 6, 12))
    if first[1].value is not None:
        more = [
            w.words(
                "{share} after {age} {units}",
                "{age}{units}后为{share}",
                share=w.percent(share),
                age=str(age),
                units=w.unit(grain, age),
            )
            for age, share in later
            if share.value is not None
        ]
        w.say(
            "{share} of {noun} were active in the {unit} after {start}{more}.",
            "{share}的{noun}在{start}后的下一{unit}仍然活跃{more}。",
            share=w.percent(first[1]),
            noun=noun,
            unit=w.unit(grain),
            start=start,
            more=w.words("; then {items}", "；{items}", items=w.listed(more)) if more else "",
        )
    w.say(
        "Of {members} {noun}, {returned} ({share}) came back in a later {unit}.",
        "在{members}个{noun}中，有{returned}个（{share}）之后再次活跃。",
        members=w.count(w.summary("members")),
        noun=noun,
        returned=w.count(w.summary("returned")),
        share=w.percent(w.summary("returned_share")),
        unit=w.unit(grain),
    )
    if finished > 1:
        w.say(
            "{when}, the {noun} were {new} new and {repeat} repeat; {lapsed} from the {unit} before had lapsed.",
            "{when}，新增{new}个，回头{repeat}个，较上期流失{lapsed}个。",
            when=w.when(w.about["periods"][finished - 1]),
            noun=noun,
            unit=w.unit(grain),
            **{key: w.count(w.cell(finished - 1, key, "flow")) for key in ("new", "repeat", "lapsed")},
        )
    w.say(
        "Active means appearing in {source} in that {unit}.",
        "活跃是指当期在{source}中有记录。",
        source=source_words(w.subject.source),
        unit=w.unit(grain),
    )
    if finished < len(w.about["periods"]):
        w.say(
            "{period} is unfinished, and its cells are marked.",
            "{period}尚未结束，相应单元格已标出。",
            period=w.period(w.about["periods"][-1]),
        )


def concentration(w: Writer) -> None:
    count = w.count(w.summary("top_members"))
    parts: dict[str, str | Words] = {
        "noun": w.about["noun"],
        "figure": w.figure(),
        "members": w.count(w.summary("members")),
        "share": w.percent(w.summary("top_share")),
        "value": w.amount(w.summary("top_value")),
        "total": w.amount(w.summary("total")),
    }
    # 3 of 12 are not "the top 20%".
    rounding = w.summary("top_members").value / w.summary("members").value - w.summary("top_fraction").value
    if w.subject.request.limit or w.summary("members").value < 10 or rounding > 0.01:
        w.say(
            "The top {count} of {members} {noun} hold {share} of {figure} ({value} of {total}).",
            "{members}个{noun}中，前{count}个占{figure}的{share}（{value}，总计{total}）。",
            count=count,
            **parts,
        )
    else:
        w.say(
            "The top {part} of {noun} ({count} of {members}) hold {share} of {figure} ({value} of {total}).",
            "前{part}的{noun}（{members}个中的{count}个）占{figure}的{share}（{value}，总计{total}）。",
            part=w.percent(w.summary("top_fraction")),
            count=count,
            **parts,
        )
    w.say(
        "The largest is {name}, with {share}, and it takes {most} ({part}) to reach 80%.",
        "最大的是{name}，占{share}；前{most}个（{part}）合计达到80%。",
        name=w.value(w.cell(0, "member").value),
        share=w.percent(w.cell(0, "share")),
        most=w.count(w.summary("members_for_80_percent")),
        part=w.percent(w.summary("fraction_for_80_percent")),
    )
    if w.summary("negative_members").value:
        w.say(
            "The total is net of {count} with a negative figure.",
            "总计已扣除{count}个负值。",
            count=w.count(w.summary("negative_members")),
        )
    if w.summary("unassigned").value:
        w.say(
            "A further {value} belongs to none of them, and is left out.",
            "另有{value}无法归属，未计入。",
            value=w.amount(w.summary("unassigned")),
        )


def basket(w: Writer) -> None:
    noun, total = w.about["noun"], w.count(w.summary("baskets"))
    if not w.report.table.rows:
        w.say(
            "None of the {total} {noun} holds two different items.",
            "{total}个{noun}中，没有同时包含两种商品的。",
            total=total,
            noun=noun,
        )
        return

    def pair(row: int) -> dict[str, str | Words]:
        names = {key: w.value(w.cell(row, key).value) for key in ("item", "with_item")}
        return {**names, "count": w.count(w.cell(row, "baskets"))}

    w.say(
        "{item} and {with_item} go together most often: {count} of {total} {noun} ({support}).",
        "最常一起出现的是{item}和{with_item}：{total}个{noun}中有{count}个（{support}）。",
        total=total,
        noun=noun,
        support=w.percent(w.cell(0, "support")),
        **pair(0),
    )
    w.say(
        "Of the {noun} with {item}, {confidence} also have {with_item}, which is {lift} times the usual rate.",
        "含{item}的{noun}中，{confidence}也含{with_item}，是通常水平的{lift}倍。",
        noun=noun,
        confidence=w.percent(w.cell(0, "confidence")),
        lift=w.plain(w.cell(0, "lift")),
        **pair(0),
    )
    if w.cell(0, "lift").value <= 1:
        w.say("So they meet often only because each is popular.", "可见两者常一起出现，只是因为各自都常见。")
    rows = range(1, min(3, len(w.report.table.rows)))
    if others := [
        w.words("{item} with {with_item} ({count})", "{item}和{with_item}（{count}）", **pair(row))
        for row in rows
    ]:
        w.say("Next are {others}.", "其次是{others}。", others=w.listed(others))
    if w.cell(0, "baskets").value < 10:
        w.say("With counts this small, the pairs could be chance.", "次数很少，这些组合可能只是巧合。")
