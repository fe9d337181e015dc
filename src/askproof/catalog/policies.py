"""Reads a policy, and combines two so that each can only narrow the other."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from askproof.catalog.names import matching
from askproof.catalog.validation import explain_invalid
from askproof.spec.definitions import Policy
from askproof.spec.errors import ConfigError
from askproof.spec.requests import Filter


def parse_policy(given: Mapping[str, Any] | Policy) -> Policy:
    try:
        return Policy.model_validate(given)
    except ValidationError as error:
        fault = explain_invalid(error, Policy, given)
        raise ConfigError(f"In the policy, {fault.message}", nearest_matches=fault.nearest_matches) from None


def narrow(first: Policy, second: Policy) -> Policy:
    """The policy that allows only what both allow. A limit that only one sets is kept."""
    merged: dict[str, Any] = {}
    for key in first.model_fields_set | second.model_fields_set:
        values = [getattr(one, key) for one in (first, second) if key in one.model_fields_set]
        merged[key] = values[0] if len(values) == 1 else _both(key, *values)
    policy = Policy(**merged)
    policy._layers = (*first.layers, *second.layers)
    return policy


def limits_of(policy: Policy) -> Policy:
    """The policy without the rules that name sources."""
    naming = {"allowed_sources", "allowed_fields", "row_filters", "unfiltered_sources"}
    return Policy(**{key: getattr(policy, key) for key in policy.model_fields_set - naming})


def _both(key: str, first: Any, second: Any) -> Any:
    if key in ("allowed_sources", "allowed_functions"):
        lists = [one for one in (first, second) if isinstance(one, tuple)]
        return _common(lists[0], lists[-1]) if lists else first
    if key == "unfiltered_sources":
        return (*first, *second)
    if key not in ("allowed_fields", "row_filters"):
        return min(first, second)
    merged = dict(first)
    for source, rule in second.items():
        for same in matching(source, first) or [source]:
            if same not in merged:
                merged[same] = rule
            elif key == "row_filters":
                merged[same] = Filter(all_of=(merged[same], rule))
            else:
                merged[same] = _common(merged[same], rule)
    return merged


def _common(first: Sequence[str], second: Sequence[str]) -> tuple[str, ...]:
    return tuple(name for name in first if matching(name, second))
