"""Rewrites the library's messages for a page, where nobody can pass a flag or edit a YAML file."""

import re

_REWRITES = [
    (re.compile(pattern), instead)
    for pattern, instead in (
        (r" \(the policy's `\w+`\)", ""),
        (r"the policy's `timeout_seconds`", "its time limit"),
        (r"(?:that )?`askproof sources` lists", "listed under Data"),
        (r"（见 `askproof sources`）|，或用 --\w+ [^。]*", ""),
        (r" is not defined in askproof\.yaml", " has no definition"),
        (r", in askproof\.yaml\.", "."),
        (r"Add one under `relationships` in askproof\.yaml", "Open the table under Data to link them"),
        (r" Name (?:it|another date|those to compare) in `\w+`\.", " Name it in your question."),
        (r"`grain`", "period"),
    )
]
# A full stop within quotes or backticks ends no sentence.
_SENTENCE = re.compile(r"(?:`[^`]*`|.)+?(?:[.?!](?=\s|$)|$)\s*", re.S)
_SETTING = re.compile(r"askproof\.yaml|`askproof |(?<![^\s(])--[a-z]{2}|\bASKPROOF_[A-Z]|\bTMPDIR\b")
_ALTERNATIVE = re.compile(r"[,;] or ")
_KEY = re.compile(r"`([a-z_]+)`")


def for_page(message: str | None) -> str:
    """Advice that needs a setting is left out. What is said about the data stays."""
    text = message or ""
    for pattern, instead in _REWRITES:
        text = pattern.sub(instead, text)
    if _SETTING.search(text):
        text = "".join(map(_without_setting, _SENTENCE.findall(text))).strip()
        text = text or "This needs a setting that only the server's owner can change."
    return _KEY.sub(lambda key: key[1].replace("_", " "), text)


def _without_setting(sentence: str) -> str:
    if not _SETTING.search(sentence):
        return sentence
    first = _ALTERNATIVE.split(sentence)[0]
    return "" if _SETTING.search(first) else f"{first}. "
