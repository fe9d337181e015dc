"""The planner's words, read from the TOML files in `words/`."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from askproof.text.tokens import HAN, matches
from askproof.text.vocabulary import phrases, table
from askproof.text.words import root, singular, words

Words = tuple[str, ...]

# Words of these roles give way to a name or a value. Those of other roles are tried first.
YIELDING = frozenset(
    """verb money band filter remove wording times list everything rate customers present late duration sort
    chart days missing unit ask filler growth breakdown again analysis named trend ratio peak contrast
    truth behind kind""".split()  # noqa: SIM905
)

# Their singulars are other words.
_NO_PLURALS = {
    "mins": "minute",
    **{one: one for one in ("has", "series", "pos", "kes", "ils", "ars", "tzs", "ghs")},
}
_IRREGULAR = {
    "spent": "spend",
    "sent": "send",
    "won": "win",
    "sold": "sell",
    "paid": "pay",
    "lent": "lend",
    "lost": "lose",
    "held": "hold",
    "withdrawn": "withdrawal",
    "flown": "fly",
    "flew": "fly",
    "reduction": "reduce",
    "built": "build",
    "gave": "give",
    "chose": "choice",
    "chosen": "choice",
    "choose": "choice",
    "given": "give",
}
# Without their endings, these would be other words.
_OWN_BASES = {
    "rated": "rating",
    "rating": "rating",
    "comment": "comment",
    "commented": "comment",
    "employer": "employer",
}
# `kWh` is one word, whatever its capitals say.
_MIXED_CASE = re.compile(r"\b([kmg]) (wh|wp|w)\b")
# These are spelt otherwise before an ending. "Supply" is left apart from "supplier".
_VERB_IN_Y = re.compile(r"^(\w{3,}if|appl|repl|compl|den|occup)y$")
_ENDING = re.compile(r"(?<=\w{5})ance$|(?<=ous|ght|ive|ial|ent)ly$")
_PIECE = rf"[{HAN}]|\d+|[^\d{HAN}]+"
_SCALE_ROLES = {
    "more": ("compare", "gt"),
    "less": ("compare", "lt"),
    "most": ("extreme", "desc"),
    "least": ("extreme", "asc"),
    "asked": ("scale", ""),
    "comparative": ("more", "gt"),
}


@dataclass(frozen=True, slots=True)
class Keyword:
    """`fields` are the names of the fields that an adjective implies, as "oldest" does age."""

    role: str
    meaning: str = ""
    fields: Words = ()


@cache
def _file(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).with_name("words") / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def word_list(name: str) -> Words:
    return phrases(_file("names")[name])


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(word_list(name))


@cache
def _abbreviations() -> dict[str, str]:
    return {**table("abbreviations"), **_file("thesaurus")["abbreviations"]}


@lru_cache(maxsize=65_536)
def stems(name: str) -> Words:
    """The words of a name: singular, with abbreviations spelt out. Each Chinese character is a word."""
    short = _abbreviations()
    if (whole := "".join(words(name))) in short:
        return tuple(short[whole].split())
    pieces = [
        _NO_PLURALS.get(piece) or singular(piece) or piece for word in words(name) for piece in _pieces(word)
    ]
    pieces = [piece.lstrip("0") or piece if piece.isdigit() else piece for piece in pieces]
    found = " ".join(short.get(piece, piece) for piece in pieces)
    return tuple(_MIXED_CASE.sub(r"\1\2", found).split())


def _pieces(word: str) -> list[str]:
    return [word] if word.isascii() and word.isalpha() else [piece[0] for piece in matches(_PIECE, word)]


@lru_cache(maxsize=65_536)
def base(word: str) -> str:
    """What "order", "ordered" and "ordering" share."""
    word = _VERB_IN_Y.sub(r"\1ied", _ENDING.sub("", word))
    return _OWN_BASES.get(word) or root(root(_IRREGULAR.get(word, word)))


def is_plural(text: str) -> bool:
    """Whether the last word of a phrase or of a name is."""
    last = (words(text) or ("",))[-1]
    return singular(last) != last


def _grouped(lines: list[Words]) -> dict[str, Words]:
    found: dict[str, Words] = {}
    for line in lines:
        for phrase in line:
            found[phrase] = (*found.get(phrase, ()), *(other for other in line if other != phrase))
    return found


@cache
def synonyms() -> Mapping[str, Mapping[str, float]]:
    """What each phrase may stand for, and at what further cost."""
    found: dict[str, dict[str, float]] = {}
    for line in _file("thesaurus")["synonyms"]:
        said, meant = (
            [" ".join(stems(one)) for one in phrases(side) if one] for side in line.partition(">")[::2]
        )
        for phrase in said:
            others = {one: 0.0 for one in said if one != phrase} | {
                one: min(at / 4, 0.3) for at, one in enumerate(meant)
            }
            found[phrase] = others | found.get(phrase, {})
    return found


@cache
def last_words() -> Mapping[str, Words]:
    """What a word may stand for at the end of a longer name."""
    listed = _file("thesaurus")["last_words"].items()
    return {word: phrases(meant) for said, meant in listed for word in phrases(said)}


@cache
def topics() -> Mapping[str, Words]:
    return _grouped([tuple(map(base, line.split())) for line in _file("topics")["topics"]])


@cache
def known_words() -> frozenset[str]:
    """The words of all the lists, and their bases: enough English to take `gasbill` apart."""
    listed = {word for line in _file("topics")["topics"] for word in line.split()}
    listed |= {word for phrase in (*synonyms(), *word_set("compounds")) for word in phrase.split()}
    return frozenset({*listed, *map(base, listed)})


@cache
def value_spellings() -> Mapping[str, Words]:
    return _grouped([phrases(line) for line in _file("thesaurus")["values"]])


@cache
def row_nouns() -> list[tuple[Words, Words]]:
    """Nouns for rows, each with the words of the fields that bear it out."""
    return [(phrases(nouns), phrases(fields)) for nouns, fields in _file("thesaurus")["rows"].items()]


@cache
def opposites() -> Mapping[str, str]:
    """For a word such as "public", the flag whose absence it means."""
    pairs = [[phrases(side) for side in line.split("/")] for line in _file("names")["opposites"]]
    return {word: other[0] for pair in pairs for said, other in (pair, pair[::-1]) for word in said}


@cache
def paraphrases() -> Mapping[str, list[str]]:
    listed = _file("paraphrases").items()
    return {phrase: meant.split(";") for said, meant in listed for phrase in phrases(said)}


@cache
def cues() -> list[tuple[str, str, str]]:
    """The role, meaning and pattern of each phrase that has a sense only in a follow-up."""
    return [(*key.partition(".")[::2], pattern) for key, pattern in _file("follow_ups")["cues"].items()]


def keywords(with_chinese: bool = False) -> Mapping[str, tuple[Keyword, ...]]:
    """Keyed by words joined with spaces."""
    return _all_keywords(with_chinese)  # A cache would tell `keywords()` from `keywords(False)`.


@cache
def _all_keywords(with_chinese: bool) -> Mapping[str, tuple[Keyword, ...]]:
    listed = [*_keywords(_file("english") | _file("adjectives")), *_keywords(_file("follow_ups"))]
    if with_chinese:
        listed += [(" ".join(phrase), keyword) for phrase, keyword in _keywords(_file("chinese"))]
    found: dict[str, tuple[Keyword, ...]] = {}
    for phrase, keyword in listed:
        found[phrase] = (*found.get(phrase, ()), keyword)
    return found


def _keywords(language: Mapping[str, Any]) -> Iterator[tuple[str, Keyword]]:
    for key, listed in language["roles"].items():
        role, _, meaning = key.partition(".")
        yield from ((phrase, Keyword(role, meaning)) for phrase in phrases(listed))
    for scale in language.get("scales", ()):
        for form, (role, meaning) in _SCALE_ROLES.items():
            keyword = Keyword(role, meaning, phrases(scale["fields"]))
            yield from ((phrase, keyword) for phrase in phrases(scale.get(form, "")) if phrase)
