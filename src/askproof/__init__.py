"""Ask your data a question; get an answer with its definitions and a receipt that replays."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from askproof.spec.errors import AskproofError, ConfigError, SourceError
from askproof.spec.version import __version__

if TYPE_CHECKING:
    from askproof.analyst.analyst import Analyst
    from askproof.analyst.connect import connect
    from askproof.analyst.outcome import Outcome
    from askproof.compute.runtime import verify_installation
    from askproof.interfaces.tools import agent_tools, agent_toolset
    from askproof.spec.analysis import AnalysisRequest
    from askproof.spec.computation import Binding, ComputationRequest
    from askproof.spec.outcome import Approval, Receipt
    from askproof.spec.requests import QueryRequest
    from askproof.spec.sql import SqlRequest
    from askproof.store.store import home

__all__ = [
    "AnalysisRequest",
    "Analyst",
    "Approval",
    "AskproofError",
    "Binding",
    "ComputationRequest",
    "ConfigError",
    "Outcome",
    "QueryRequest",
    "Receipt",
    "SourceError",
    "SqlRequest",
    "__version__",
    "agent_tools",
    "agent_toolset",
    "connect",
    "home",
    "verify_installation",
]

# Imported on first use, so that `--help` and the compute worker do not load the engines.
_LAZY = {
    "agent_tools": "interfaces.tools",
    "agent_toolset": "interfaces.tools",
    "home": "store.store",
    "Binding": "spec.computation",
    "AnalysisRequest": "spec.analysis",
    "ComputationRequest": "spec.computation",
    "verify_installation": "compute.runtime",
    "Analyst": "analyst.analyst",
    "connect": "analyst.connect",
    "Outcome": "analyst.outcome",
    "Approval": "spec.outcome",
    "SqlRequest": "spec.sql",
    "Receipt": "spec.outcome",
    "QueryRequest": "spec.requests",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _LAZY:
            raise AttributeError(f"module 'askproof' has no attribute '{name}'")
        return getattr(import_module(f"askproof.{_LAZY[name]}"), name)
