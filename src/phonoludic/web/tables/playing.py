"""What a seat's token may do in a game."""

from dataclasses import replace
from typing import Any

from msgspec import Struct

from phonoludic.declared import JsonObject
from phonoludic.games import syllabus
from phonoludic.games.sitting import Sitting
from phonoludic.locale import ENGLISH
from phonoludic.web.replies import Refusal

_OVERRULES_OFFERED = 12


class Claim(Struct, forbid_unknown_fields=True):
    """The words that a player says. `place` is preferred, and a gift is made if it is earned."""

    words: list[str]
    place: tuple[int, int] | None = None
    give_to: int | None = None
    lang: str | None = None


class _RefusedClaim(Refusal):
    def __init__(self, claim: syllabus.Claim, overrules: list[JsonObject]) -> None:
        super().__init__(409, claim.reason or "", claim.explain())
        self.details, self._claim = {"overrules": overrules}, claim

    def explain(self, language: str = ENGLISH) -> str:
        return self._claim.explain(language)


def own_move(sitting: Sitting, player: int, data: JsonObject) -> Any:
    """Return the move that some data holds, which must be this player's."""
    move = sitting.move_from_dict({"player": player} | data)
    if move.player != player:
        raise Refusal(403, "seat", "a token plays only its own moves")
    return move


def claimed(sitting: Sitting, player: int, said: Claim, moment: int | None) -> Sitting:
    """Rule on some words and lay their tile in one step, so that the first to arrive wins."""
    state, place, give_to = sitting.state, said.place, said.give_to
    if not isinstance(state, syllabus.State):
        raise Refusal(409, "game", "only Syllabus has claims")
    if give_to is not None and (give_to == player or not 0 <= give_to < state.players):
        raise Refusal(400, "input", "give_to must be another player's number")
    claim = sitting.claim(player, said.words, moment)
    if not claim:
        ways = sorted(claim.overrules, key=lambda lay: lay.place != place)[:_OVERRULES_OFFERED]
        raise _RefusedClaim(
            claim, [{"move": one.to_dict(), "edges": state.edges(one)} for one in ways]
        )
    lay = min(claim.lays, key=lambda lay: lay.place != place)
    return sitting.play(replace(lay, give_to=give_to) if state.may_give(lay) else lay)
