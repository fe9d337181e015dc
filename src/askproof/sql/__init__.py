"""SQL parsing, scopes and lineage, shared by the guard (`gate.sql`) and the rules (`review.rules.sql`)."""
