"""The types that every stage shares: requests, plans, outcomes and errors."""
