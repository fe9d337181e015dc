"""Writes an answer's sentence from the result, and links each figure in it to its cell."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from string import Formatter

from askproof.present.names import CHINESE_PART_NAMES, PART_NAMES, is_plural, one_of, period_words
from askproof.present.phrases import Phrases
from askproof.present.terms import Scope
from askproof.spec.display import SYMBOLS, shorten, show, show_amount, show_formatted, show_percent
from askproof.spec.notes import PREVIEW, caveats, tie_note
from askproof.spec.outcome import Cell, Derivation, Figure
from askproof.spec.plans import Bucket, Extract, Truncate
from askproof.spec.values import NUMERIC, TEMPORAL, ArrowRows, Result, Row, Value

_NAMED_ROWS, _NAMED_RANKS, _NAMED_FIGURES, _NAMED_FIELDS = 7, 10, 4, 5
_MAX_LETTERS, _MOST_PERIODS = 80, 10_000
_WITH_ARTICLE = (
    "average",
    "median",
    "minimum",
    "maximum",
    "earliest",
    "latest",
    "change",
    "number",
    "share",
    "sample",
)
_ORDINALS = {1: "", 2: "second ", 3: "third ", 4: "fourth ", 5: "fifth "}
_CHINESE_UNITS = {
    "seconds": "秒",
    "minutes": "分钟",
    "hours": "小时",
    "days": "天",
    "months": "个月",
    "years": "年",
}


@dataclass(frozen=True, slots=True)
class _Number:
    text: str
    derivation: Derivation
    cells: tuple[Cell, ...] = ()


_Parts = list[str | _Number]


def write_answer(phrases: Phrases, result: Result, previewed: int | None) -> str:
    """The answer's sentence. `previewed` is how many rows the outcome shows, if not all."""
    return linked_answer(phrases, result, previewed)[0]


def linked_answer(phrases: Phrases, result: Result, previewed: int | None) -> tuple[str, tuple[Figure, ...]]:
    """The answer, and the figures in it that come from the result."""
    writer, plan = _Writer(phrases, result.rows), phrases.plan
    parts = writer.sentence()
    if previewed is not None:
        chinese = "这里只显示前{}行，共{}行。"
        parts = writer.fill(f"{PREVIEW} ", chinese, _count(previewed), _count(len(result.rows))) + parts
    text, figures = "", []
    for part in parts:
        if isinstance(part, _Number):
            figures.append(
                Figure(text=part.text, start=len(text), derivation=part.derivation, cells=part.cells)
            )
        text += part if isinstance(part, str) else part.text
    tie = tie_note(plan.limit)
    said = phrases.notes
    partial = [str(one) for one in said if one.kind == "partial_period" and writer.names_an_end]
    return " ".join([text, *partial, *caveats([*[tie] * (tie in result.notes), *said])]), tuple(figures)


def _count(rows: int) -> _Parts:
    return [_Number(f"{rows:,}", "count")]


class _Writer:
    def __init__(self, phrases: Phrases, rows: Sequence[Row]) -> None:
        self._phrases, self._plan, self._rows, self._chinese = phrases, phrases.plan, rows, phrases.chinese
        self._terms, self._keys, self._figures = phrases.terms, phrases.keys, phrases.figures
        shown = [at for at, one in enumerate(self._plan.outputs) if not one.hidden]
        self._columns = {at: column for column, at in enumerate(shown)}
        self._is_past = bool(phrases.scope.times)
        self._has_partial = (
            any(one.kind == "partial_period" for one in phrases.notes) and len(rows) <= _MOST_PERIODS
        )
        # Whether the sentence gives the figure of a first or last period, which may be incomplete.
        self.names_an_end = False

    def fill(self, english: str, chinese: str, *slots: str | _Parts) -> _Parts:
        """Slots go in order, or by number."""
        parts: _Parts = []
        for at, (text, key, _, _) in enumerate(Formatter().parse(chinese if self._chinese else english)):
            slot = "" if key is None else slots[int(key or at)]
            parts += [text, *([slot] if isinstance(slot, str) else slot)]
        return [one for one in parts if one]

    def sentence(self) -> _Parts:
        if not self._rows:
            tests = self._phrases.scope + self._phrases.kept
            parts = self.fill("Nothing was found{}", "没有找到{}记录", tests.words(self._chinese, "with"))
        elif self._plan.listing or not self._figures:
            parts = self._listed()
        elif self._keys:
            parts = self._grouped()
        elif len(self._rows) > 1:
            parts = self._listed()
        else:
            parts = self._compared() or self._proportion() or self._single()
        first = parts[0]
        if isinstance(first, str) and not isinstance(first, _Stored) and not self._chinese:
            parts[0] = first[:1].upper() + first[1:]
        return [*parts, "。" if self._chinese else "."]

    def _join(self, items: Iterable[_Parts], comma: str = ", ") -> _Parts:
        listed, parts = list(items), list[str | _Number]()
        for at, item in enumerate(listed):
            english = " and " if at == len(listed) - 1 and comma == ", " else comma
            parts += [("、" if comma == ", " else "；") if self._chinese else english] * bool(at) + item
        return parts

    def _value(self, row: int, at: int) -> Value:
        return self._rows[row][self._columns[at]]

    def _scope(self, link: str = "for", own: Scope | None = None) -> str:
        return (self._phrases.scope + (own or Scope())).words(self._chinese, link)

    def _be(self, at: int) -> str:
        head = (self._terms[at].base or self._terms[at].name).removeprefix("total ")
        many = is_plural(head) and not any(f" {one} " in head for one in ("of", "in", "by", "per", "minus"))
        return (
            ("were" if many else "was")
            if self._is_past or self._terms[at].scope.times
            else "are"
            if many
            else "is"
        )

    def _subject(self, name: str) -> str:
        """Totals and named metrics need no article."""
        needs_one = name == "total" or name.endswith(" rate") or name.startswith(_WITH_ARTICLE)
        return f"the {name}" if needs_one and not self._chinese else name

    def _cell(self, row: int, at: int, *, signed: bool = True) -> _Parts:
        output, term, value = self._plan.outputs[at], self._terms[at], self._value(row, at)
        if value is None:
            return ["无数据" if self._chinese else "no value"]
        if output.value.type not in NUMERIC:
            return [_Stored(self._label(at, value))]
        unit, number = "", value if signed else abs(value)
        if output.format and not output.is_fraction:
            text = show_formatted(number, output.format)
        elif term.percent_of:
            text = show_percent(number, term.percent_of)
            if (
                term.is_change
                and (metric := self._phrases.metrics[at])
                and not output.is_fraction
                and not (metric.formula and metric.formula.op != "subtract")
            ):
                text, unit = text.removesuffix("%"), "个百分点" if self._chinese else " points"
        elif (self._plan.listing and not term.unit) or term.is_label:
            text = show(number, grouped=False)
        else:
            # £8,016.00 beside £6,370.90.
            beside = (self._value(one, at) for one in range(min(len(self._rows), _NAMED_RANKS)))
            has_cents = isinstance(value, Decimal) and any(
                one and math.isfinite(one) and one != int(one) for one in beside
            )
            text = show_amount(number, term.unit, cents=has_cents)
            unit = (
                f" {term.unit}"
                if term.unit and term.unit not in (*SYMBOLS, "percent", *term.name.split())
                else ""
            )
            unit = _CHINESE_UNITS.get(term.unit, unit) if self._chinese else unit
        text = "+" * (signed and term.is_change and value == value and value > 0) + text
        return [_Number(text, "cell", (Cell(result=0, row=row, column=output.name),)), *[unit] * bool(unit)]

    def _label(self, at: int, value: Value) -> str:
        cut, grain = self._phrases.cuts[at], self._plan.outputs[at].grain
        if isinstance(value, date) and (grain or type(value) is date):
            is_fiscal = isinstance(cut, Truncate) and cut.first_month != 1
            return period_words(value, grain or "day", chinese=self._chinese, is_fiscal=is_fiscal)
        if isinstance(cut, Extract) and cut.part in PART_NAMES and value is not None:
            return (CHINESE_PART_NAMES if self._chinese else PART_NAMES)[cut.part][int(value) - 1]
        if isinstance(cut, Bucket) and value is not None:
            if value == -math.inf and cut.edges:
                return f"{'低于' if self._chinese else 'under '}{show(min(cut.edges))}"
            top = (
                next((one for one in sorted(cut.edges) if one > value), None)
                if cut.edges
                else value + type(value)(cut.size)
            )
            if top is None:
                return f"{show(value)}{'及以上' if self._chinese else ' or more'}"
            return f"{show(value)}{'至不足' if self._chinese else ' to under '}{show(top)}"
        return shorten(show(value, grouped=False), _MAX_LETTERS)

    def _group(self, row: int, *, alone: bool = False) -> _Parts:
        """Where no list of groups says what a bare number or a yes is, its field does."""
        texts = []
        for at in self._keys:
            value, name = self._value(row, at), self._terms[at].name
            text = self._label(at, value)
            is_bare = (text.isdigit() and not ("year" in name and len(text) == 4)) or text.lower() in (
                "yes",
                "no",
                "true",
                "false",
            )
            if value is None:
                text = f"{name}为空" if self._chinese else f"no {name}"
            elif is_bare and (alone or len(self._keys) > 1):
                text = f"{name} {text}"
            else:
                text = _Stored(text)
            texts.append(text)
            if (
                isinstance(self._phrases.cuts[at], Truncate)
                and value is not None
                and self._has_partial
                and not self.names_an_end
            ):
                periods = [one for each in self._rows if (one := each[self._columns[at]]) is not None]
                is_ranked_high = (
                    self._plan.limit
                    and self._plan.order
                    and self._plan.order[0].descending
                    and self._phrases.ranked is not None
                )
                self.names_an_end = value in (min(periods), max(periods)) and not is_ranked_high
        is_person = [self._terms[at].name.split()[-2:] for at in self._keys] == [
            ["first", "name"],
            ["last", "name"],
        ]
        return [texts[0] if len(texts) == 1 else _Stored((" " if is_person else " / ").join(texts))]

    def _single(self) -> _Parts:
        if len(self._figures) > 1:
            said = (
                self.fill(
                    "{} {} {}",
                    "{0}为{2}",
                    self._subject(self._terms[at].name),
                    self._be(at),
                    self._cell(0, at),
                )
                for at in self._figures
            )
            lead = self._scope().strip()
            return self.fill("{}{}", "{}{}", lead and lead + ", " * (not self._chinese), self._join(said))
        at = self._figures[0]
        term, value, cell = self._terms[at], self._value(0, at), self._cell(0, at)
        if value is None:
            return self.fill("there is no value for the {0}{1}", "{1}{0}没有数据", term.name, self._scope())
        scope = self._phrases.scope + term.scope
        if not term.things or self._chinese:
            name = self._subject(term.base or term.name)
            return self.fill(
                "{0} {1} {2}{3}", "{3}{0}为{2}", name, self._be(at), cell, self._scope("for", term.scope)
            )
        things = one_of(term.things) if value == 1 else term.things
        if scope.verb and value != 1:
            return self.fill("{} {} {}{}", "", cell, things, scope.verb, Scope(scope.times).words(False))
        be = (("is", "are"), ("was", "were"))[bool(scope.times)][value != 1]
        return self.fill("there {} {} {}{}", "", be, cell, things, scope.words(False, "with"))

    def _proportion(self) -> _Parts:
        """ "26.5% of customers churned (1,869 of 7,043)"."""
        at, *others = self._figures
        term, names = self._terms[at], [self._plan.outputs[one].name for one in others]
        whole, part = term.whole, term.part
        is_split = (
            names == ["part", "total"] and whole is not None and self._terms[others[1]].base == whole.base
        )
        if whole is None or self._value(0, at) is None or (others and not is_split):
            return []
        detail = (
            self.fill(" ({} of {})", "（{} / {}）", *(self._cell(0, one) for one in others))
            if others and self._value(0, others[0]) is not None
            else []
        )
        cell, scope = self._cell(0, at), self._scope("with" if whole.things else "for", term.scope)
        of = whole.things or whole.base.removeprefix("total ")
        among = self._phrases.scope + term.scope
        if among.verb and whole.things and not self._chinese:
            scope = f" that {among.verb}{Scope(among.times).words(False)}"
        if self._chinese:
            return self.fill("", "{}{}中，{}占{}{}", scope, of, part.words(True), cell, detail)
        if not whole.things:
            does = (
                ("come" if is_plural(of) else "comes") + " from"
                if not part.other and not part.times
                else "are"
                if is_plural(of)
                else "is"
            )
            does += part.words(False, "" if "from" in does else "for").replace("  ", " ", 1)
        elif part.verb and not part.times:
            does = part.verb
        else:
            does = (
                part.words(False, "have").strip()
                if part.having and not part.other
                else f"are those{part.words(False, 'with')}"
            )
        return self.fill("{} of {}{} {}{}", "", cell, of, scope, does, detail)

    def _compared(self) -> _Parts:
        sentences = []
        for new, old, change, growth in self._phrases.comparisons:
            sides = [self._terms[at].scope.words(self._chinese) for at in (new, old)]
            said = self.fill(
                "{0}{1} {2} {3}{4}, against {5}{6}",
                "{1}{0}：{4}为{3}，{6}为{5}",
                *(self._subject(self._terms[new].base), self._scope(), self._be(new)),
                *(
                    self._cell(0, new),
                    sides[0].removesuffix("的"),
                    self._cell(0, old),
                    sides[1].removesuffix("的"),
                ),
            )
            gap, base = self._value(0, change), self._value(0, old)
            if gap:
                said += self.fill(
                    ": {0} {1}",
                    "，{2}{0}",
                    self._cell(0, change, signed=False),
                    "more" if gap > 0 else "less",
                    "多" if gap > 0 else "少",
                )
                # A percent of a negative base has the wrong sign, and one of a rate reads like points.
                if (
                    base
                    and base > 0
                    and self._value(0, growth) is not None
                    and not self._terms[new].percent_of
                ):
                    said += self.fill(" ({})", "（{}）", self._cell(0, growth))
            elif gap is not None:
                said += self.fill(": no difference", "，没有差别")
            sentences.append(said)
        return self._join(sentences, "; ")

    def _listed(self) -> _Parts:
        size, shown, phrases, plan = len(self._rows), list(self._columns), self._phrases, self._plan
        lead = self._found()
        if plan.limit:
            things = phrases.things or phrases.members(shown)
            things = one_of(things) if size == 1 else things
            lead = self.fill(
                "{0} {1}{2} ({3})",
                "{2}{1}（{3}），共{0}条",
                _count(size),
                things,
                self._scope("with"),
                phrases.limit,
            )
            if phrases.ranked is not None and not plan.limit_per:
                end = ("lowest", "highest")[plan.order[0].descending]
                if plan.outputs[phrases.ranked].value.type in TEMPORAL:
                    end = ("earliest", "latest")[plan.order[0].descending]
                number = [*_count(size), " "] if size > 1 else []
                by = self._terms[phrases.ranked].name
                lead = (
                    lead
                    if self._chinese
                    else self.fill("the {}{}{} with the {} {}", "", number, things, self._scope(), end, by)
                )
        if phrases.kept.tests:
            lead += self.fill("{}", "（{}组）", phrases.kept.words(self._chinese, "with"))
        if size > _NAMED_RANKS or len(shown) > (_NAMED_FIELDS if size == 1 else 2):
            return lead
        if size == 1 and len(shown) > 2:
            cells = self._join(
                self.fill("{} {}", "{}为{}", self._terms[at].name, self._cell(0, at)) for at in shown
            )
        elif len(shown) == 2:
            cells = self._join(
                self.fill("{} ({})", "{}（{}）", *(self._cell(row, at) for at in shown))
                for row in range(size)
            )
        else:
            cells = self._join(self._cell(row, shown[0]) for row in range(size))
        return self.fill("{}: {}", "{}：{}", lead, cells)

    def _found(self) -> _Parts:
        size, phrases, shown = len(self._rows), self._phrases, list(self._columns)
        is_distinct = self._plan.listing is None or self._plan.listing.distinct
        things = (
            phrases.members(shown)
            if is_distinct and len(shown) <= _NAMED_FIGURES
            else phrases.things or "rows"
        )
        things = one_of(things) if size == 1 else things
        return self.fill(
            "there {0} {1} {2}{3}",
            "{3}{2}共{1}条",
            "is" if size == 1 else "are",
            _count(size),
            things,
            self._scope("with"),
        )

    def _named(self, row: int, lead: int, *, alone: bool = False) -> _Parts:
        return self.fill("{} ({})", "{}（{}）", self._group(row, alone=alone), self._all(row, lead))

    def _all(self, row: int, lead: int) -> _Parts:
        """The leading figure, and then the others, each with its name."""
        if len(fours := self._phrases.comparisons) == 1:
            new, old, change, growth = fours[0]
            parts = self.fill("{}, against {}", "{}，对比{}", self._cell(row, new), self._cell(row, old))
            is_relative = (
                lead != change and not self._terms[new].percent_of and (self._value(row, old) or 0) > 0
            )
            moved = growth if is_relative or lead == growth else change
            if self._value(row, moved) is None:
                return parts
            return self.fill("{}; {}", "{}，{}", parts, self._cell(row, moved))
        parts = self._cell(row, lead)
        for at in [one for one in self._figures if one != lead][: _NAMED_FIGURES - 1]:
            term, metric = self._terms[at], self._phrases.metrics[at]
            if self._value(row, at) is None and term.is_change:
                continue
            if metric and metric.window == "share" and not metric.partition_by:
                parts += self.fill("; {} of the total", "，占{}", self._cell(row, at))
            elif term.is_change and term.percent_of:
                parts += self.fill("; {}", "，{}", self._cell(row, at))
            elif term.things and term.name == term.base and not self._chinese:
                parts += self.fill(
                    "; {} {}",
                    "",
                    self._cell(row, at),
                    one_of(term.things) if self._value(row, at) == 1 else term.things,
                )
            else:
                parts += self.fill("; {} {}", "，{}{}", term.name, self._cell(row, at))
        return parts

    def _grouped(self) -> _Parts:
        plan, phrases, size, ranked = self._plan, self._phrases, len(self._rows), self._phrases.ranked
        lead = ranked if ranked in self._figures else self._figures[0]
        name, members = self._terms[lead].name, phrases.members(self._keys)
        scope = self._scope("with" if self._terms[lead].things else "for")
        kept = phrases.kept.words(self._chinese, "with")
        if plan.limit and ranked is not None and not plan.limit_per and (size <= _NAMED_RANKS):
            is_top, by = plan.order[0].descending, self._terms[ranked].name
            among = kept and (kept if self._chinese else f", among {members}{kept}")
            if size == 1 and (plan.limit == 1 or phrases.place):
                place = phrases.place or 1
                end = f"{_ORDINALS.get(place, f'number {place} ')}{'highest' if is_top else 'lowest'}"
                chinese_end = (f"第{place}" if place > 1 else "最") + ("高" if is_top else "低")
                figure = (
                    self._all(0, lead)
                    if lead == ranked
                    else self.fill("{} {}", "{}{}", name, self._all(0, lead))
                )
                return self.fill(
                    "{0} {1} the {2} {3}{4}{5}: {6}",
                    "{4}{5}{3}{7}的是{0}：{6}",
                    self._group(0, alone=True),
                    "had" if self._is_past else "has",
                    end,
                    by,
                    scope,
                    among,
                    figure,
                    chinese_end,
                )
            named = self._join(self._named(row, lead) for row in range(size))
            shown = "" if lead == ranked else f"（{name}）" if self._chinese else f", with their {name}"
            return self.fill(
                "the {0} {1} {2} by {3}{4}{5}{6}: {7}",
                "{4}{5}{3}最{8}的{1}个{2}{6}：{7}",
                "top" if is_top else "bottom",
                _count(size),
                members,
                by,
                scope,
                kept and (among if self._chinese else f", among those{kept}"),
                shown,
                named,
                "高" if is_top else "低",
            )
        head = self.fill("{0} by {1}{2}", "{2}各{1}的{0}", name, phrases.names(self._keys), scope)
        if len(phrases.comparisons) == 1:
            new, old = (self._terms[at] for at in phrases.comparisons[0][:2])
            sides = (one.scope.words(self._chinese).removesuffix("的") for one in (new, old))
            head = self.fill(
                "{0} by {1}{2}{3}, against the same{4}",
                "{2}各{1}的{0}（{3}对比{4}）",
                new.base,
                phrases.names(self._keys),
                scope,
                *sides,
            )
        if kept:
            head = self.fill(
                "there {2} {0} {1}{3}. {4}",
                "{3}{1}有{0}个。{4}",
                _count(size),
                one_of(members) if size == 1 else members,
                "is" if size == 1 else "are",
                kept,
                [str(head[0])[:1].upper() + str(head[0])[1:], *head[1:]],
            )
        if plan.limit:
            head += self.fill(" ({})", "（{}）", phrases.limit)
        if size <= (_NAMED_RANKS if plan.limit else _NAMED_ROWS):
            return self.fill(
                "{}: {}", "{}：{}", head, self._join(self._named(row, lead) for row in range(size))
            )
        return self._extremes(head, lead, members)

    def _ends(self, at: int) -> list[tuple[int, int]]:
        """The first row that holds the highest number and how many do; then the same for the lowest."""
        if isinstance(self._rows, ArrowRows):
            from askproof.spec.arrow import extremes

            return extremes(self._rows.table.column(at))
        cells = [row[at] for row in self._rows]
        valued = [cell for cell in cells if cell is not None and cell == cell]
        return [(cells.index(end), valued.count(end)) for end in (max(valued), min(valued))] if valued else []

    def _extremes(self, head: _Parts, lead: int, members: str) -> _Parts:
        size = _count(len(self._rows))
        found = self._ends(self._columns[lead]) if self._plan.outputs[lead].value.type in NUMERIC else []
        if not found:
            return self.fill("{0}, for {1} {2}", "{0}，共{1}组", head, size, members)
        if found[0][1] == len(self._rows):
            return self.fill(
                "{0}: {1} for each of the {2} {3}",
                "{0}：{2}组都是{1}",
                head,
                self._cell(0, lead),
                size,
                members,
            )
        ends = []
        for row, count in found:
            tied = self.fill(", tied with {} more", "，另有{}个并列", _count(count - 1)) if count > 1 else []
            ends.append(self._named(row, lead, alone=True) + tied)
        first = self._phrases.cuts[self._keys[0]]
        at = (
            "for"
            if len(self._keys) > 1 or not isinstance(first, Truncate)
            else "on"
            if first.grain == "day"
            else "in"
        )
        if self._phrases.comparisons:
            head += self.fill(", ranked by {}", "，按{}排列", self._terms[lead].name)
        across = [] if self._phrases.kept.tests else self.fill(", across {0} {1}", "，共{0}组", size, members)
        return self.fill(
            "{0}: highest {1} {2}, and lowest {1} {3}{4}",
            "{0}：最高是{2}，最低是{3}{4}",
            head,
            at,
            *ends,
            across,
        )


class _Stored(str):
    """A value from the data, whose letter case is not ours to change."""
