"""`askproof mcp`: the agent tools over the Model Context Protocol."""
