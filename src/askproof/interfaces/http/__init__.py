"""`askproof serve`, and the tokens, limits and audit log that it shares with the MCP server."""
