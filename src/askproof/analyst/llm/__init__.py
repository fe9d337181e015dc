"""Language models: the planning loop, its tools, and what a model or a reviewer is shown."""
