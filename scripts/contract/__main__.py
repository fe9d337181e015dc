"""Rewrites the contract and its pin. Run it on the oldest supported Python, with the pinned libraries."""

from askproof.compute.contract import CONTRACT_FILE, hash_of
from scripts.contract.build import build, written

document = build()
text = written(document)
CONTRACT_FILE.write_text(text, encoding="utf-8")
pin = f'"""Written by `python -m scripts.contract`."""\n\nCONTRACT_HASH = "{hash_of(text.encode())}"\n'
CONTRACT_FILE.with_name("pin.py").write_text(pin, encoding="utf-8")
print(f"{len(document['operations'])} operations, {len(document['excluded'])} excluded")
