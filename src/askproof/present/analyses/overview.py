"""The answer of overview."""

from askproof.present.analyses.writer import Words, Writer
from askproof.text.labels import source_words, spoken

_NAMED = 6


def overview(w: Writer) -> None:
    sources = range(len(w.tables["sources"].rows))
    several = len(sources) > 1

    def of_source(row: int, column: str) -> str:
        return str(w.cell(row, column, "sources").value)

    def place(source: str) -> str:
        return w.pick(f" in {source_words(source)}", f"（{source}）") if several else ""

    first, last = (w.cell(0, key, "sources").value for key in ("first", "last"))
    dates: Words = []
    if first is not None:
        ends = [str(one.year) if w.about["gap_grains"][0] == "year" else w.day(one) for one in (first, last)]
        dates = w.words(", from {first} to {last}", "，时间从{first}到{last}", first=ends[0], last=ends[1])
    main, noun = source_words(of_source(0, "source")), of_source(0, "row")
    w.say(
        "There are {rows} {noun}{place}, with {fields} fields{dates}.",
        "{source}有{rows}行、{fields}个字段{dates}。",
        source=main,
        place="" if main.endswith(noun) else f" in {main}",
        rows=w.count(w.cell(0, "rows", "sources")),
        noun=noun,
        fields=w.count(w.cell(0, "fields", "sources")),
        dates=dates,
    )
    if several:
        sizes = [
            w.words(
                "{source} ({rows} rows)",
                "{source}（{rows}行）",
                source=source_words(of_source(row, "source")),
                rows=w.count(w.cell(row, "rows", "sources")),
            )
            for row in sources[1 : _NAMED + 1]
        ]
        w.say(
            "The data also has {others}.",
            "另有{others}。",
            others=w.listed(sizes + [w.pick("more", "等")] * (len(sources) > _NAMED + 1)),
        )
    figures = [
        w.words(
            "{figure}{place} {value}",
            "{figure}{place}{value}",
            figure=w.figure(one.label).removeprefix("the "),
            place=place(source) * (source not in (of_source(0, "source"), one.measure.label.name)),
            value=w.amount(w.cell(row, "value", "figures"), one.label),
        )
        for row, one in enumerate(w.about["figures"][:_NAMED])
        if (source := w.cell(row, "source", "figures").value)
    ]
    if figures:
        w.say(
            "Main figures: {figures}.",
            "主要指标：{figures}。",
            figures=w.listed(figures, long=True),
        )
    gaps = sorted(
        (row for row in range(len(w.report.table.rows)) if w.cell(row, "missing").value),
        key=lambda row: -w.cell(row, "missing_share").value,
    )
    missing = [
        w.words(
            "{field}{place} ({count} rows, {share})",
            "{field}{place}（{count}行，{share}）",
            field=spoken(w.cell(row, "field").value),
            place=place(w.cell(row, "source").value),
            count=w.count(w.cell(row, "missing")),
            share=w.percent(w.cell(row, "missing_share")),
        )
        for row in gaps[:3]
    ]
    if len(gaps) > 3:
        w.say(
            "Values are missing in {count} fields, most of all {fields}.",
            "{count}个字段有缺失值，最多的是{fields}。",
            count=w.count(w.summary("fields_with_gaps")),
            fields=w.listed(missing),
        )
    elif gaps:
        w.say("Values are missing in {fields}.", "有缺失值的是{fields}。", fields=w.listed(missing))
    else:
        w.say("No values are missing.", "没有缺失值。")
    copies = [
        w.words(
            "{count}{place}", "{count}行{place}", count=w.count(count), place=place(of_source(row, "source"))
        )
        for row in sources
        if (count := w.cell(row, "duplicate_rows", "sources")).value
    ]
    if copies:
        w.say(
            "Rows that repeat another exactly: {copies}.",
            "完全重复的记录有{copies}。",
            copies=w.listed(copies),
        )
    else:
        w.say("There are no duplicate rows.", "没有重复的记录。")
    if (empty := w.cell(0, "empty_periods", "sources")).value:
        w.say(
            "There are no rows for {count} {units} in between.",
            "其间有{count}{units}没有数据。",
            count=w.count(empty),
            units=w.unit(w.about["gap_grains"][0], empty.value),
        )
    if questions := [f"“{row[0]}”" for row in w.tables["questions"].rows]:
        w.say(
            "You could ask next: {questions}.",
            "接下来可以问：{questions}。",
            questions=w.listed(questions, long=True),
        )
