"""Open and describe sources; compile and run plans."""
