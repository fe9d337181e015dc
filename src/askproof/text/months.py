"""The names of the months, by ISO 639-1 language code."""

from functools import cache

from askproof.spec.calendar import MONTHS

# Each month's full name, then its other spellings and abbreviations.
_NAMES = {
    "en": "|".join(f"{name} {name[:3]}" for name in MONTHS).replace(" sep", " sep sept"),
    "de": "januar jänner jan|februar feb|märz mär mrz|april apr|mai|juni jun|juli jul|august aug"
    "|september sep sept|oktober okt|november nov|dezember dez",
    "es": "enero ene|febrero feb|marzo mar|abril abr|mayo may|junio jun|julio jul|agosto ago"
    "|septiembre setiembre sep sept|octubre oct|noviembre nov|diciembre dic",
    "fr": "janvier janv|février févr fév|mars|avril avr|mai|juin|juillet juil|août"
    "|septembre sept|octobre oct|novembre nov|décembre déc",
    "it": "gennaio gen|febbraio feb|marzo mar|aprile apr|maggio mag|giugno giu|luglio lug|agosto ago"
    "|settembre set|ottobre ott|novembre nov|dicembre dic",
    "nl": "januari jan|februari feb|maart mrt|april apr|mei|juni jun|juli jul|augustus aug"
    "|september sep sept|oktober okt|november nov|december dec",
    "pt": "janeiro jan|fevereiro fev|março mar|abril abr|maio mai|junho jun|julho jul|agosto ago"
    "|setembro set|outubro out|novembro nov|dezembro dez",
}
# Further names in the Scandinavian languages and in Polish, for dates in files.
_ONLY_IN_DATA = (
    "||marts||maj|||augusti||||desember des",
    "styczeń stycznia|luty lutego|marzec marca|kwiecień kwietnia|maja|czerwiec czerwca|lipiec lipca"
    "|sierpień sierpnia|wrzesień września|październik października|listopad listopada|grudzień grudnia",
)
LANGUAGES = tuple(_NAMES)


@cache
def month_numbers(language: str = "en") -> dict[str, int]:
    """Each lower-case name and abbreviation with its number, such as `{"march": 3, "mar": 3, ...}`."""
    months = enumerate(_NAMES[language].split("|"), 1)
    return {name: number for number, names in months for name in names.split()}


def month_number(name: str) -> int | None:
    """The month that a name or abbreviation means in any of the languages, with or without its accents."""
    return _in_any_language().get(name.lower())


@cache
def month_names() -> dict[str, int]:
    return {name: number for language in LANGUAGES for name, number in month_numbers(language).items()}


@cache
def _in_any_language() -> dict[str, int]:
    names = dict(month_names())
    for spellings in _ONLY_IN_DATA:
        names |= {name: number for number, own in enumerate(spellings.split("|"), 1) for name in own.split()}
    plain = str.maketrans("äçéû", "aceu")
    return names | {name.translate(plain): number for name, number in names.items()} | {"maerz": 3}
