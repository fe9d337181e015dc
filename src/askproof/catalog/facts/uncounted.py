"""Rows that may not count: cancelled orders, void invoices and test accounts. The data only ever suggests it."""

from collections.abc import Iterator

from askproof.catalog.facts.flags import flag
from askproof.catalog.facts.model import Uncounted, UncountedKind
from askproof.catalog.facts.names import name_words, says, word_set
from askproof.catalog.facts.roles import role
from askproof.catalog.facts.rows import noun_of
from askproof.catalog.facts.table import Table
from askproof.catalog.names import fold
from askproof.spec.requests import Scalar
from askproof.text.words import words

# More than this share of the rows is a group in an experiment, or a kind of work.
_MOST_TESTS = 0.15
_MAX_STATUSES = 50
_MAX_DOCUMENTS = 20


def uncounted(table: Table, kind: UncountedKind) -> tuple[Uncounted, ...]:
    """The facts of the table's own fields."""
    return table.remember(
        ("uncounted", kind), lambda: tuple(filter(None, (_fact(table, one, kind) for one in table.fields)))
    )


def reaching(table: Table, kind: UncountedKind) -> tuple[Uncounted, ...]:
    """Those, and the facts of the order or invoice that its rows are lines of."""

    def find() -> Iterator[Uncounted]:
        yield from uncounted(table, kind)
        documents = [one for one in table.catalog.sources if one != table.source and is_document(one)]
        if len(documents) <= _MAX_DOCUMENTS:
            # Links cost more to find than these facts do.
            readable = table.catalog.readable_sources if documents else ()
            documents = [one for one in documents if one in readable and uncounted(table.other(one), kind)]
        parents = [link.parent for link in table.catalog.parents(table.source)] if documents else []
        for parent in (one for one in documents if parents.count(one) == 1):
            yield from uncounted(table.other(parent), kind)

    return table.remember(("uncounted with parents", kind), lambda: tuple(find()))


def is_revenue(name: str) -> bool:
    """`Net Sales` is, where `Sales Target` and `Sales Tax` are not."""
    return says(name, "takings") and not says(name, "other_takings", "levy")


def is_money(table: Table, field: str) -> bool:
    return says(field, "money") and role(table, field) != "key" and not says(field, "ratio")


def is_about(fact: Uncounted, source: str, field: str) -> bool:
    """Whether to pick or group rows by a field, such as `cancel_reason`, is to say what becomes of these."""
    return source == fact.source and (
        field == fact.field or (fact.kind != "test_rows" and says(field, "undoing"))
    )


def is_settled_as_revenue(table: Table, fact: Uncounted) -> bool:
    """A question about a field's cancelled rows covers its void ones, so that nobody is asked twice."""
    if fact.kind != "void" or fact.standing != "suggested":
        return False
    owner = table.other(fact.source)
    return owner.declared(fact.field).cancelled is not None or any(
        one.field == fact.field for one in uncounted(owner, "cancelled")
    )


def _fact(table: Table, field: str, kind: UncountedKind) -> Uncounted | None:
    declared = getattr(table.declared(field), kind)
    if declared is not None:
        values = tuple(_as_stored(table, field, one) for one in declared)
        return Uncounted(table.source, field, "declared", kind, values) if values else None
    if kind == "test_rows":
        values = _tests(table, field)
    elif kind == "void":
        values = _marked(table, field, word_set("void", "values"))
    else:
        values = _cancelled(table, field)
    return Uncounted(table.source, field, "suggested", kind, values) if values else None


def _as_stored(table: Table, field: str, value: Scalar) -> Scalar:
    """A clause gives every value as text, and YAML reads `yes` as true."""
    kind, text = table.type(field), str(value)
    if kind == "boolean":
        return fold(text) in word_set("yes", "values")
    if kind == "integer" and (isinstance(value, bool) or text.removeprefix("-").isdecimal()):
        return int(value)
    if isinstance(value, bool) and (found := flag(table, field)):
        return str(found.yes if value else found.no)
    return text if kind == "text" else value


def is_document(source: str) -> bool:
    said = [one for one in name_words(source) if one not in word_set("table_noise") | {"header"}]
    return bool(said) and said[-1] in word_set("order")


def _cancelled(table: Table, field: str) -> tuple[Scalar, ...]:
    marks = word_set("cancelled", "values")
    # A delivery or an inspection that failed is still paid for.
    about = set(name_words(field)) - word_set("state") - word_set("flag") - word_set("failed", "values")
    if about <= word_set("payment") | word_set("order") and says(
        f"{table.source} {field}", "payment", "order"
    ):
        marks |= word_set("failed", "values")
    found = _marked(table, field, marks)
    if not found or _is_of_holders(table, field):
        return ()
    return found if table.declared(field).void is not None else (*found, *_void_beside(table, field, found))


def _void_beside(table: Table, field: str, found: tuple[Scalar, ...]) -> tuple[Scalar, ...]:
    return tuple(one for one in _marked(table, field, word_set("void", "values")) if one not in found)


def _marked(table: Table, field: str, marks: frozenset[str]) -> tuple[Scalar, ...]:
    """The values of a status, or the yes of a flag, that say one of these words."""
    said = [one for one in name_words(field) if one not in word_set("flag") | word_set("order")]
    is_flag = len(said) == 1 and said[0] in marks
    is_status = bool(said) and said[-1] in word_set("state") and not says(field, "subscriber", "elsewhere")
    if not (is_flag or is_status):
        return ()
    if not is_document(table.source) and not any(says(one, "money") for one in table.fields):
        return ()
    if is_flag:
        found = flag(table, field)
        return (found.yes,) if found and found.no is not None and found.yes in table.values(field) else ()
    values = table.values(field) if table.type(field) == "text" else ()
    marked = sorted(
        one
        for one in values[:_MAX_STATUSES]
        if not marks.isdisjoint(words(one)) and word_set("undecided", "values").isdisjoint(words(one))
    )
    return tuple(marked) if len(marked) < len(values) else ()


def _is_of_holders(table: Table, field: str) -> bool:
    """Whether what was cancelled is a subscription or a policy, whose past payments are real."""
    if says(field, "order", "payment") or is_document(table.source):
        return False
    if says(table.source, "subscriber") and not says(table.source, "payment"):
        return True
    sample = table.sample
    keys = [one for one in sample.columns if role(table, one) == "key"]
    if any(says(noun_of(one), "order", "payment") for one in keys):
        return False
    return any(says(one, "stock") for one in table.fields) or any(
        noun_of(one) in word_set("subscriber") and sample.distinct(one) == sample.size for one in keys
    )


def _tests(table: Table, field: str) -> tuple[Scalar, ...]:
    said = [one for one in name_words(field) if one not in word_set("flag")]
    if "test" not in said and word_set("sort").isdisjoint(said[-1:]):
        return ()
    nouns = word_set("order") | word_set("payment") | word_set("subscriber") | word_set("record")
    # A bare `test` or `type` is of whatever the table is named for, which may be a patient's test.
    is_of_record = len(name_words(field)) > 1 or not nouns.isdisjoint(name_words(table.source))
    if not is_of_record or any(says(one, "experiment") for one in (table.source, *table.fields)):
        return ()
    values: tuple[Scalar, ...] = ()
    if "test" in said:
        found = flag(table, field) if set(said) <= nouns | {"test", "mode"} else None
        values = (found.yes,) if found and found.yes in table.values(field) else ()
    elif set(said[:-1]) <= nouns and table.type(field) == "text":
        labels = set(table.sample.present(field))
        tests = sorted(one for one in labels if "test" in fold(one) and _says_test(one, nouns))
        if tests and all(word_set("beside_test", "values").isdisjoint(words(one)) for one in labels):
            values = tuple(tests)
    is_few = (
        bool(values) and sum(map(values.__contains__, table.sample[field])) <= _MOST_TESTS * table.sample.size
    )
    return values if is_few else ()


def _says_test(label: str, nouns: frozenset[str]) -> bool:
    said = set(name_words(label))
    return "test" in said and said <= nouns | {"test", "internal", "mode"}
