"""The CLI, the servers and the agent tools. They translate calls to the `Analyst`, and decide nothing."""
