"""Words that look like a group, and are none."""

from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.search import CLOSE, GUESS
from askproof.planners.builtin.terms import Term
from askproof.planners.builtin.vocabulary import stems


def echoes(draft: Draft) -> None:
    """A field that is named a second time, as in "for each city, the people in that city", is the same field."""
    seen: list[Term] = []
    for term in [*draft.all("group"), *draft.all("dim")]:
        name = term.of or term
        same = next((one for one in seen if name.targets and name.target.same(one.target)), None)
        if same and term.role == "dim" and set(stems(term.text)) & set(stems(same.text)):
            draft.mark(term, draft.schema.say(term.target))
            draft.swap(term, Term("in"))
        elif name.targets:
            seen.append(name)


def dangling(draft: Draft) -> None:
    """ "By" before a value only joins, and "each" before nothing says no more than the groups do."""
    for term in draft.all("by", "each", *["per"] * any(one.meaning == "avg" for one in draft.all("figure"))):
        # "Is Canada larger than Mexico by area" names its figure last.
        if (
            term.of
            and draft.first("more", "compare")
            and draft.first("than")
            and not draft.first("num", "figure")
        ):
            draft.swap(term, term.of.but(spans=term.spans))
        if term.of:
            continue
        after = draft.after(term)
        if after.role in ("cond", "rank") or (
            term.role == "each" and after.role != "unknown" and draft.first("group", "dim")
        ):
            # In "output by machine", the word stands for a field, though some value has it.
            is_part = after.of is not None and after.meaning == "value" and after.of.target.cost > CLOSE
            is_noun = is_part and after.of is not None and after.of.text.islower()
            draft.path.pay(GUESS * (is_noun and draft.before(term).role not in ("verb", "event", "be")))
            draft.mark(term, "with")
            draft.swap(term, term.but(role="in"))
    for group in draft.all("group"):
        verb = draft.before(group)
        is_passive = verb.text.lower().endswith(
            ("ed", "en", "ght", "held", "spent", "paid", "made", "sold", "paying")
        )
        is_agent = (
            verb.role in ("verb", "event", "table", "num", "flag", "money")
            and is_passive
            and group.meaning == "by"
        )
        # "The balance held by students" is theirs, and no figure for each kind of holder.
        if is_agent and group.of and group.of.role == "flag" and draft.path.choose([(0, True), (0.1, False)]):
            draft.swap(group, Term("in"), Term("cond", group.spans, "flag", of=group.of))
            continue
        # "Books by Canadian authors" gives no figure for each of them.
        is_narrowed = (
            group.of is not None
            and group.of.role == "table"
            and group.meaning == "by"
            and group.start < draft.after(group).start < group.of.start
        )
        if (is_narrowed and group.of and draft.path.choose([(0, True), (0.1, False)])) or (
            is_agent
            and group.of
            and group.of.role == "table"
            and (
                (
                    draft.after(group).role in ("cond", "have", "link", "rank")
                    and draft.after(group).meaning != "period"
                )
                or not draft.first("figure", "num")
                or draft.after(group, "in").meaning == "value"
            )
        ):
            draft.swap(group, Term("in"), group.of.but(spans=group.spans))
