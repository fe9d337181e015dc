"""Finds a source or a field that the question asks about and the query leaves out."""

import re
from collections.abc import Iterator

from askproof.catalog.catalog import Catalog
from askproof.review.rules.findings import Choice
from askproof.review.rules.intent.coverage import used_names
from askproof.review.rules.intent.outline import QueryOutline
from askproof.review.rules.intent.question import ParsedQuestion
from askproof.text.words import STOP_WORDS, alike, stems

_FLAG = re.compile(r"(?i:^(?:is|has))(?:_|(?=[A-Z]))")
# The words around a name that show it to be wanted for itself, not as a way to speak of something else.
_WANTED = (
    r"(?:the|it|their|and|by|each|per|average|total|which|what|all|maximum|minimum|highest|lowest) {}"
    r"(?= (?:of(?! whose)|and|for|in|i|are|by)\b|$)"
)
_COUNTED = r"\b(?:how many|number of|most|fewest|which|list|name of) (?:the )?(?:different |distinct )?{}\b"


def unused_names(question: ParsedQuestion, outline: QueryOutline) -> Iterator[str]:
    """It is a fault to leave out the table whose rows are asked for, or a flag. Any other name is a choice."""
    catalog = question.catalog
    read = [one for one in catalog.sources if one in outline.sources]
    covered = {stem for name in used_names(question, outline) for stem in stems(name)}
    joined, words = "".join(covered), " ".join(question.stems)
    # "Sort by name" means whatever names the rows.
    if any(one.sorts and one.field and one.field.type == "text" for one in outline.extremes):
        words = re.sub(r"\bby name\b", "", words)

    def is_left_out(name: str) -> bool:
        parts = (part for part in stems(name) if part not in STOP_WORDS and part not in joined)
        if not question.says(name) or all(any(alike(part, one) for one in covered) for part in parts):
            return False
        # In "train stations", it only qualifies a name that is used.
        following = re.findall(rf"\b{re.escape(' '.join(stems(name)))}\b ?(\w*)", words)
        return any(one not in covered or one in STOP_WORDS for one in following)

    at_hand = {stem for source in read for name in catalog.field_names(source) for stem in stems(name)}
    for source in catalog.sources:
        # A table such as `lives_in` is named by words that any question may hold.
        if not STOP_WORDS.isdisjoint(stems(source)[1:][-1:]) and len(stems(source)[-1]) <= 3:
            continue
        if source in read or at_hand.issuperset(stems(source)[-1:]) or not is_left_out(source):
            continue
        if not _ancestors(catalog, [source]).isdisjoint(read) and source not in _ancestors(catalog, read):
            unread = f"The question speaks of {source}, which the query never reads."
            counted = re.search(_COUNTED.format(re.escape(" ".join(stems(source)))), words)
            yield unread if counted else Choice(unread)
    for source in read:
        for name in catalog.field_names(source):
            said = _FLAG.sub("", name)
            is_flag = said != name and question.says(said)
            if is_flag and catalog.field(source, name) not in outline.fields:
                wanted = not any(alike(part, one) for part in stems(said) for one in covered)
            else:
                wanted = is_left_out(name) and bool(
                    re.search(_WANTED.format(re.escape(" ".join(stems(name)))), words)
                )
            if wanted and not any(name in link.child_fields for link in catalog.parents(source)):
                unused = f"The question speaks of {source}.{name}, which the query never uses."
                yield unused if is_flag else Choice(unused)


def _ancestors(catalog: Catalog, sources: list[str]) -> set[str]:
    found: set[str] = set()
    while sources := [
        link.parent for one in sources for link in catalog.parents(one) if link.parent not in found
    ]:
        found.update(sources)
    return found
