"""Syllabus: lay tiles edge to edge, so that the syllables that touch make words."""

from phonoludic.games.engine import Event, IllegalMoveError
from phonoludic.games.moves import Pass, Resign
from phonoludic.games.syllabus.bot import Bot
from phonoludic.games.syllabus.claims import Claim
from phonoludic.games.syllabus.deck import read_deck
from phonoludic.games.syllabus.making import make_deck
from phonoludic.games.syllabus.moves import Lay, Move, MoveData, Veto, move_from_dict
from phonoludic.games.syllabus.options import Options
from phonoludic.games.syllabus.state import State, from_json, new
from phonoludic.games.syllabus.view import View

__all__ = [
    "Bot",
    "Claim",
    "Event",
    "IllegalMoveError",
    "Lay",
    "Move",
    "MoveData",
    "Options",
    "Pass",
    "Resign",
    "State",
    "Veto",
    "View",
    "from_json",
    "make_deck",
    "move_from_dict",
    "new",
    "read_deck",
]
