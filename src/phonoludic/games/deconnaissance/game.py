"""What a game consists of at one moment, and what follows from that."""

from dataclasses import dataclass, field

from phonoludic.games.deconnaissance.deck import Riddle
from phonoludic.games.deconnaissance.luck import die
from phonoludic.games.deconnaissance.options import Options
from phonoludic.games.deconnaissance.round import Round
from phonoludic.games.deconnaissance.view import Step


@dataclass(frozen=True)
class Game:
    """All that a save holds."""

    seed: int
    options: Options = field(repr=False)
    deck: tuple[Riddle, ...] = field(repr=False)  # those drawn for the game, from the first read
    pile: tuple[int, ...] = field(repr=False)  # places in the deck; the first is being played
    round: Round
    over: bool = False
    step: int = 0  # how many moves have been applied

    @property
    def players(self) -> int:
        """How many sat down to play."""
        return len(self.round.starts)

    @property
    def names(self) -> tuple[str, ...] | None:
        """The players' names, if they were given."""
        return self.options.names

    @property
    def reader(self) -> int | None:
        """Who reads this riddle, or None if the computer does."""
        return None if self.round.all_answer else self.round.reader

    @property
    def riddle(self) -> Riddle:
        """The riddle being played, answer included."""
        return self.deck[self.pile[0]]

    @property
    def roll(self) -> int:
        """What the reader rolled for this riddle."""
        return die(self.seed, self.round.number)

    @property
    def positions(self) -> tuple[int, ...]:
        """Each pawn's square."""
        roll = self.roll
        return tuple(
            self.square(start, -roll * self.round.setbacks(player))
            for player, start in enumerate(self.round.starts)
        )

    @property
    def winner(self) -> int | None:
        """Who won, or None during the game and in a draw. Alone, one has to arrive to win."""
        positions, playing = self.positions, self.round.playing
        best = max((positions[seat] for seat in playing), default=0)
        leaders = [seat for seat in playing if positions[seat] == best]
        has_won = len(leaders) == 1 and (self.players > 1 or best == self.options.finish)
        return leaders[0] if self.over and has_won else None

    @property
    def waiting(self) -> tuple[int, ...]:
        """Who the game is waiting for: several in a challenge, the reader on a closed riddle."""
        if self.over:
            return ()
        if self.round.closed:
            return tuple(self.round.playing) if self.reader is None else (self.reader,)
        return self.round.yet_to_answer()[: None if self.round.challenge else 1]

    @property
    def advance(self) -> Step | None:
        """The move of the pawn that has won this riddle as things stand, if one has."""
        now = self.round
        player = self.reader if now.solver is None else now.solver
        if player is None or player in now.resigned or now.spoilt:
            return None
        steps = self.roll * (2 if now.challenge and now.solver is not None else 1)
        start = self.positions[player]
        return Step(player, start, self.square(start, steps))

    def square(self, start: int, steps: int) -> int:
        """Return where a pawn stops: never behind DÉPART or beyond ARRIVÉE."""
        return max(0, min(self.options.finish, start + steps))
