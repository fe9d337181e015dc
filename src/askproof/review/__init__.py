"""Judge questions, queries and answers."""
