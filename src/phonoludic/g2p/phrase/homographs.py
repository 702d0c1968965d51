"""Choosing among a word's readings from its neighbours: le couvent, les poules couvent."""

from phonoludic.g2p.phrase.context import Clause, Facts
from phonoludic.g2p.pronouncer import Readings
from phonoludic.lexicon.entry import Entry

_FACTS = Facts("g2p/phrase/homographs.tsv")


def choose(readings: Readings, clause: Clause, at: int) -> Entry:
    """Return the reading that fits a place, or else the commonest."""
    usual = readings[0]
    line = _FACTS.deciding_line(clause, at)
    if line is None:
        return usual
    if line.outcome.startswith("/"):
        fitting = (entry for entry in readings if entry.ipa == line.outcome.strip("/"))
    else:
        tags = line.outcome.split("|")
        fitting = (
            e for e in readings if e.spelling == usual.spelling and not e.tags.isdisjoint(tags)
        )
    return next(fitting, usual)
