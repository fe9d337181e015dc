"""Signs that a reading, though it uses every word, is not what anyone meant."""

from askproof.planners.builtin.doubts import figures, rows, wording
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.reading import Reading

# The first that holds may name the obstacle.
_DOUBTS = (
    wording.is_strained,
    wording.is_adrift,
    rows.is_of_parents,
    rows.is_empty,
    rows.is_excluded,
    figures.is_counted_twice,
    figures.is_of_the_whole,
    figures.is_one,
    figures.is_undated,
    figures.has_own_period,
    figures.is_blank,
    wording.passes_over_a_deed,
    wording.misses_its_adjective,
    figures.counts_periods,
    figures.counts_each_row,
    rows.ranks_one,
    rows.groups_nothing,
    figures.counts_its_group,
    figures.mixes_measures,
    rows.is_converted,
    rows.has_left,
    rows.finds_nothing,
    wording.has_its_own,
    figures.adds_a_fixture,
    wording.counts_a_mass,
    rows.ranks_too_many,
    wording.is_unasked_share,
    figures.adds_a_price_list,
    wording.lists_a_figure,
    wording.ranks_past_its_figure,
    wording.is_the_other_extreme,
)


def is_misfit(draft: Draft, reading: Reading) -> bool:
    """Any one of these makes a reading a guess."""
    return any(doubt(draft, reading) for doubt in _DOUBTS)
