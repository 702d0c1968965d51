"""What happens at a table when nobody does anything, and after how long."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from phonoludic.games.engine import Event
from phonoludic.games.levels import LEVELS
from phonoludic.games.moves import Pass
from phonoludic.games.sitting import Sitting

_VOTE_SECONDS = 30
_ON_SHOW_SECONDS = 30  # to read a solution or see a win, and to contest it
_PAUSE_SECONDS = 0.8  # between the bots' moves, so that people can follow them
_READING_SECONDS = 6  # before a bot gives a riddle's first answer


class Due(NamedTuple):
    """A clock. One that `waits_for_a_look` starts only when a person has seen the table."""

    kind: str
    seconds: float
    act: Callable[[Sitting], Sitting]
    waits_for_a_look: bool = False


def due_at(sitting: Sitting) -> Due | None:
    """Return the clock that should run, if any."""
    if sitting.motion:
        return Due("vote", _VOTE_SECONDS, lambda voting: voting.counted(expired=True))
    if sitting.final:
        return None
    if sitting.is_on_show and sitting.seated:
        if _is_won(sitting):
            return Due("final", _ON_SHOW_SECONDS, Sitting.moved_on)
        reading = Due("reading", _ON_SHOW_SECONDS, Sitting.moved_on, waits_for_a_look=True)
        return reading if len(sitting.seated) > 1 else None
    pace, bots = sitting.pace, _bots_awaited(sitting)
    wait = LEVELS[pace.level].wait if pace.wait is None else pace.wait
    if len(bots) == len(sitting.waiting):
        return Due("pause", min(wait, _pause_at(sitting)), _bots_move)
    if bots:
        return Due("bots", wait, _bots_move, waits_for_a_look=True)
    if pace.patience and len(sitting.seated) > 1:
        return Due("patience", pace.patience, _pass_for_the_silent, waits_for_a_look=True)
    return None


def _pause_at(sitting: Sitting) -> float:
    is_unread = sitting.seated and getattr(sitting.shown, "answers", None) == ()
    return _READING_SECONDS if is_unread else _PAUSE_SECONDS


def _is_won(sitting: Sitting) -> bool:
    view = sitting.shown
    return bool(view.over or (view.advance and view.advance.end == view.finish))


def _bots_awaited(sitting: Sitting) -> list[int]:
    return [player for player in sitting.waiting if player >= sitting.people]


def _bots_move(sitting: Sitting) -> Sitting:
    moment, bot = sitting.moment, sitting.engine.Bot(sitting.pace.level)
    while sitting.moment == moment and (bots := _bots_awaited(sitting)):
        sitting = sitting.play(bot.move(sitting.state, sitting.state.race(bots)[0]))
    return sitting


def _pass_for_the_silent(sitting: Sitting) -> Sitting:
    return without_waiting_for(sitting.waiting, sitting)


def without_waiting_for(players: Collection[int], sitting: Sitting) -> Sitting:
    """Pass for those of some players who are awaited, or go on from what is on show."""
    moment = sitting.moment
    while sitting.moment == moment and (late := [n for n in sitting.waiting if n in players]):
        if sitting.is_on_show:
            sitting = sitting.going_on(late[0])
        else:
            sitting = sitting.telling(Event("timed_out", player=late[0])).play(Pass(late[0]))
    return sitting
