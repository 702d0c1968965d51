"""Syllabus: lay tiles edge to edge, so that the syllables that touch make words."""

from phonoludic.games.engine import Event, IllegalMoveError
from phonoludic.games.syllabus.bot import Bot
from phonoludic.games.syllabus.deck import read_deck
from phonoludic.games.syllabus.moves import Lay, Move, Pass, Veto
from phonoludic.games.syllabus.state import State, from_json, new
from phonoludic.games.syllabus.view import View

__all__ = [
    "Bot",
    "Event",
    "IllegalMoveError",
    "Lay",
    "Move",
    "Pass",
    "State",
    "Veto",
    "View",
    "from_json",
    "new",
    "read_deck",
]
