"""Written by `python -m scripts.contract`."""

CONTRACT_HASH = "56dabd57504cd52cd8d898c34b28aefbf384285e0cb528aadac08ae2e027a1c6"
