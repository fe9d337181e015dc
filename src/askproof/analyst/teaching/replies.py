"""Reads a reply to a question back: which candidate it picks, if any."""

from os.path import commonprefix

from askproof.catalog.names import fold
from askproof.spec.dialogue import Exchange
from askproof.text.words import words

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_POLITE = frozenset(
    {"the", "one", "option", "please", "i", "mean", "meant", "it", "is", "s", "use", "just", "number"}
)
_YES = frozenset({"yes", "y", "yeah", "yep", "ok", "okay", "sure", "correct", "right", "是", "对"})
_NO = frozenset({"no", "n", "nope", "neither", "none", "cancel", "不"})
_ALL = frozenset({"all", "both", "together", "combined", "combine", "of", "them", "as"})
_LEADS_ON = frozenset(
    {"in", "for", "by", "per", "from", "since", "on", "of", "with", "using", "only", "during"}
)
_CONTINUES = frozenset(
    {"and", "but", "just", "also", "now", "without", "except", "excluding", "remove", "same"}
)
_POINTS_BACK = frozenset({"their", "those", "them", "instead", "too"})


def chosen(reply: str, last: Exchange) -> str | None:
    """The one candidate that a reply picks: by its text, its number, or words that only it has."""
    candidates = last.candidates
    if exact := [one for one in candidates if fold(one) == fold(reply)]:
        return exact[0]
    said = set(words(reply[:500])) - _POLITE
    if not said:
        return None
    for number, candidate in enumerate(candidates, 1):
        if said in ({str(number)}, set(_ORDINALS[number - 1 : number])):
            return candidate
    if len(candidates) == 1 and said <= _YES:
        return candidates[0]
    # All candidates may begin with the question: "month first" is no part of "amount by month, … day first".
    start = len(commonprefix([one.split(", ") for one in candidates] if len(candidates) > 1 else []))  # noqa: RUF071
    endings = {one: ", ".join(one.split(", ")[start:]) for one in candidates}
    if said <= _ALL and candidates and endings[candidates[0]].startswith("combining "):
        return candidates[0]
    if start and (named := _holding(reply, said, endings)):
        alone = [one for one in named if not endings[one].startswith("combining ")]
        return next(iter(alone or named)) if len(alone or named) == 1 else None
    named = (
        _holding(reply, said, {one: one for one in candidates}) if said - set(words(last.question)) else []
    )
    return named[0] if len(named) == 1 else None


def _holding(reply: str, said: set[str], texts: dict[str, str]) -> list[str]:
    return [
        candidate
        for candidate, text in texts.items()
        if said <= set(words(text)) or (not reply.isascii() and fold(reply) in fold(text))
    ]


def declines(reply: str) -> bool:
    return bool(words(reply)) and set(words(reply[:500])) <= _NO


def adds_to_question(reply: str) -> bool:
    """Whether a reply reads as the rest of the question before it, such as "in 2024"."""
    return bool(_LEADS_ON & set(words(reply[:500])[:1]))


def leans_on_context(text: str) -> bool:
    """Whether a text reads as a follow-up, which means nothing without the question before it."""
    said = words(text[:500])
    opens = bool(said) and (said[0] in _CONTINUES or tuple(said[:2]) in (("what", "about"), ("how", "about")))
    return opens or adds_to_question(text) or bool(_POINTS_BACK & set(said))
