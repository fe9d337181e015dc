"""Periods, their parts and common nouns, in English and Chinese."""

import re
from datetime import date

from askproof.spec.calendar import MONTHS, STEPS, Span, start_of
from askproof.spec.requests import Grain, Period
from askproof.text.labels import WEEKDAYS, day_words, one_of

PART_NAMES = {
    "weekday": WEEKDAYS,
    "month_of_year": tuple(month.title() for month in MONTHS),
    "quarter_of_year": ("Q1", "Q2", "Q3", "Q4"),
}
CHINESE_PART_NAMES = {
    "weekday": tuple(f"周{day}" for day in "一二三四五六日"),
    "month_of_year": tuple(f"{month}月" for month in range(1, 13)),
    "quarter_of_year": tuple(f"第{quarter}季度" for quarter in range(1, 5)),
}
CHINESE_TIMES = {
    **{"day": "日", "week": "周", "month": "月", "quarter": "季度", "year": "年", "hour": "小时"},
    **{"weekday": "星期", "month_of_year": "月份", "quarter_of_year": "季度"},
}
# The names that English data most often has, for an answer in Chinese.
_CHINESE_NOUNS = {
    **{
        "revenue": "收入",
        "sale": "销售额",
        "profit": "利润",
        "cost": "成本",
        "price": "价格",
        "amount": "金额",
    },
    **{"quantity": "数量", "unit price": "单价", "order": "订单", "customer": "客户", "product": "产品"},
    **{"category": "类别", "region": "地区", "country": "国家", "city": "城市", "status": "状态"},
    **{"employee": "员工", "department": "部门", "user": "用户", "channel": "渠道", "order date": "订单日期"},
    **{"order count": "订单数", "average order value": "平均订单金额", "salary": "薪资", "age": "年龄"},
}
_RELATIVE = {
    **{"today": "今天", "yesterday": "昨天", "this_week": "本周", "last_week": "上周", "this_month": "本月"},
    **{"last_month": "上个月", "this_quarter": "本季度", "last_quarter": "上季度", "this_year": "今年"},
    **{"last_year": "去年", "year_to_date": "今年至今", "month_to_date": "本月至今"},
}
_SPANS = {"day": "天", "week": "周", "month": "个月", "quarter": "个季度", "year": "年"}
_WRITTEN = re.compile(r"(\d{4})(?:-Q([1-4])|-(0[1-9]|1[0-2])(?:-(\d\d))?)?", re.ASCII)


def translated(name: str, chinese: bool) -> str:
    return _CHINESE_NOUNS.get(one_of(name), name) if chinese else name


def period_words(start: date, grain: Grain, *, chinese: bool, is_fiscal: bool = False) -> str:
    if grain == "week" or (is_fiscal and grain != "month"):
        day = period_words(start, "day", chinese=chinese)
        return f"{day}起的一{_SPANS[grain]}" if chinese else f"the {grain} from {day}"
    year, month, quarter = start.year, MONTHS[start.month - 1].title(), (start.month + 2) // 3
    return {
        "day": (day_words(start), f"{year}年{start.month}月{start.day}日"),
        "month": (f"{month} {year}", f"{year}年{start.month}月"),
        "quarter": (f"Q{quarter} {year}", f"{year}年第{quarter}季度"),
        "year": (str(year), f"{year}年"),
    }[grain][chinese]


def span_words(span: Span) -> str:
    """Days with their preposition: "in Q4 2025", "from 3 March 2025 on"."""
    start, last = span.start, span.last
    for grain in ("month", "quarter", "year"):
        if start and last and start_of(grain, start) == start and STEPS[grain].after(start) == span.stop:
            return f"in {period_words(start, grain, chinese=False)}"
    return when(Period(start=start and str(start), end=last and str(last)), chinese=False)


def written_period(text: str, chinese: bool) -> tuple[str, Grain | None]:
    found = _WRITTEN.fullmatch(text)
    if found is None:
        return text.replace("_", " "), None
    year, quarter, month, day = found.groups()
    grain: Grain = "day" if day else "month" if month else "quarter" if quarter else "year"
    start = date(int(year), int(month or 3 * int(quarter or 1) - 2), int(day or 1))
    return period_words(start, grain, chinese=chinese), grain


def when(period: str | Period, *, chinese: bool) -> str:
    """A request's period with its preposition: "in March 2025", "last month", "in the last 30 days"."""
    if not isinstance(period, str):
        start, end = (one and written_period(one, chinese)[0] for one in (period.start, period.end))
        if chinese:
            return f"{start}至{end}" if start and end else f"{start}起" if start else f"截至{end}"
        return f"from {start} to {end}" if start and end else f"from {start} on" if start else f"up to {end}"
    if "/" in period and all(period.split("/", 1)):
        start, end = period.split("/", 1)
        return when(Period(start=start, end=end), chinese=chinese)
    words, grain = written_period(period, chinese)
    counted = re.fullmatch(r"(last|next)_(\d+)_([a-z]+?)s?", period)
    if chinese and counted and counted[3] in _SPANS:
        return f"{'最近' if counted[1] == 'last' else '未来'}{counted[2]}{_SPANS[counted[3]]}"
    if chinese:
        return _RELATIVE.get(period, words)
    if counted or period.endswith("to_date"):
        return f"in the {words}"
    is_bare = period.startswith(("this", "last", "next", "today", "yesterday", "tomorrow"))
    return words if is_bare else f"{'on' if grain == 'day' else 'in'} {words}"
