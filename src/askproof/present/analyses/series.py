"""The answers of trend, anomalies and forecast."""

from askproof.analyses.timeline import Days
from askproof.present.analyses.writer import Words, Writer


def _point(w: Writer, row: int, table: str = "rows") -> Words:
    value, when = w.amount(w.cell(row, "value", table)), w.when(w.about["series"].periods[row])
    return w.words("{value} {when}", "{when}的{value}", value=value, when=when)


def _say_partial(w: Writer) -> None:
    if partial := w.about["series"].partial:
        w.say(
            "{period} is left out, as the data covers only part of it.",
            "{period}的数据不完整，未计入。",
            period=w.period(partial),
        )


def trend(w: Writer) -> None:
    series, direction = w.about["series"], w.summary("direction").value
    ways = {
        "up": w.pick("going up", "上升"),
        "down": w.pick("going down", "下降"),
        "flat": w.pick("level", "持平"),
    }
    parts: dict[str, str | Words] = {
        "figure": w.figure(),
        "span": w.when(series.span).replace("for ", "from ", 1),
        "unit": w.unit(series.grain),
    }
    if direction == "flat":
        w.say(
            "There is no clear trend in {figure} {span}: it averages {average} a {unit}.",
            "{span}，{figure}没有明显趋势，平均每{unit}为{average}。",
            average=w.amount(w.summary("average")),
            **parts,
        )
    else:
        relative = w.summary("relative_slope")
        share = (
            []
            if w.label.percent
            else w.words(
                " ({part} of its average)", "（相当于平均水平的{part}）", part=w.percent(relative, size=True)
            )
        )
        w.say(
            "The trend in {figure} is {way}: about {slope} a {unit}{share}, {span}.",
            "{span}，{figure}呈{way}趋势，每{unit}约{way}{slope}{share}。",
            way=w.pick(direction, ways[direction]),
            slope=w.amount(w.summary("slope"), gap=True),
            share=share,
            **parts,
        )
    recent = w.report.summary.get("recent_direction")
    if recent not in (None, direction):
        count, units = w.count(w.summary("recent_periods")), w.unit(series.grain, 2)
        if recent == "flat":
            w.say(
                "The last {count} {units} alone show no clear trend.",
                "仅看最近{count}{units}则没有明显趋势。",
                count=count,
                units=units,
            )
        else:
            w.say(
                "Over the last {count} {units} it has been {way}.",
                "最近{count}{units}则在{way}。",
                count=count,
                units=units,
                way=ways[recent],
            )
    year = w.summary("change_on_year")
    on_year: Words = []
    if year.value and not w.label.percent:
        way = w.pick("up", "增长") if year.value > 0 else w.pick("down", "下降")
        on_year = w.words(
            ", {way} {part} on a year earlier", "，同比{way}{part}", way=way, part=w.percent(year, size=True)
        )
    w.say(
        "The latest is {point}{year}.",
        "最近一期是{point}{year}。",
        point=_point(w, w.about["latest"]),
        year=on_year,
    )
    if w.about["highest"] == w.about["latest"] != w.about["lowest"]:
        w.say("That is the highest so far.", "这是迄今最高。")
    elif w.about["highest"] != w.about["lowest"]:
        ends = {key: _point(w, w.about[key]) for key in ("highest", "lowest")}
        w.say("The high was {highest}, and the low {lowest}.", "最高为{highest}，最低为{lowest}。", **ends)
    if w.summary("seasonal").value:
        w.say("The trend allows for a repeating seasonal pattern.", "趋势已剔除周期性波动。")
    _say_partial(w)


def _single_row(w: Writer, period: int) -> Words:
    if period not in w.about["single"]:
        return []
    size = w.amount(w.cell(w.about["single"].index(period), "largest_row", "single_rows"))
    return w.words(" (it would be usual but for one row of {size})", "（源于一笔{size}的记录）", size=size)


def anomalies(w: Writer) -> None:
    series, found = w.about["series"], w.summary("anomalies")
    parts: dict[str, str | Words] = {
        "figure": w.figure(),
        "span": w.when(series.span).replace("for ", "from ", 1),
        "unit": w.unit(series.grain, found.value),
    }
    if not found.value:
        w.say(
            "No {unit} stands out for {figure} {span}.",
            "{span}，{figure}没有异常。",
            **parts | {"unit": series.grain},
        )
        w.say("The highest was {point}.", "最高为{point}。", point=_point(w, w.about["highest"], "series"))
    else:
        items = [
            w.words(
                "{value} {when}, where about {expected} was expected{row}",
                "{when}为{value}，预期约{expected}{row}",
                row=_single_row(w, at),
                value=w.amount(w.cell(row, "value")),
                when=w.when(series.periods[at]),
                expected=w.amount(w.cell(row, "expected")),
            )
            for row, at in enumerate(w.about["listed"][:3])
        ]
        w.say(
            "{count} {unit} {verb} out for {figure}{most}: {items}.",
            "{figure}有{count}{unit}异常{most}：{items}。",
            count=w.count(found),
            verb="stands" if found.value == 1 else "stand",
            most=w.pick(", above all", "，最突出的是") * (found.value > len(items)),
            items=w.listed(items, long=True),
            **parts,
        )
    if w.summary("seasonal").value:
        kind = (
            w.pick("the day of the week", "星期")
            if series.grain == "day"
            else w.pick("the time of year", "季节")
        )
        w.say("This allows for {kind}.", "已考虑{kind}因素。", kind=kind)
    _say_partial(w)


def forecast(w: Writer) -> None:
    periods, series = w.about["periods"], w.about["series"]
    band = {key: w.amount(w.cell(0, key)) for key in ("forecast", "lower", "upper")}
    first: dict[str, str | Words] = {
        "figure": w.figure(),
        "when": w.when(periods[0]),
        "coverage": w.percent(w.summary("coverage")),
        **band,
    }
    if len(periods) == 1:
        w.say(
            "{figure} {is_} forecast at {forecast} {when}, with an {coverage} range of {lower} to {upper}.",
            "预计{when}{figure}为{forecast}，{coverage}的区间为{lower}至{upper}。",
            **first,
        )
    else:
        is_total, span = "total" in w.report.summary, w.period(Days(periods[0].start, periods[-1].stop))
        w.say(
            "{figure} {is_} forecast at {whole} {how} over the {count} {units} {link} {span}.",
            "预计{span}这{count}{units}的{figure}{how}为{whole}。",
            figure=w.figure(),
            whole=w.amount(w.summary("total" if is_total else "average")),
            how=w.pick("in all", "合计") if is_total else w.pick("on average", "平均"),
            count=w.count(w.summary("horizon")),
            units=w.unit(series.grain, 2),
            link="from" if " to " in span else "of",
            span=span,
        )
        last = {f"last_{key}": w.amount(w.cell(len(periods) - 1, key)) for key in band}
        w.say(
            "That is {forecast} {when} ({coverage} range {lower} to {upper}) "
            "and {last_forecast} {last_when} ({last_lower} to {last_upper}).",
            "{when}为{forecast}（{coverage}区间{lower}至{upper}），{last_when}为{last_forecast}（{last_lower}至{last_upper}）。",
            last_when=w.when(periods[-1]),
            **first,
            **last,
        )
    if w.summary("seasonal").value:
        w.say("It follows the seasonal pattern of the history.", "预测沿用了历史数据的周期性规律。")
    error = w.summary("backtest_percent_error")
    if error.value is not None:
        w.say(
            "Tried on past {units}, the method was off by {error} on average.",
            "用历史数据回测，平均误差为{error}。",
            units=w.unit(series.grain, 2),
            error=w.percent(error),
        )
    if w.summary("history").value < 2 * len(periods):
        w.say(
            "With only {count} {units} of history, treat it as rough.",
            "历史数据只有{count}{units}，结果仅供参考。",
            count=w.count(w.summary("history")),
            units=w.unit(series.grain, 2),
        )
    if series.partial:
        w.say(
            "The data covers only part of {period}, so that is forecast too.",
            "{period}的数据不完整，因此也在预测之列。",
            period=w.period(series.partial),
        )
