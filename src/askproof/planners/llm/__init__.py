"""The planner that is a language model. It only proposes: the analyst carries out each call that it makes."""
