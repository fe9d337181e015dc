"""Plans as SQL trees. What differs between engines is in `Dialect`."""
