"""The names and codes of countries and of the states of the US."""

from functools import cache

import pycountry


@cache
def spellings(kind: str) -> dict[str, tuple[str, ...]]:
    """Each lower-case name or code of a "country" or a "state", with all the others of the same place."""
    if kind == "state":
        states = (one for one in pycountry.subdivisions if one.country_code == "US")
        places = [(one.name, one.code.removeprefix("US-")) for one in states]
    else:
        places = [
            (one.name, getattr(one, "common_name", one.name), one.alpha_2, one.alpha_3)
            for one in pycountry.countries
        ]
    lowered = [tuple(name.lower() for name in place) for place in places]
    return {name: place for place in lowered for name in place}
