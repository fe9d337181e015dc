"""What names alone say of links: which column may point at which source's key. No row is read here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache

from askproof.catalog.names import looks_like_key, squash
from askproof.text.words import root, singular, words

# Words in a table's name that say which layer it is in, not what it holds.
_AFFIXES = frozenset(
    """raw dim fct fact stg staging src tbl tb t d f ref lkp lookup lu base mart ods dwd bronze silver gold
    dataset data table list master export""".split()  # noqa: SIM905
)
_NOT_KEYS = frozenset(
    {"paid", "unpaid", "prepaid", "valid", "invalid", "bid", "grid", "hybrid", "void", "covid"}
)
_KEY_WORDS = frozenset(
    {"sk", "fk", "pk", "cd", "guid", "abbrev", "abbreviation", "iso", "iata", "fips", "ticker"}
)
_LABELS = frozenset({"name", "title", "email", "symbol", "username", "名称"})
_PLAIN_KEYS = frozenset({"sku", "uuid", "email", "symbol", "ticker", "username"})
_KINDRED = (
    frozenset({"customer", "client", "buyer", "user", "account", "member", "guest", "shopper", "subscriber"}),
    frozenset({"employee", "staff", "rep", "agent", "manager", "owner", "salesperson", "assignee", "user"}),
    frozenset({"product", "item", "article", "sku", "good", "part"}),
    frozenset({"supplier", "vendor", "seller", "merchant", "manufacturer"}),
    frozenset({"store", "shop", "branch", "outlet", "location", "site"}),
    frozenset({"shipper", "carrier", "courier", "airline"}),
    frozenset({"company", "organization", "org", "account", "firm"}),
    frozenset({"order", "sale", "purchase", "transaction", "invoice"}),
)
_SUPERIORS = frozenset(
    {"parent", "manager", "mgr", "boss", "supervisor", "report", "mentor", "referrer", "referred"}
)
# A key that this many sources share, such as `tenant_id`, says nothing of which is the parent.
_MAX_RIVALS = 12


class Support(IntEnum):
    """How far names support a link."""

    SHARED = 1  # the column has the name of the parent's key
    NAMED = 2  # the column has the name of the parent


@dataclass(frozen=True, slots=True)
class Claim:
    """A column may point at `parent`, by the first of `keys` that the data bears out."""

    parent: str
    keys: tuple[str, ...]
    support: Support


@lru_cache(maxsize=65_536)
def is_key_name(name: str) -> bool:
    last = "".join(_plain(name)[-1:])
    return looks_like_key(last) or last in _KEY_WORDS or (last.endswith("id") and last not in _NOT_KEYS)


def _plain(name: str) -> tuple[str, ...]:
    """A name's words, without the number in `team_id_2`."""
    parts = words(name)
    return parts[:-1] if len(parts) > 1 and parts[-1].isdigit() else parts


@lru_cache(maxsize=65_536)
def _subject(column: str) -> tuple[str, ...]:
    """What a column is about: ("billing", "customer") for `billing_customer_id`."""
    parts = _plain(column)
    if parts and (looks_like_key(parts[-1]) or parts[-1] in _KEY_WORDS | _LABELS) and parts[-1].isascii():
        parts = parts[:-1]
    elif parts and is_key_name(column) and parts[-1].endswith("id"):
        parts = (*parts[:-1], parts[-1][:-2])
    elif len(parts) > 1 and parts[0] in ("id", "fk", "cod", "code"):
        parts = parts[1:]
    return tuple(_singular(part) for part in parts if part)


def _singular(word: str) -> str:
    return "person" if word == "people" else singular(word)


def _endings(parts: Sequence[str]) -> list[str]:
    return ["".join(parts[start:]) for start in range(len(parts))]


def _as_nouns(column: str) -> list[str]:
    """How the sources that a column may be named after are spelled."""
    if is_key_name(column):
        return _endings(_subject(column))
    return ["".join(_subject(column)), "".join(map(singular, words(column)))]


def _as_keys(column: str) -> list[str]:
    """`billing_customer_id` points where `customer_id` does."""
    endings = _endings(_plain(column))[:-1] if is_key_name(column) else []
    return list(dict.fromkeys([squash(column), *endings]))


@lru_cache(maxsize=65_536)
def spellings(column: str) -> tuple[str, ...]:
    return (*_as_nouns(column), *_as_keys(column))


def _shortens(short: str, word: str) -> bool:
    """`cust` and `dept` for customer and department."""
    letters = iter(word)
    return len(short) > 2 and short[:2] == word[:2] and all(one in letters for one in short)


class LinkNames:
    """`columns` holds each source that may be a parent. `primary` holds the one-column keys that they declare."""

    def __init__(self, columns: Mapping[str, Sequence[str]], primary: Mapping[str, str]) -> None:
        self._columns = columns
        self._primary = primary
        names = [set(words(source)) for source in columns]
        # A word in every name, as in shop_orders and shop_customers, tells none apart.
        self._common = set.intersection(*names) if len(names) > 1 and min(map(len, names)) > 1 else set()
        self._keys: dict[str, tuple[str, ...]] = {}
        self._by_key: dict[str, dict[tuple[str, str], None]] = {}

    def noun(self, source: str) -> tuple[str, ...]:
        """What a source holds: ("customer",) for `dim_customers`."""
        parts = [part for part in words(source) if part not in self._common] or list(words(source))
        while len(parts) > 1 and parts[0] in _AFFIXES:
            del parts[0]
        while len(parts) > 1 and parts[-1] in _AFFIXES:
            del parts[-1]
        return tuple(map(_singular, parts))

    def _nouns(self, source: str) -> set[str]:
        noun = "".join(self.noun(source))
        # "campuses" loses only its last letter in `singular`.
        return {noun, noun[:-1] if noun.endswith("use") else noun, singular(squash(source)), squash(source)}

    def keys(self, source: str) -> tuple[str, ...]:
        """The columns that may tell a source's rows apart, likeliest first."""
        if source not in self._keys:
            columns, nouns = self._columns.get(source, ()), self._nouns(source)
            own = [one for one in columns if "".join(_subject(one)) in ("", *nouns)]
            close = [one for one in columns if is_key_name(one) and self.is_about(one, source)]
            first = [
                one for one in columns[:1] if not own or is_key_name(one) or not any(map(is_key_name, own))
            ]
            primary = [self._primary[source]] if source in self._primary else []
            ranked = [*primary, *filter(is_key_name, own), *first, *close, *own]
            self._keys[source] = tuple(dict.fromkeys(ranked))
        return self._keys[source]

    def is_about(self, column: str, source: str) -> bool:
        """Whether all that a column's name says is in the source's: `StuID` or `company_id` in partner_companies."""
        noun, subject = self.noun(source), _subject(column)
        return bool(subject) and all(
            any(part == word or _shortens(part, word) for word in noun) for part in subject
        )

    def fit(self, column: str, source: str) -> tuple[bool, bool, int]:
        """Orders the sources that a key may belong to: `station_id` to gas_stations, then station_owners."""
        noun = self.noun(source)
        about = self.is_about(column, source)
        return about, about and noun[-1:] == _subject(column)[-1:], -len(noun) * about

    @cached_property
    def _by_noun(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for source in self._columns:
            for noun in self._nouns(source):
                found.setdefault(noun, []).append(source)
        return found

    @cached_property
    def _by_name(self) -> dict[str, list[tuple[str, str]]]:
        found: dict[str, list[tuple[str, str]]] = {}
        for source, columns in self._columns.items():
            for column in columns:
                found.setdefault(squash(column), []).append((source, column))
        return found

    def _holders(self, spelling: str) -> dict[tuple[str, str], None]:
        """The sources that a key of this spelling may point at, each with that key."""
        if spelling not in self._by_key:
            held = [
                (source, key)
                for source, key in self._by_name.get(spelling, ())
                if (_subject(key) or spelling in _PLAIN_KEYS)
                and (looks_like_key(key) or key in self.keys(source))
            ]
            self._by_key[spelling] = dict.fromkeys(
                (source, key)
                for source, key in held
                if len(held) <= _MAX_RIVALS or self.is_about(key, source)
            )
        return self._by_key[spelling]

    def spellings_of(self, parent: str) -> set[str]:
        """A column can claim this source only if one of its `spellings` is among these."""
        keys = (one for one in self._columns.get(parent, ()) if (parent, one) in self._holders(squash(one)))
        return {*self._nouns(parent), *map(squash, keys)}

    def claims(self, child: str, column: str) -> list[Claim]:
        """The other sources that a column names, or whose key's name it shares. The closest come first."""
        found: dict[str, Claim] = {}
        for claim in (*self._named(column), *self._shared(column)):
            if claim.parent != child and claim.keys:
                found.setdefault(claim.parent, claim)
        return list(found.values())

    def _named(self, column: str) -> Iterator[Claim]:
        name = "".join(_plain(column))
        for spelling in _as_nouns(column):
            for parent in self._by_noun.get(spelling, ()):
                alike = [
                    key
                    for key in self._columns[parent]
                    if name.endswith(squash(key)) and (key in self.keys(parent) or squash(key) == name)
                ]
                others = [key for key in self.keys(parent) if self._is_own(key, parent)]
                keyed = is_key_name(column) and alike
                yield Claim(
                    parent, tuple(dict.fromkeys(alike if keyed else [*alike, *others])), Support.NAMED
                )

    def _is_own(self, key: str, source: str) -> bool:
        """Whether a key is not named after another source."""
        owners = self._by_noun.get("".join(_subject(key)), ())
        return not owners or source in owners or key == self._primary.get(source)

    def _shared(self, column: str) -> Iterator[Claim]:
        for spelling in _as_keys(column):
            for parent, key in self._holders(spelling):
                yield Claim(parent, (key,), Support.SHARED)

    def is_kindred(self, column: str, parent: str) -> bool:
        noun = self.noun(parent)
        return any(
            part == word
            or (len(root(word)) > 3 and root(part) == root(word))
            or _shortens(part, word)
            or any({part, word} <= group for group in _KINDRED)
            for part in _subject(column)
            for word in noun
        )

    def is_foreign(self, column: str, parent: str) -> bool:
        """Whether the names are of well-known things that differ: `employee_id` and suppliers."""
        known = frozenset().union(*_KINDRED)
        # People play many roles: a seller may be among the customers.
        things = known - _KINDRED[0] - _KINDRED[1]
        both_known = not known.isdisjoint(_subject(column)) and not things.isdisjoint(self.noun(parent))
        return both_known and not self.is_kindred(column, parent)

    def own_key(self, source: str, column: str) -> str | None:
        """The source's own key, if the column seems to point at it: `manager_id`, `parent_category_id`."""
        key = next(iter(self.keys(source)), None)
        if key is None or key == column:
            return None
        subject, noun = _subject(column), self.noun(source)
        ends_alike = is_key_name(column) and len(subject) > len(noun) and subject[-len(noun) :] == noun
        rest = set(subject) - _SUPERIORS - {*noun, *_subject(key), "to", "by", "line"}
        return key if ends_alike or (not rest and set(subject) & _SUPERIORS) else None
