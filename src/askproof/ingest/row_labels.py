"""The words that mark a row as something other than a record."""

import re

_WORDS = (
    "(?:grand |sub-? ?)?totals?|sum|summe|gesamt(?:summe|ergebnis)?|insgesamt|zwischensumme|totaal|"
    "totale|totalt|"
    "totaux|somme|suma|summa|soma|razem|celkem|toplam|итого|всего|合计|总计|小计|合計|總計|総計|小計|합계|총계"
)
_AVERAGES = "average|avg|mean|durchschnitt|moyenne|promedio|平均"

# Both DuckDB and Python read this pattern.
TOTAL = rf"(?i)^(?:{_WORDS})(?:[ :：(]|$)|[ (](?:{_WORDS})[:)]?$"
# Without names such as Total Wine, which cost time to check in a large table.
LIKELY_TOTAL = rf"(?i)(?:^|[ (])(?:{_WORDS})[:)]?$|^(?:sub-? ?total|total(?: for |:)|zwischensumme)"
ONLY_TOTAL = re.compile(rf"(?i)(?:{_WORDS})[ :：]*")
AVERAGE = re.compile(rf"(?i)({_AVERAGES})[ :：]*")
STATISTIC = re.compile(
    rf"(?i)({_WORDS}|{_AVERAGES}|count|number of|median|min(imum)?|max(imum)?|highest|lowest|anzahl)\b"
)
SUMMARY_TITLE = re.compile(
    rf"(?i)\b({_WORDS}|summary|recap|overview|breakdown|statistics|zusammenfassung|übersicht|résumé|"
    r"récapitulatif|resumen|resumo|riepilogo|samenvatting)\b|^(by|per) |汇总"
)
FOOTNOTE = re.compile(
    r"(?i)[*©†]|\([0-9a-z]\) |# |```|\(?[0-9]+ (rows?|records?)\b|(sources?|notes?|quelle|fuente|fonte|nb) ?:|notes?$|"
    r"(page [0-9]+ of|generated|exported|printed|confidential|last updated?|end of report|data as of)\b|"
    r"([a-z]{3,}ed|run|drawn up) by\b|(prepared|created|updated|run) (on|at)\b|erstellt (von|am)\b"
)
PAGE_NUMBER = r"(?i)(page|seite|página|pagina):? [0-9]+( ?(of|von|de|di|van|sur|/) ?[0-9]+)?"
