"""A test of a Yes/No field in words: "marked “urgent”", or "churned"."""

from askproof.present.scopes import Scope


def _event(flag: str) -> str:
    return flag.removeprefix("is ").removeprefix("was ").removesuffix(" flag")


def flag_scope(subject: str, *, is_yes: bool, holds: bool, chinese: bool) -> Scope:
    """ "Not marked “private”" takes in more than "marked “not private”" does, if there is a third value."""
    if chinese:
        return Scope(having=(f"{subject}{'' if holds else '不'}为{'是' if is_yes else '否'}",))
    event = _event(subject)
    opposite = event.replace("has ", "has no ", 1) if event.startswith("has ") else f"not {event}"
    mark = f"{'' if holds else 'not '}marked “{event if is_yes else opposite}”"
    return Scope(marks=(mark,), verb=flag_verb(subject, happened=is_yes == holds))


def flag_verb(subject: str, *, happened: bool) -> str:
    """ "churned" or "were not canceled", for a flag that is named for an event."""
    event = _event(subject)
    if event in ("churn", "churned", "exited", "survived", "converted", "defaulted", "subscribed"):
        base = {"survived": "survive", "subscribed": "subscribe"}.get(event, event.removesuffix("ed"))
        return f"{base.removesuffix('e')}ed" if happened else f"did not {base}"
    return f"were {'not ' * (not happened)}{event}" if event.endswith("ed") and " " not in event else ""
