"""Calls to model servers. The modules that speak a protocol import its library, so import them late."""
