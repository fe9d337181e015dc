"""Loopback servers that stand in for hosted models, over their real protocols.

    with ChatServer(sql("SELECT ..."), "The total is 12.") as model, SystemOneServer(intent=0.9) as judge:
        askproof.connect(path, **model.options, **judge.options).ask("...")

`options` are keywords of `connect`, `arguments` the same for the command line, and `requests` what arrived.
"""

from stand_ins.chat import ChatServer, call, query, sql
from stand_ins.server import Hang, Http
from stand_ins.systemone import SystemOneServer

__all__ = ["ChatServer", "Hang", "Http", "SystemOneServer", "call", "query", "sql"]
