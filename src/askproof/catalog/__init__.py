"""Sources, fields, relationships and metrics, as the policy lets a caller see them."""
