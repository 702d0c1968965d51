"""A table as one seat sees it."""

from msgspec import Struct

from phonoludic.declared import JsonObject
from phonoludic.web.tables.table import Table


class Clock(Struct):
    """What will happen if nobody moves, in how many seconds, and out of how many."""

    kind: str
    seconds: float
    total: float


class Snapshot(Struct, kw_only=True):
    """All that a screen needs. The first `people` seats are not bots. `view` is the engine's."""

    table: str
    game: str
    player: int | None
    names: list[str]
    people: int
    options: JsonObject
    last_event: int
    clock: Clock | None
    away: tuple[int, ...] = ()
    # The rest is as in a lobby until the game starts.
    step: int = 0
    moment: int = 0
    over: bool = False
    final: bool = False
    gone_on: tuple[int, ...] = ()
    motion: JsonObject | None = None
    view: JsonObject | None = None


def snapshot_of(table: Table, player: int | None) -> Snapshot:
    """Return what a player sees, or a spectator for None, but for the clock."""
    shown = Snapshot(
        table=table.code,
        game=table.choices.game,
        player=player,
        names=table.names,
        people=len(table.seats),
        options=table.options,
        last_event=len(table.events),
        clock=None,
    )
    if sitting := table.sitting:
        shown.step, shown.moment = sitting.state.step, sitting.moment
        shown.over, shown.final = sitting.state.over, sitting.final
        shown.gone_on, shown.motion = sitting.gone_on, sitting.shown_motion
        shown.view = sitting.view(player).to_dict()
    return shown
