"""Spells out what a question leaves implied, as the terms that would have said it. The steps run in this order."""

from askproof.planners.builtin.implied import conditions, figures, groups, ranks, times

STEPS = (
    groups.dangling,
    times.years_apart,
    times.periods_in_names,
    groups.echoes,
    ranks.limits,
    conditions.compounds,
    figures.averages_for_each,
    figures.plural_by_group,
    figures.one_figure,
    conditions.kinds_of_customer,
    times.first_or_last_date,
    times.date_asked,
    times.active,
    ranks.plain_extremes,
    figures.adjectives_asked,
    figures.days_asked,
    conditions.subjects_of_bounds,
    conditions.tallied,
    conditions.presence,
    conditions.none_of,
    figures.flag_as_figure,
    times.events,
    times.present,
)
