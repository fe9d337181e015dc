"""Names and values that are said in several words."""

from dataclasses import replace

from askproof.catalog.facts.names import says
from askproof.planners.builtin.builders import RANKS, Built
from askproof.planners.builtin.grammar import Match
from askproof.planners.builtin.name_index import ROW_NOUNS
from askproof.planners.builtin.search import PARTIAL
from askproof.planners.builtin.terms import Target, is_plural_noun
from askproof.planners.builtin.vocabulary import stems, word_set
from askproof.text.words import singular

_CURRENCIES = {
    spelling: names[0]
    for names in (("usd", "$", "dollar", "buck"), ("eur", "€", "euro"), ("gbp", "£", "pound"))
    for spelling in names
}


def through_key(m: Match) -> Built:
    """ "Shipping city", or "reports to Nancy": a key column says which way leads to the field."""
    link = m.schema.link_of(m.key.target)
    if link is None or link.parent != m.x.target.source or m.key.target.same(m.x.target):
        return None
    is_plain = len(m.schema.paths(link.child, link.parent)) == 1 and link.child != link.parent
    if is_plain and set(m.schema.words(Target(link.parent))) & set(m.schema.words(m.key.target)):
        return None
    if m.x.role != "value" and len(m.terms) > 2 and not m.has("possessive"):
        return None
    via = replace(m.key.target, cost=0)
    found = m.keep(m.x, targets=(replace(m.x.target, via=via),))
    # A first and a last name come through the same key.
    if m.more.targets and m.more.target.source == link.parent:
        return [*found, m.more.but(targets=(replace(m.more.target, via=via),))]
    return [*found, *m.all("more")]


def restated(m: Match) -> Built:
    """ "Freight cost" is the freight, but "stock value" is not the stock."""
    is_money = m.word.text.lower().startswith(("value", "worth", "cost", "spen", "money", "charge"))
    if m.word.text.lower() in ("score", "size", "level") and m.x.target.cost >= PARTIAL:
        # A credit score is no `credit_limit`.
        return None
    return None if is_money and m.schema.is_quantity(m.x.target) else m.keep(m.x)


def is_payer(m: Match) -> bool:
    """ "Total customer spend" is of all customers. After "average", it is for each."""
    is_people = m.t.text.lower() in word_set("payers")
    return is_people and (
        m.before.meaning == "sum"
        or (m.t.role == "dim" and m.schema.kind(m.t.target) == "text" and m.t.target.cost > 0.2)
    )


def is_membership(m: Match) -> bool:
    """ "Gold members" are the people of that tier."""
    return m.terms[1].text.lower() == "members" and m.schema.has_word(m.x.target, "grades")


def is_rate_of_rows(m: Match) -> bool:
    """The "completion rate" is of some rows, though a field is called `Rate`. The "standard rate" is that field."""
    return m.x.text.lower() == "rate" and (m.before.role != "value" or m.before.target.cost > 0.25)


def is_in_years(m: Match) -> bool:
    """ "Years of experience" are the field `experience`."""
    target = m.x.target
    is_plain = target.field and not m.schema.seconds(target) and m.schema.kind(target) in ("number", "rate")
    return (
        bool(is_plain)
        and m.u.text.endswith("s")
        and m.before.role != "number"
        and m.schema.contents.mean(target) < 50
    )


def qualified(m: Match) -> Built:
    """ "By store type", where the fields are `Store` and `Type`."""
    is_kind = m.x.text.lower() in ("type", "category", "size", "class") and m.x.target.cost < 0.1
    return m.keep(m.x) if is_kind and m.a.target.source == m.x.target.source else None


def own_field(m: Match) -> Built:
    """In "how many appointments start early", `Start Time` is not what is counted."""
    is_verb = m.before.role == "count" and m.t.text.endswith("s") and m.f.target.cost > 0.1
    return m.keep(m.f, of=m.t) if m.f.target.source == m.t.target.source and not is_verb else None


def value_of_field(m: Match) -> Built:
    is_shown = m.before.role in ("by", "each", "per") or any(one.meaning == "except" for one in m.terms)
    is_shown |= m.before.meaning in ("avg", "median")
    if not m.v.target.same(m.f.target) or (is_shown and m.f is m.terms[0]):
        return None
    # "By payment type" is not only the type that is called Payment.
    if (
        m.before.role in ("by", "each", "per")
        and m.v.text.islower()
        and (m.f.text.lower() == "type" or m.v.target.cost > 0.25)
    ):
        return m.keep(m.f)
    return m.keep(m.v, negated=m.v.negated != m.has("not"))


def more_values(m: Match) -> Built:
    first, second = m.a.target, m.b.target
    if not first.same(second) or first.op != second.op or m.b.negated:
        return None
    joined = "or" if m.has("or") else "and" if m.has("and") else m.a.unit
    return m.keep(m.a, targets=(replace(first, values=first.values + second.values),), unit=joined)


def grain_of_date(m: Match) -> Built:
    """ "Month of delivery". "Days from order to delivery" and "7 days of signup" are lengths of time."""
    if m.terms[1].meaning in ("from", "to") or (m.before.role == "number" and m.g.text.endswith("s")):
        return None
    return m.keep(m.g, of=m.d) if not m.g.text.startswith("date") else m.keep(m.d, role="date")


def with_unit(m: Match) -> Built:
    """ "The top 5 weeks" has no unit."""
    is_ranked = m.before.role in RANKS.split("|") or (
        m.u.role == "grain"
        and m.before.role in ("^", "asks", "ask", "be")
        and m.after.role in ("have", "link")
    )
    return None if is_ranked or m.u.meaning == "decade" else m.keep(m.n, unit=m.u.meaning)


def as_category(m: Match) -> Built:
    """ "By number of bedrooms" is a group for each number, unless something is ranked by it."""
    is_ranked = m.before.role == "by" and any(one.role in (*RANKS.split("|"), "sort") for one in m.question)
    is_few = m.x.target.field and m.schema.contents.spread(m.x.target).startswith("few")
    return m.keep(m.x, role="dim") if is_few and not is_ranked else None


def periods_as_rows(m: Match) -> Built:
    """In a table with a row for each day, a share of days is a share of rows."""
    sources = [one for one in m.schema.tables[:16] if m.schema.contents.grain(one) == m.g.meaning]
    return (
        m.make("table", targets=(Target(sources[0]),), unit="period", text=m.g.text)
        if len(sources) == 1
        else None
    )


def is_many(m: Match) -> bool:
    """ "Unique emails" asks how many, where they are too many to read."""
    return m.schema.kind(m.x.target) == "key" or m.schema.contents.variety(m.x.target) > 60


def is_what_all_are(m: Match) -> bool:
    """In a table of prices with a column for each share, "the Acme price" is that column."""
    return m.x.target.source == m.t.target.source and says(m.t.text, "price", "ratio") and m.t.text[-1] != "s"


def has_few(m: Match) -> bool:
    """ "Which age" asks for one of the field's values."""
    contents, target = m.schema.contents, m.x.target
    return bool(target.field) and contents.is_whole(target) and contents.variety(target) <= 100


def is_kind(m: Match) -> bool:
    """ "Type of animal" is not `animal_name`."""
    is_name = m.schema.words(m.x.target)[-1] == "name" and m.terms[0].text.lower() not in ("name", "names")
    return m.schema.kind(m.x.target) != "key" and not (is_name and is_many(m))


def is_its_currency(m: Match) -> bool:
    """ "In pounds" says nothing new, unless the figure is in another currency, or in several."""
    field, facts = m.schema.field_of(m.x.target), m.schema.catalog.facts
    if field is None or field.field is None:
        return True
    unit = facts.unit(field.source, field.field)
    own = _CURRENCIES.get(unit.name.lower()) if unit else None
    is_mixed = any("currency" in stems(one.by) for one in facts.mixed(field.source, field.field))
    return not is_mixed and own in (None, _CURRENCIES.get(singular(m.u.text.lower()), own))


def are_its_rows(m: Match) -> bool:
    """ "Journal lines" are one noun."""
    return m.a.target.same(m.x.target) and singular(m.x.text.lower()) in ROW_NOUNS


def is_adjective(m: Match) -> bool:
    """ "Fatal crashes" are those with a `fatal_count` above 0, and not its total."""
    is_rare = bool(m.x.target.field) and m.schema.contents.spread(m.x.target) == "few from zero"
    return (
        is_rare and is_plural_noun(m.t) and not is_plural_noun(m.x) and m.x.target.source == m.t.target.source
    )
