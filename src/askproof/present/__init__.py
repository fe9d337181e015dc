"""Sentences, charts and exports: how a result is shown to people."""
