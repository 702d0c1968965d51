"""Players that know only familiar words, and overlook some."""

from dataclasses import dataclass, replace

from phonoludic.games.engine import check_player
from phonoludic.games.levels import LEVELS, AnyBot
from phonoludic.games.moves import Pass
from phonoludic.games.syllabus.familiar import known_words
from phonoludic.games.syllabus.moves import Lay
from phonoludic.games.syllabus.state import State


@dataclass(frozen=True)
class Bot(AnyBot):
    """A player of Syllabus. The game's seed settles its choices."""

    def move(self, state: State, player: int) -> Lay | Pass:
        """Return a move for a player who has not passed."""
        check_player(player, state.players)
        skill = LEVELS[self.level]
        luck = state.scout.luck(player)
        view = state.view(player)
        playing = [seat for seat in range(state.players) if seat not in view.resigned]
        piles = view.piles
        if not any(piles[seat] for seat in playing):
            # A pass could now end the game, so look harder.
            skill = skill._replace(rarest_word=LEVELS["hard"].rarest_word, spots_a_word=1)
        family = state.scout.book.house.family
        known = known_words(skill.rarest_word, family=family, as_a_child=skill.is_a_child)
        spotted: dict[tuple[str, ...], bool] = {}
        lays = [
            lay
            for lay in state.scout.lays(player, known)
            if spotted.setdefault(lay.words, luck.random() < skill.spots_a_word)
        ]
        if not lays:
            return Pass(player)
        lay = next(filter(state.may_give, lays), lays[0]) if skill.seeks_gifts else lays[0]
        if not state.may_give(lay):
            return lay
        rivals = [seat for seat in playing if seat != player]
        return replace(lay, give_to=min(rivals, key=lambda seat: (piles[seat], luck.random())))
