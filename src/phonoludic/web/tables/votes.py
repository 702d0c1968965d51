"""Overruling the referee, which is for the table to do, and never for the claimant alone."""

from dataclasses import asdict, astuple, replace
from typing import Any

from phonoludic.games import deconnaissance, syllabus
from phonoludic.games.engine import Event
from phonoludic.games.moves import Resign
from phonoludic.web.replies import Refusal
from phonoludic.web.tables.table import Motion, Table


def is_overrule(move: Any) -> bool:
    """Tell whether a move goes against the referee."""
    is_forced = isinstance(move, syllabus.Lay) and move.overrule
    return is_forced or isinstance(move, syllabus.Veto | deconnaissance.Overrule)


def decided_alone(table: Table, move: Any) -> Table:
    """Play an overrule whose player is the only one with a say in it."""
    if _voters(table, move) != [move.player]:
        raise Refusal(403, "table_decides", "only the table can overrule; send this as a motion")
    return table.after(_as_ruled(table, move, move.player))


def opened(table: Table, move: Any) -> Table:
    """Start a vote, in which its proposer says yes if they have a say."""
    if not is_overrule(move):
        raise Refusal(409, "no_overrule", "only an overrule or a veto needs a vote")
    if move.player not in table.playing.seated:
        raise Refusal(409, "resigned", "this player has resigned")
    if move.player in table.proposers:
        raise Refusal(409, "asked_already", "each may ask for one vote between two moves")
    if not (voters := _voters(table, move)):
        raise Refusal(403, "table_decides", "nobody else is here to overrule the referee")
    table.after(_as_ruled(table, move, voters[0]))  # so that nobody votes on an illegal move
    motion = Motion(move.to_dict(), voters, [], [])
    table = replace(table, motion=motion, proposers=(*table.proposers, move.player))
    table = table.telling(Event("proposed", player=move.player, move=motion.move))
    return voted(table, move.player, agrees=True) if move.player in voters else table


def voted(table: Table, player: int, *, agrees: bool) -> Table:
    """Count a vote. More than half of the voters carry a motion."""
    motion = table.motion
    if motion is None:
        raise Refusal(409, "no_vote", "the table is not voting")
    if player not in motion.voters or player in (*motion.yes, *motion.no):
        raise Refusal(403, "table_decides", "this player has no vote left on this motion")
    yes, no = motion.yes + [player] * agrees, motion.no + [player] * (not agrees)
    table = table.telling(Event("voted", player=player, agrees=agrees))
    return _counted(table, replace(motion, yes=yes, no=no))


def after_resigning(table: Table, move: Resign) -> Table:
    """Play a resignation. A vote goes on among those who stay, if it still has a point."""
    motion, following = table.motion, table.after(move)
    if motion is None:
        return following
    voters, yes, no = ([p for p in own if p != move.player] for own in astuple(motion)[1:])
    is_withdrawn = move.player in (motion.move["player"], motion.move.get("give_to"))
    if (
        is_withdrawn
        or following.playing.moment != table.playing.moment
        or following.playing.state.over
    ):
        return dropped(table).after(move)
    return _counted(following, Motion(motion.move, voters, yes, no))


def _counted(table: Table, motion: Motion) -> Table:
    if 2 * len(motion.yes) > len(motion.voters):
        move = _as_ruled(table, table.playing.engine.move_from_dict(motion.move), motion.yes[0])
        return table.telling(Event("decided", carried=True)).after(move)
    if 2 * len(motion.no) >= len(motion.voters):
        return dropped(table)
    return replace(table, motion=motion)


def dropped(table: Table) -> Table:
    """End a vote, and let the referee's ruling stand."""
    return replace(table, motion=None).telling(Event("decided", carried=False))


def shown_motion(table: Table) -> dict[str, Any] | None:
    """Return the open motion, with the cards that would touch if it lays a tile."""
    if table.motion is None:
        return None
    move, state = table.playing.engine.move_from_dict(table.motion.move), table.playing.state
    if isinstance(state, syllabus.State) and isinstance(move, syllabus.Lay):
        return asdict(table.motion) | {"edges": state.edges(move)}
    return asdict(table.motion)


def _voters(table: Table, move: Any) -> list[int]:
    """The reader decides. Failing one, the people do, but for the claimant. A bot has no say."""
    view, claimant = table.playing.shown, move.player
    if isinstance(view, deconnaissance.View):
        if not 0 <= move.turn < len(view.answers):
            raise Refusal(409, "overrule", "this riddle has no such answer")
        if view.reader is not None and view.reader in table.playing.seated:
            return [view.reader]
        claimant = view.answers[move.turn].player
    elif isinstance(move, syllabus.Veto):
        if not view.vetoable:
            raise Refusal(409, "nothing_to_veto", "there is no word to veto")
        claimant = view.plays[-1].player
    return [player for player in table.playing.seated if player != claimant]


def _as_ruled(table: Table, move: Any, voter: int) -> Any:
    """The engine takes an Overrule only from the reader, or else from another than its claimant."""
    view = table.playing.shown
    if isinstance(view, deconnaissance.View):
        return replace(move, player=voter if view.reader is None else view.reader)
    return move
