"""Déconnaissance on an 80-column screen: the track, the riddle and what happens."""

import re
import textwrap
from collections.abc import Sequence
from itertools import groupby

from phonoludic.cli.output import styled
from phonoludic.cli.play.deconnaissance_sentences import SENTENCES
from phonoludic.cli.play.sitting import Sitting
from phonoludic.games.deconnaissance import Event, State
from phonoludic.text.typed import printable

_WIDTH = 80
_NAME_WIDTH = 10
_TRACK_WIDTH = 62
_VERDICT_STYLES = {"correct": "yes", "no_wordplay": "no"}


class Screen:
    """Shows a sitting's game. Only `solution` shows an answer that nobody has given."""

    def __init__(self, sitting: Sitting[State]) -> None:
        self._sitting = sitting

    def worded(self, key: str, **values: object) -> str:
        """Return a sentence, safe to print."""
        return printable(self._sitting.worded(SENTENCES[key], **values))

    def tell(self, key: str, style: str = "", **values: object) -> None:
        """Show a sentence."""
        self._wrapped(self.worded(key, **values), style)

    def help(self) -> None:
        """Show the rules and the commands."""
        self.tell("rules")
        self.tell("commands", "faint")

    def opening(self) -> None:
        """Show the start of a new game, or where a resumed one stands."""
        state, name = self._sitting.state, self._sitting.name
        if state.over:
            self._ending()
            return
        self._wrapped("DÉCONNAISSANCE", "strong")
        if self._sitting.humans:
            self.help()
        if not self._sitting.resumed:
            self._sitting.say()
            rolled = (event for event in state.opening if event.kind == "rolled")
            for attempt, events in groupby(rolled, key=lambda event: event["attempt"]):
                rolls = ", ".join(f"{name(e['player'])} ({e['roll']})" for e in events)
                self.tell("rolls_again" if attempt else "rolls", rolls=rolls)
        self.riddle()

    def riddle(self) -> None:
        """Show the track, and the riddle as far as it has gone."""
        state = self._sitting.state
        now = state.round
        self._track()
        reader = self._sitting.name(now.reader)
        self.tell("riddle", number=now.number + 1, name=reader, roll=state.roll)
        if now.challenge:
            self.tell("challenge", "no", double=2 * state.roll, roll=state.roll)
        self.tell("theme", text=state.riddle.theme)
        self.tell("definition", "strong", text=state.riddle.definition)
        for after_clue in (False, True)[: 1 + now.clue_read]:
            if after_clue:
                self.tell("clue", "strong", text=state.riddle.clue)
            for turn in now.turns:
                if turn.after_clue == after_clue:
                    self._turn(turn.player, turn.answer, turn.outcome)
        if now.closed:
            self.solution()

    def hint(self) -> None:
        """Show the wordplay's shape, with the first letter of each word."""
        wordplay = self._sitting.state.riddle.wordplay
        self.tell("hint", text=re.sub(r"(?<=\w)\w", "_", wordplay))

    def solution(self) -> None:
        """Show the answer of a closed riddle."""
        state = self._sitting.state
        self.tell("wordplay", "strong", text=state.riddle.wordplay)
        for part in ("original", "author"):
            if text := getattr(state.riddle, part):
                self.tell(part, text=text)
        self._say_if_unsolved()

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
                    self.tell("clue", "strong", text=event["clue"])
                case "revealed":
                    self.solution()
                case "overruled":
                    accepted = event["verdict"] == "correct"
                    self.tell("accepted" if accepted else "refused", answer=event["answer"])
                    self._say_if_unsolved()
                case "moved":
                    start, end = event["start"], event["end"]
                    key = "forward" if end > start else "back" if end < start else "stays"
                    self.tell(key, name=self._sitting.name(event["player"]), start=start, end=end)
                case "reshuffled":
                    self.tell("reshuffled")
                case "ended":
                    self._ending()

    def _say_if_unsolved(self) -> None:
        now = self._sitting.state.round
        if now.solver is None:
            self.tell("unsolved", name=self._sitting.name(now.reader))

    def _turn(self, player: int, answer: str, outcome: str, reason: str = "") -> None:
        name = self._sitting.name(player)
        if outcome == "passed":
            parts = [self.worded("passed", name=name)]
        else:
            parts = [self.worded("said", name=name, answer=answer), self.worded(outcome)]
        if outcome == "unclear" and reason:
            parts.append(self.worded(reason))
        self._wrapped("  " + " ".join(parts), _VERDICT_STYLES.get(outcome, ""))

    def _ending(self) -> None:
        state = self._sitting.state
        self._track()
        if state.board.finish not in state.positions:
            self.tell("limit")
        if state.winner is None:
            self.tell("drawn", "strong")
        else:
            self.tell("won", "yes", name=self._sitting.name(state.winner))

    def _track(self) -> None:
        """Draw a lane for each player, with the player's number as the pawn."""
        state, say = self._sitting.state, self._sitting.say
        finish = state.board.finish
        gap = " " if 2 * finish < _TRACK_WIDTH else ""
        width = finish * (1 + len(gap)) + 1
        say()
        say(" " * _NAME_WIDTH + "DÉPART" + " ARRIVÉE".rjust(width - len("DÉPART")))
        for player, position in enumerate(state.positions):
            squares = ["|", *"·" * (finish - 1), "|"]
            for square in state.board.challenges:
                squares[square] = styled("!", "no")
            squares[:position] = [mark.replace("·", "=") for mark in squares[:position]]
            squares[position] = styled(str(player + 1), "yes")
            name = self._sitting.name(player)
            say(f"{name:{_NAME_WIDTH}}{gap.join(squares)}  {position:2}/{finish}")
        say()

    def _wrapped(self, text: str, style: str = "") -> None:
        # French sets some marks off by a space, where a line must not break.
        text = re.sub("(?<=«) | (?=[»:;!?])", "\0", text)
        indent = "    " if text.startswith(" ") else ""
        for line in textwrap.wrap(text, _WIDTH, subsequent_indent=indent):
            line = line.replace("\0", " ")
            self._sitting.say(styled(line, style) if style else line)
