"""How a word ends before the next one: liaison, and the like."""

from phonoludic.g2p.phrase.context import Clause, Facts
from phonoludic.phonology.phonemes import SILENT, from_notation

LINK = "‿"
_FACTS = Facts("g2p/phrase/linking.tsv")
_LIAISON_FORM = {"link": 0, "link-last": -1}


def form_before(clause: Clause, at: int, *, liaison: bool) -> tuple[str, bool]:
    """Return the form of the word at a place, and whether it is linked to the next."""
    entry = clause.entries[at]
    line = _FACTS.deciding_line(clause, at)
    if line is None or line.outcome == "apart":
        return entry.form, False
    may_link = liaison and clause.entries[at + 1].takes_liaison
    if line.outcome in _LIAISON_FORM:
        forms = entry.liaison_forms if may_link else []
        return (forms[_LIAISON_FORM[line.outcome]], True) if forms else (entry.form, False)
    links = line.outcome.endswith(LINK)
    old, is_change, new = from_notation(line.outcome.removesuffix(LINK)).rpartition(">")
    if not is_change:
        return (entry.form, False) if links and not may_link else (new, links)
    stem = entry.form.rstrip(SILENT).removesuffix(old)
    return (stem, False) if links and not may_link else (stem + new, links)
