"""The sentence for a result of one row of figures: a total, a share or a comparison."""

from askproof.present.scopes import Scope
from askproof.present.sentences.parts import Parts
from askproof.present.sentences.writer import Writer
from askproof.text.labels import is_plural, one_of


def single(w: Writer) -> Parts:
    if len(w.figures) > 1:
        said = (
            w.fill(
                "{} {} {}",
                "{0}为{2}",
                w.subject(w.terms[at].name),
                w.be(at),
                w.cell(0, at),
            )
            for at in w.figures
        )
        lead = w.scope().strip()
        return w.fill("{}{}", "{}{}", lead and lead + ", " * (not w.chinese), w.join(said))
    at = w.figures[0]
    term, value, cell = w.terms[at], w.value(0, at), w.cell(0, at)
    if value is None:
        return w.fill("there is no value for the {0}{1}", "{1}{0}没有数据", term.name, w.scope())
    scope = w.phrases.scope + term.scope
    if not term.things or w.chinese:
        name = w.subject(term.base or term.name)
        return w.fill("{0} {1} {2}{3}", "{3}{0}为{2}", name, w.be(at), cell, w.scope("for", term.scope))
    things = one_of(term.things) if value == 1 else term.things
    # "62 employees in 2023" reads as a head count, unless it says that they are those who started then.
    dated = f", by {w.phrases.dated}" * (w.phrases.dated not in things)
    if scope.verb and value != 1:
        return w.fill("{} {} {}{}{}", "", cell, things, scope.verb, Scope(scope.times).words(False), dated)
    be = (("is", "are"), ("was", "were"))[bool(scope.times)][value != 1]
    return w.fill("there {} {} {}{}{}", "", be, cell, things, scope.words(False, "with"), dated)


def proportion(w: Writer) -> Parts:
    """ "26.5% of customers churned (1,869 of 7,043)"."""
    at, *others = w.figures
    term, names = w.terms[at], [w.plan.outputs[one].name for one in others]
    whole, part = term.whole, term.part
    is_split = names == ["part", "total"] and whole is not None and w.terms[others[1]].base == whole.base
    if whole is None or w.value(0, at) is None or (others and not is_split):
        return []
    detail = (
        w.fill(" ({} of {})", "（{} / {}）", *(w.cell(0, one) for one in others))
        if others and w.value(0, others[0]) is not None
        else []
    )
    cell, scope = w.cell(0, at), w.scope("with" if whole.things else "for", term.scope)
    of = whole.things.removeprefix("different ") or whole.base.removeprefix("total ")
    among = w.phrases.scope + term.scope
    if among.verb and whole.things and not w.chinese:
        scope = f" that {among.verb}{Scope(among.times).words(False)}"
    if w.chinese:
        return w.fill("", "{}{}中，{}占{}{}", scope, of, part.words(True), cell, detail)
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
            if part.tests and not part.other
            else f"are those{part.words(False, 'with')}"
        )
    return w.fill("{} of {}{} {}{}", "", cell, of, scope, does, detail)


def compared(w: Writer) -> Parts:
    sentences = []
    for new, old, change, growth in w.phrases.comparisons:
        sides = [w.terms[at].scope.words(w.chinese) for at in (new, old)]
        said = w.fill(
            "{0}{1} {2} {3}{4}, against {5}{6}",
            "{1}{0}：{4}为{3}，{6}为{5}",
            *(w.subject(w.terms[new].base), w.scope("with" if w.terms[new].things else "for"), w.be(new)),
            *(
                w.cell(0, new),
                sides[0].removesuffix("的"),
                w.cell(0, old),
                sides[1].removesuffix("的"),
            ),
        )
        gap, base = w.value(0, change), w.value(0, old)
        if gap:
            term = w.terms[new]
            is_level = term.percent_of or term.base.startswith(("average", "median"))
            ways = ("lower", "higher") if is_level else ("fewer" if term.things else "less", "more")
            said += w.fill(
                ": {0} {1}",
                "，{2}{0}",
                w.cell(0, change, signed=False, beside_whole=abs(base or 0) >= 1),
                ways[gap > 0],
                "多" if gap > 0 else "少",
            )
            # A percent of a negative base has the wrong sign, and one of a rate reads like points.
            if base and base > 0 and w.value(0, growth) is not None and not w.terms[new].percent_of:
                said += w.fill(" ({})", "（{}）", w.cell(0, growth))
        elif gap is not None:
            said += w.fill(": no difference", "，没有差别")
        sentences.append(said)
    return w.join(sentences, "; ")
