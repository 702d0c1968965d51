"""Déconnaissance: riddles answered by a wordplay, on a race track.

>>> riddle = Riddle("Écrivains", "Un poète à bord", "Il a créé Cosette", "Victor Hublot")
>>> state = new(3, seed=1, deck=[riddle])
>>> state, events = state.apply(Answer(state.waiting[0], "victor hublot"))
>>> events[0]["verdict"]
'correct'
"""

from phonoludic.games.deconnaissance.bot import Bot
from phonoludic.games.deconnaissance.deck import Riddle, read_deck
from phonoludic.games.deconnaissance.moves import (
    Advance,
    Answer,
    Move,
    MoveData,
    Overrule,
    move_from_dict,
)
from phonoludic.games.deconnaissance.options import Options
from phonoludic.games.deconnaissance.state import State, from_json, new, riddles
from phonoludic.games.deconnaissance.view import View
from phonoludic.games.engine import Event, IllegalMoveError
from phonoludic.games.moves import Pass, Resign

__all__ = [
    "Advance",
    "Answer",
    "Bot",
    "Event",
    "IllegalMoveError",
    "Move",
    "MoveData",
    "Options",
    "Overrule",
    "Pass",
    "Resign",
    "Riddle",
    "State",
    "View",
    "from_json",
    "move_from_dict",
    "new",
    "read_deck",
    "riddles",
]
