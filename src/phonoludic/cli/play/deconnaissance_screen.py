"""Déconnaissance on an 80-column screen: the track, the riddle and what happens."""

from collections.abc import Sequence
from itertools import groupby

from phonoludic.cli.output import styled
from phonoludic.cli.play.sitting import Sitting
from phonoludic.games.deconnaissance import Event, State, View

_NAME_WIDTH = 10
_TRACK_WIDTH = 62
_VERDICT_STYLES = {"correct": "yes", "no_wordplay": "no"}


class Screen:
    """Shows a sitting's game, from what a spectator may see."""

    def __init__(self, sitting: Sitting[State]) -> None:
        self._sitting = sitting
        self._tell = sitting.tell

    @property
    def _view(self) -> View:
        return self._sitting.state.view(None)

    def help(self) -> None:
        """Show the rules and the commands."""
        unsolved = self._sitting.worded(
            "no_reader" if self._view.reader is None else "reader_moves"
        )
        self._tell("rules", unsolved=unsolved)
        self._tell("commands", "faint")

    def opening(self) -> None:
        """Show the start of a new game, or where a resumed one stands."""
        state, name = self._sitting.state, self._sitting.name
        if state.over:
            self._ending()
            return
        self._sitting.show("DÉCONNAISSANCE", "strong")
        if self._sitting.humans:
            self.help()
        if not self._sitting.resumed:
            rolled = (event for event in state.opening if event.kind == "rolled")
            for attempt, events in groupby(rolled, key=lambda event: event["attempt"]):
                rolls = ", ".join(f"{name(e['player'])} ({e['roll']})" for e in events)
                self._tell("rolls_again" if attempt else "rolls", rolls=rolls)
        self.riddle()

    def riddle(self) -> None:
        """Show the track, and the riddle as far as it has gone."""
        view = self._view
        self._track()
        if view.reader is None:
            self._tell("riddle_for_all", number=view.number + 1, roll=view.roll)
        else:
            reader = self._sitting.name(view.reader)
            self._tell("riddle", number=view.number + 1, name=reader, roll=view.roll)
        if view.challenge:
            self._tell("challenge", "no", double=2 * view.roll, roll=view.roll)
        self._tell("theme", text=view.theme)
        self._tell("definition", "strong", text=view.definition)
        for after_clue in (False, True) if view.clue else (False,):
            if after_clue:
                self._tell("clue", "strong", text=view.clue)
            for said in view.answers:
                if said.after_clue == after_clue:
                    self._turn(said.player, said.text, said.verdict)
        self._solution()

    def events(self, events: Sequence[Event]) -> None:
        """Show what the last move did."""
        for event in events:
            match event.kind:
                case "riddle":
                    self.riddle()
                case "answered":
                    self._turn(event["player"], event["answer"], event["verdict"], event["reason"])
                case "passed":
                    self._turn(event["player"], "", "passed")
                case "clue":
                    self._tell("clue", "strong", text=event["clue"])
                case "revealed":
                    self._solution()
                case "overruled":
                    accepted = event["verdict"] == "correct"
                    self._tell("accepted" if accepted else "refused", answer=event["answer"])
                    self._say_if_unsolved()
                case "moved":
                    start, end = event["start"], event["end"]
                    key = "forward" if end > start else "back" if end < start else "stays"
                    self._tell(key, name=self._sitting.name(event["player"]), start=start, end=end)
                case "reshuffled":
                    self._tell("reshuffled")
                case "ended":
                    self._ending()

    def _solution(self) -> None:
        if solution := self._view.solution:
            self._tell("wordplay", "strong", text=solution.wordplay)
            for part in ("original", "author"):
                if text := getattr(solution, part):
                    self._tell(part, text=text)
            self._say_if_unsolved()

    def _say_if_unsolved(self) -> None:
        view = self._view
        if view.solver is None and view.reader is None:
            self._tell("nobody_moves")
        elif view.solver is None and view.reader is not None:
            self._tell("unsolved", name=self._sitting.name(view.reader))

    def _turn(self, player: int, answer: str, outcome: str, reason: str = "") -> None:
        name, worded = self._sitting.name(player), self._sitting.worded
        if outcome == "passed":
            parts = [worded("passed", name=name)]
        else:
            parts = [worded("said", name=name, answer=answer), worded(outcome)]
        if outcome == "unclear" and reason:
            parts.append(worded(reason))
        self._sitting.show("  " + " ".join(parts), _VERDICT_STYLES.get(outcome, ""))

    def _ending(self) -> None:
        view = self._view
        self._track()
        if view.finish not in view.positions and not view.resigned:
            self._tell("limit")
        if view.winner is None:
            self._tell("drawn", "strong")
        else:
            self._tell("won", "yes", name=self._sitting.name(view.winner))

    def _track(self) -> None:
        """Draw a lane for each player, with the player's number as the pawn."""
        view, say = self._view, self._sitting.say
        finish = view.finish
        gap = " " if 2 * finish < _TRACK_WIDTH else ""
        width = finish * (1 + len(gap)) + 1
        say()
        say(" " * _NAME_WIDTH + "DÉPART" + " ARRIVÉE".rjust(width - len("DÉPART")))
        for player, position in enumerate(view.positions):
            if player in view.resigned:
                continue
            squares = ["|", *"·" * (finish - 1), "|"]
            for square in view.challenges:
                squares[square] = styled("!", "no")
            squares[:position] = [mark.replace("·", "=") for mark in squares[:position]]
            squares[position] = styled(str(player + 1), "yes")
            name = self._sitting.name(player)[: _NAME_WIDTH - 1]
            say(f"{name:{_NAME_WIDTH}}{gap.join(squares)}  {position:2}/{finish}")
        say()
