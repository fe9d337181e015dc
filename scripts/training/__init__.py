"""The labelled questions that the built-in planner's weights are fitted to, and the fitting."""
