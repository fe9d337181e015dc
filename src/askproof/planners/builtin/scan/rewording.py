"""The question's tokens, with paraphrases spelt out and quoted names taken apart."""

from dataclasses import replace
from functools import partial

from askproof.planners.builtin.scan.senses import Scan
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.vocabulary import (
    paraphrases,
    stems,
)
from askproof.text.tokens import Token, tokenize


def reworded(scan: Scan, tokens: list[Token]) -> list[Token]:
    """With paraphrases spelt out, where the data has no name of its own for them."""
    found, at = list[Token](), 0
    while at < len(tokens):
        runs = (tokens[at : at + length] for length in range(min(6, len(tokens) - at), 0, -1))
        run, meant = next(((run, meant) for run in runs if (meant := _paraphrase(scan, run))), ([], ""))
        following = tokens[at + len(run) : at + len(run) + 1]
        is_whole = meant.startswith("this") and any(scan.roles(one) & {"grain"} for one in following)
        is_name = meant and not meant.startswith("first") and _is_part_of_name(scan, tokens, at, len(run))
        if meant == "per capita" and _is_per_head(scan, tokens[at - 1]):
            meant, is_name = "divided by population", False
        if is_whole or (is_name and not _is_ratio_of_totals(scan, tokens, at, run, meant)):
            run, meant = [], ""
        if found and "agg" in scan.roles(found[-1]):
            meant = meant.removeprefix("total ")
        found += [replace(one, start=run[0].start, end=run[-1].end) for one in tokenize(meant)] or [
            tokens[at]
        ]
        if (
            meant
            and (meant.endswith("pm") or not any(one.isdigit() for one in meant))
            and not meant.startswith("first")
        ):
            scan.notes.append(f"'{scan.text(run)}' is read as '{meant}'.")
        at += len(run) or 1
    return found


def unquoted(scan: Scan, token: Token) -> list[Token]:
    """ "Ada Lovelace" in quotes may be a first and a last name."""
    pieces, sources = tokenize(token.text) if token.kind == "quoted" else [], scan.values.near(())
    if (
        len(pieces) != 2
        or scan.values.whole(token.text, sources)
        or not all(scan.values.whole(one.text, sources) for one in pieces)
    ):
        return [token]
    return [replace(one, start=token.start + 1 + one.start, end=token.start + 1 + one.end) for one in pieces]


def _paraphrase(scan: Scan, run: list[Token]) -> str | None:
    said = " ".join(one.lower for one in run) if run[0].kind != "quoted" else ""
    meant = next(filter(partial(_is_readable, scan), paraphrases().get(said, ())), None)
    # A "positive" test may be one with that result.
    return None if meant and scan.values.whole(said.removeprefix("in the "), scan.values.near(())) else meant


def _is_per_head(scan: Scan, figure: Token) -> bool:
    """Whether a figure must be divided, since the field that is per capita is of something else."""
    match, said = scan.schema.lexicon.match, stems(figure.text)
    is_field = any(one.field and one.cost < 0.2 for one in match(said)) and scan.schema.figures("population")
    return bool(is_field) and not match((*said, "per", "capita"))


def _is_ratio_of_totals(scan: Scan, tokens: list[Token], at: int, run: list[Token], meant: str) -> bool:
    """The overall CTR is all clicks over all impressions, though each row has a CTR of its own."""
    found = [one for one in scan.schema.lexicon.match(stems(scan.text(run))) if one.cost < 0.75]
    is_rate = bool(found) and all(one.field and scan.schema.kind(one) == "rate" for one in found)
    return (
        is_rate
        and meant.startswith(("click", "conversion", "spend per", "open"))
        and "agg" not in scan.roles(tokens[at - 1])
    )


def _is_part_of_name(scan: Scan, tokens: list[Token], at: int, length: int) -> bool:
    runs = (
        tokens[max(at - before, 0) : at + length + after]
        for before, after in ((0, 0), (1, 0), (0, 1), (1 - length, 1))
        if not after or (at + length < len(tokens) and tokens[at + length].kind == "word")
    )
    said = (stems(" ".join(one.text for one in run)) for run in runs)
    found = [one for words in said if words for one in scan.schema.lexicon.match(words)]
    return any(one.cost < 0.75 for one in found)


def _is_readable(scan: Scan, text: str) -> bool:
    grammar = {word for phrase in scan.keywords if phrase in text for word in phrase.split()} - {"order"}
    words = [one for one in tokenize(text) if one.kind == "word" and not one.text[0].isdigit()]
    needed = [one for one in words if one.lower not in grammar or one.lower in ("spend", "sent", "value")]
    found = [[_part(scan, one) for one in scan.schema.lexicon.match(stems(word.text))] for word in needed]
    if text.endswith("ed rate"):
        found[0] += ["value" for _ in scan.values.whole(needed[0].text, scan.values.near(()))]
    # Only numbers are multiplied, and a flag or a rate is no side of a ratio.
    if " multiplied " in text:
        return all({"num", "rate"} & {*roles} for roles in found)
    return all({*roles} - ({"flag", "rate"} if " as a share of " in text else set()) for roles in found)


def _part(scan: Scan, target: Target) -> str:
    return "rate" if scan.schema.kind(target) == "rate" else scan.schema.role(target)
