"""Choosing among a word's readings from its neighbours: le couvent, les poules couvent."""

from collections.abc import Sequence

from phonoludic.g2p.phrase.context import Clause, Facts
from phonoludic.g2p.pronouncer import Readings
from phonoludic.lexicon.entry import Entry

_FACTS = Facts("g2p/phrase/homographs.tsv")


def choose(readings: Sequence[Readings], clause: Clause) -> None:
    """Give each word of a clause the reading that fits, from left to right, if one does."""
    doubtful = [at for at, options in enumerate(readings) if len(options) > 1]
    for at, line in _FACTS.deciding_lines(clause, doubtful):
        clause.entries[at] = _fitting(readings[at], line.outcome)


def _fitting(readings: Readings, outcome: str) -> Entry:
    usual = readings[0]
    if outcome.startswith("/"):
        return next((entry for entry in readings if entry.ipa == outcome.strip("/")), usual)
    alike = (entry for entry in readings if entry.spelling == usual.spelling)
    return next((entry for entry in alike if not entry.tags.isdisjoint(outcome.split("|"))), usual)
