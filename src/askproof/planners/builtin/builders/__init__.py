"""What the longer constructions make of the terms that fit them. None means that it does not apply after all."""

from askproof.planners.builtin.terms import Term

Built = list[Term] | None
RANKS = "extreme|most|top|best|common|adjective"
