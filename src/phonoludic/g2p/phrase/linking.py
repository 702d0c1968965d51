"""How a word ends before the next one: liaison, and the like."""

from collections.abc import Iterator

from phonoludic.g2p.phrase.context import Clause, Facts
from phonoludic.g2p.tokens import Joint
from phonoludic.lexicon.entry import Entry
from phonoludic.phonology.phonemes import SILENT, from_notation

LINK = "‿"
_FACTS = Facts("g2p/phrase/linking.tsv")
_LIAISON_FORM = {"link": 0, "link-last": -1}


def changed_endings(clause: Clause, *, liaison: bool) -> Iterator[tuple[int, str, bool]]:
    """Yield each place whose word the next may change, its form, and whether the two link."""
    for at, line in _FACTS.deciding_lines(clause, range(len(clause.words) - 1)):
        if line.outcome != "apart" and clause.tokens[at + 1].joint is not Joint.ELISION:
            may_link = liaison and clause.entries[at + 1].takes_liaison
            yield at, *_form_before(clause.entries[at], line.outcome, may_link)


def _form_before(entry: Entry, outcome: str, may_link: bool) -> tuple[str, bool]:
    if outcome in _LIAISON_FORM:
        forms = entry.liaison_forms if may_link else []
        return (forms[_LIAISON_FORM[outcome]], True) if forms else (entry.form, False)
    links = outcome.endswith(LINK)
    old, is_change, new = from_notation(outcome.removesuffix(LINK)).rpartition(">")
    if not is_change:
        return (entry.form, False) if links and not may_link else (new, links)
    stem = entry.form.rstrip(SILENT).removesuffix(old)
    return (stem, False) if links and not may_link else (stem + new, links)
