"""The sentence for figures by group: a ranking, a few groups, or the ends of many."""

from askproof.present.sentences.parts import Parts, counted
from askproof.present.sentences.writer import NAMED_FIGURES, NAMED_RANKS, Writer
from askproof.spec.plans import Truncate
from askproof.spec.values import NUMERIC, ArrowRows
from askproof.text.labels import one_of

_NAMED_ROWS = 7
_ORDINALS = {1: "", 2: "second ", 3: "third ", 4: "fourth ", 5: "fifth "}


def grouped(w: Writer) -> Parts:
    plan, phrases, size, ranked = w.plan, w.phrases, len(w.rows), w.phrases.ranked
    lead = ranked if ranked in w.figures else w.figures[0]
    name, members = w.terms[lead].name, phrases.members(w.keys)
    scope = w.scope("with" if w.terms[lead].things else "for")
    kept = phrases.kept.words(w.chinese, "with")
    if plan.limit and ranked is not None and not plan.limit_per and (size <= NAMED_RANKS):
        is_top, by = plan.order[0].descending, w.terms[ranked].name
        among = kept and (kept if w.chinese else f", among {members}{kept}")
        if size == 1 and (plan.limit == 1 or phrases.place):
            place = phrases.place or 1
            end = f"{_ORDINALS.get(place, f'number {place} ')}{'highest' if is_top else 'lowest'}"
            chinese_end = (f"第{place}" if place > 1 else "最") + ("高" if is_top else "低")
            figure = _all(w, 0, lead) if lead == ranked else w.fill("{} {}", "{}{}", name, _all(w, 0, lead))
            return w.fill(
                "{0} {1} the {2} {3}{4}{5}: {6}",
                "{4}{5}{3}{7}的是{0}：{6}",
                w.group(0, alone=True),
                "had" if w.is_past or w.is_time(w.keys[0]) else "has",
                end,
                by,
                scope,
                among,
                figure,
                chinese_end,
            )
        named = w.join(_named(w, row, lead) for row in range(size))
        shown = "" if lead == ranked else f"（{name}）" if w.chinese else f", with their {name}"
        return w.fill(
            "the {0} {1} {2} by {3}{4}{5}{6}: {7}",
            "{4}{5}{3}最{8}的{1}个{2}{6}：{7}",
            "top" if is_top else "bottom",
            counted(size),
            members,
            by,
            scope,
            kept and (among if w.chinese else f", among those{kept}"),
            shown,
            named,
            "高" if is_top else "低",
        )
    # After the groups, "with result “Fail”" would seem to be said of them and not of what is counted.
    narrows = w.terms[lead].things and phrases.scope.tests
    english = "{0}{2}, by {1}" if narrows else "{0} by {1}{2}"
    head = w.fill(english, "{2}各{1}的{0}", name, phrases.groups(w.keys), scope)
    if len(phrases.comparisons) == 1:
        new, old = (w.terms[at] for at in phrases.comparisons[0][:2])
        sides = (one.scope.words(w.chinese).removesuffix("的") for one in (new, old))
        head = w.fill(
            "{0} by {1}{2}{3}, against the same{4}",
            "{2}各{1}的{0}（{3}对比{4}）",
            new.base,
            phrases.groups(w.keys),
            scope,
            *sides,
        )
    if kept:
        term = w.terms[lead]
        tested = term.things if term.things and term.name == term.base else name
        is_said = not scope and tested in kept and size <= _NAMED_ROWS
        head = w.fill(
            "there {2} {0} {1}{3}" if is_said else "there {2} {0} {1}{3}. {4}",
            "{3}{1}有{0}个。{4}",
            counted(size),
            one_of(members) if size == 1 else members,
            "is" if size == 1 else "are",
            kept,
            [str(head[0])[:1].upper() + str(head[0])[1:], *head[1:]],
        )
    if plan.limit:
        head += w.fill(" ({})", "（{}）", phrases.limit)
    if size <= (NAMED_RANKS if plan.limit else _NAMED_ROWS):
        return w.fill("{}: {}", "{}：{}", head, w.join(_named(w, row, lead) for row in range(size)))
    return _extremes(w, head, lead, members)


def _named(w: Writer, row: int, lead: int, *, alone: bool = False) -> Parts:
    return w.fill("{} ({})", "{}（{}）", w.group(row, alone=alone), _all(w, row, lead))


def _all(w: Writer, row: int, lead: int) -> Parts:
    """The leading figure, and then the others, each with its name."""
    if len(fours := w.phrases.comparisons) == 1:
        new, old, change, growth = fours[0]
        parts = w.fill("{}, against {}", "{}，对比{}", w.cell(row, new), w.cell(row, old))
        is_relative = lead != change and not w.terms[new].percent_of and (w.value(row, old) or 0) > 0
        moved = growth if is_relative or lead == growth else change
        if w.value(row, moved) is None:
            return parts
        sides = (w.cell(row, moved), parts) if lead == moved else (parts, w.cell(row, moved))
        return w.fill("{}; {}", "{}，{}", *sides)
    parts = w.cell(row, lead)
    for at in [one for one in w.figures if one != lead][: NAMED_FIGURES - 1]:
        term, metric = w.terms[at], w.phrases.metrics[at]
        if w.value(row, at) is None and term.is_change:
            continue
        if metric and metric.window == "share" and not metric.partition_by:
            parts += w.fill("; {} of the total", "，占{}", w.cell(row, at))
        elif term.is_change and term.percent_of:
            parts += w.fill("; {}", "，{}", w.cell(row, at))
        elif term.things and term.name == term.base and not w.chinese:
            parts += w.fill(
                "; {} {}",
                "",
                w.cell(row, at),
                one_of(term.things) if w.value(row, at) == 1 else term.things,
            )
        else:
            parts += w.fill("; {} {}", "，{}{}", term.name, w.cell(row, at))
    return parts


def _ends(w: Writer, at: int) -> list[tuple[int, int]]:
    """The first row that holds the highest number and how many do; then the same for the lowest."""
    if isinstance(w.rows, ArrowRows):
        from askproof.spec.arrow import extremes

        return extremes(w.rows.table.column(at))
    cells = [row[at] for row in w.rows]
    valued = [cell for cell in cells if cell is not None and cell == cell]
    return [(cells.index(end), valued.count(end)) for end in (max(valued), min(valued))] if valued else []


def _extremes(w: Writer, head: Parts, lead: int, members: str) -> Parts:
    size = counted(len(w.rows))
    found = _ends(w, w.columns[lead]) if w.plan.outputs[lead].value.type in NUMERIC else []
    if not found:
        return w.fill("{0}, for {1} {2}", "{0}，共{1}组", head, size, members)
    if found[0][1] == len(w.rows):
        return w.fill(
            "{0}: {1} for each of the {2} {3}",
            "{0}：{2}组都是{1}",
            head,
            w.cell(0, lead),
            size,
            members,
        )
    ends = []
    for row, count in found:
        tied = w.fill(", tied with {} more", "，另有{}个并列", counted(count - 1)) if count > 1 else []
        ends.append(_named(w, row, lead, alone=True) + tied)
    first = w.phrases.cuts[w.keys[0]]
    at = "in" if len(w.keys) == 1 and w.is_time(w.keys[0]) else "for"
    if at == "in" and isinstance(first, Truncate) and first.grain == "day":
        at = "on"
    if w.phrases.comparisons:
        head += w.fill(", ranked by {}", "，按{}排列", w.terms[lead].name)
    across = [] if w.phrases.kept.tests else w.fill(", across {0} {1}", "，共{0}组", size, members)
    return w.fill(
        "{0}: highest {1} {2}, and lowest {1} {3}{4}",
        "{0}：最高是{2}，最低是{3}{4}",
        head,
        at,
        *ends,
        across,
    )
