"""Players that know the answer some of the time, and make people's mistakes the rest."""

from dataclasses import dataclass

from phonoludic.games.deconnaissance.moves import Advance, Answer, Move
from phonoludic.games.deconnaissance.state import State
from phonoludic.games.engine import IllegalMoveError, chance, check_player
from phonoludic.games.levels import AnyBot
from phonoludic.games.moves import Pass

# How often a bot has the wordplay, before the clue and after it.
_SKILL = {"easy": (0.1, 0.2), "normal": (0.2, 0.4), "hard": (0.4, 0.65)}
# Wrong answers don't come from the deck, where they would spoil a riddle to come.
_WILD_GUESSES = (
    "Le Petit Chaperon vert",
    "Le Chat en pantoufles",
    "Jules Lézard",
    "Le Bossu de Rotterdam",
    "Les Trois Petits Cornichons",
    "Tarte à la grimace",
    "Merlin l'emballeur",
    "Une poule sur un mûrier",
)


@dataclass(frozen=True)
class Bot(AnyBot):
    """A player of level "easy", "normal" or "hard". The same state gives the same move."""

    def move(self, state: State, player: int) -> Move:
        """Return the move of one of `state.waiting`. A bot never overrules."""
        check_player(player, state.players)
        if player not in state.waiting:
            raise IllegalMoveError("order", f"the game is not waiting for player {player}")
        now, riddle = state.round, state.riddle
        if now.closed:
            return Advance(player)
        luck = chance(state.seed, "bot", now.number, len(now.turns), player)
        if luck.random() < _SKILL[self.level][now.clue_read]:
            return Answer(player, riddle.wordplay)
        # A mistake costs squares in a challenge, so a bot risks fewer there.
        if luck.random() > (0.25 if now.challenge else 0.45):
            return Pass(player)
        # The clue leads to the original.
        if riddle.original and luck.random() < (0.6 if now.clue_read else 0.25):
            return Answer(player, riddle.original)
        return Answer(player, luck.choice(_WILD_GUESSES))
