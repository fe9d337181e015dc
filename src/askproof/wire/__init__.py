"""HTTP clients for model servers. Import them lazily: each protocol's library is slow to load."""
