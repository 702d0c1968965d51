"""Players that know only familiar words, and overlook some."""

from dataclasses import dataclass, replace

from phonoludic.games.engine import check_player
from phonoludic.games.levels import AnyBot
from phonoludic.games.moves import Pass
from phonoludic.games.syllabus.familiar import is_familiar
from phonoludic.games.syllabus.moves import Lay
from phonoludic.games.syllabus.state import State

# The rarest word that each level knows, in uses per million, and how often it spots a move.
_LEVELS = {"easy": (2.0, 0.2), "normal": (0.5, 0.4), "hard": (0.1, 0.8)}


@dataclass(frozen=True)
class Bot(AnyBot):
    """A player of level "easy", "normal" or "hard". The game's seed settles its choices."""

    def move(self, state: State, player: int) -> Lay | Pass:
        """Return a move for a player who has not passed."""
        check_player(player, state.players)
        least_frequency, alertness = _LEVELS[self.level]
        luck = state.scout.luck(player)
        view = state.view(player)
        playing = [seat for seat in range(state.players) if seat not in view.resigned]
        piles = view.piles
        if not any(
            piles[seat] for seat in playing
        ):  # a pass could now end the game, so look harder
            least_frequency, alertness = _LEVELS["hard"][0], 1
        spotted: dict[tuple[str, ...], bool] = {}
        lays = [
            lay
            for lay in state.scout.lays(player, lambda word: is_familiar(word, least_frequency))
            if spotted.setdefault(lay.words, luck.random() < alertness)
        ]
        if not lays:
            return Pass(player)
        lay = next(filter(state.may_give, lays), lays[0]) if self.level != "easy" else lays[0]
        if not state.may_give(lay):
            return lay
        rivals = [seat for seat in playing if seat != player]
        return replace(lay, give_to=min(rivals, key=lambda seat: (piles[seat], luck.random())))
