"""The names and codes of countries, and of the states and provinces of the US, Canada and Australia."""

from functools import cache, lru_cache

import pycountry


@cache
def spellings(kind: str) -> dict[str, tuple[str, ...]]:
    """Each lower-case name or code of a "country" or a "state", with all the others of the same place."""
    if kind == "state":
        # A later one wins, so that WA is Washington.
        states = (
            one
            for country in ("AU", "CA", "US")
            for one in pycountry.subdivisions
            if one.country_code == country
        )
        places = [(one.name, one.code.partition("-")[2]) for one in states]
    else:
        places = [
            (one.name, getattr(one, "common_name", one.name), one.alpha_2, one.alpha_3)
            for one in pycountry.countries
        ]
    lowered = [tuple(name.lower() for name in place) for place in places]
    return {name: place for place in lowered for name in place}


@lru_cache(maxsize=256)
def kind_of(names: tuple[str, ...]) -> str:
    """Whether most of some lower-case names are those of a "country" or of a "state", and fewer of the other."""
    countries, states = (sum(one in spellings(kind) for one in names) for kind in ("country", "state"))
    if countries == states or 3 * max(countries, states) < 2 * len(names):
        return ""
    return "country" if countries > states else "state"
