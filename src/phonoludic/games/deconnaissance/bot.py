"""Players that know the answer some of the time, and make people's mistakes the rest."""

from dataclasses import dataclass

from phonoludic.games.deconnaissance.moves import Advance, Answer, Move
from phonoludic.games.deconnaissance.state import State
from phonoludic.games.engine import IllegalMoveError, chance, check_player
from phonoludic.games.levels import LEVELS, AnyBot
from phonoludic.games.moves import Pass

# Wrong answers don't come from the deck, where they would spoil a riddle to come, and are plainly
# guesses, so that nobody takes one for the solution of another.
_WILD_GUESSES = (
    "Au hasard, un raton laveur",
    "Au hasard, Vercingétorix",
    "Au hasard, le Kilimandjaro",
    "Au pif, un ornithorynque",
    "Au pif, une trottinette",
    "Au pif, Nabuchodonosor",
)


@dataclass(frozen=True)
class Bot(AnyBot):
    """A player of Déconnaissance. The game's seed settles its choices."""

    def move(self, state: State, player: int) -> Move:
        """Return the move of one of `state.waiting`. A bot never overrules."""
        check_player(player, state.players)
        if player not in state.waiting:
            raise IllegalMoveError("order", "the game is not waiting for this player")
        now, riddle = state.round, state.riddle
        if now.closed:
            return Advance(player)
        luck = chance(state.seed, "bot", now.number, len(now.turns), player)
        skill = LEVELS[self.level]
        if luck.random() < (skill.solves_with_clue if now.clue_read else skill.solves):
            return Answer(player, riddle.wordplay)
        # A mistake costs squares in a challenge, so a bot risks fewer there.
        if luck.random() > (0.25 if now.challenge else 0.45):
            return Pass(player)
        # The clue leads to the original.
        if riddle.original and luck.random() < (0.6 if now.clue_read else 0.25):
            return Answer(player, riddle.original)
        return Answer(player, _WILD_GUESSES[(now.number + len(now.turns)) % len(_WILD_GUESSES)])
