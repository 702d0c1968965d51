"""Déconnaissance at the keyboard. The screen shows every riddle, whoever the reader is."""

import math
import re
from typing import ClassVar

from phonoludic.cli.output import worded
from phonoludic.cli.play import deconnaissance_screen as screen
from phonoludic.cli.play.host import Host
from phonoludic.games.deconnaissance import Answer, Event, Overrule
from phonoludic.games.deconnaissance.view import Said
from phonoludic.messages import Message, quoted

_ANSWERING = r'"move"\s*:\s*"(answer|pass)"'  # a move as JSON that is meant for the next riddle


class DeconnaissanceHost(Host):
    """In a challenge the people answer first, and then the bots."""

    STRICT: ClassVar = {"second_try": False}
    _read_ahead: str | None = None

    def begin(self, *, resumed: bool) -> None:
        self.console.show("DÉCONNAISSANCE", "strong")
        if self.sitting.people:
            screen.show_help(self)
        if not resumed:
            screen.show_rolls(self)
        screen.show_riddle(self)

    def line(self, seconds: float | None) -> str | None:
        if self.sitting.is_on_show:
            return self._line_after_riddle(seconds)
        people = self.awaited
        name = self.name(people[0]) if len(people) == 1 else Message("Anyone")
        prompt = Message("{name}, your answer>", name=name)
        if seconds is not None:
            timed = Message("{name} ({seconds} s before the bots)>")
            prompt = timed.given(name=name, seconds=math.ceil(seconds))
        line, self._read_ahead = self._read_ahead or self.console.ask(prompt, seconds), None
        return line

    def act(self, line: str) -> None:
        if line == "/overrule":
            self._overrule()
        elif line == "/card":
            self._show_card()
        elif line.startswith("/"):
            screen.show_help(self)
            screen.show_riddle(self)
        elif (who := self.which_of(self.awaited, Message("Who answered? {choices}>"))) is not None:
            self.apply(Answer(who, line))

    def tell(self, event: Event) -> None:
        screen.tell(self, event)

    def end(self) -> None:
        screen.show_ending(self)

    def _line_after_riddle(self, seconds: float | None) -> str | None:
        line = self._read_ahead or self.line_on_show(seconds, may_overrule=bool(self._rulings()))
        self._read_ahead = None
        if line is None:
            return None
        is_move = self.console.is_json(line) and not re.search(_ANSWERING, line)
        if is_move or line in ("/overrule", "/card", "/help", "/resign", "/pass"):
            return line
        # A script needs no pause, so its next answer must not be lost to one.
        self._read_ahead = None if self.console.keyboard.is_terminal else line
        return "/pass"

    def _show_card(self) -> None:
        """The screen is shared, so the solution is shown only when asked for, and then erased."""
        reader = self.sitting.shown.reader
        if reader not in self.sitting.seated:
            self.console.say("No person is reading, so nobody holds the card.")
            return
        self.console.ask(Message("Only {name} may look. Enter to see>", name=self.name(reader)))
        solution = self.sitting.view(reader).solution
        texts = [solution.wordplay, *solution.alternatives]
        self.console.ask(Message("Answer: {texts}. Enter to hide>", texts=texts), erased=True)

    def _rulings(self) -> list[Said]:
        return [said for said in self.sitting.shown.answers if said.verdict != "passed"]

    def _overrule(self) -> None:
        rulings = self._rulings()
        if not rulings:
            nothing = Message("This riddle has no answer to overrule.")
            self.refuse(None, "no_ruling", worded(nothing))
            return
        said = rulings[0] if len(rulings) == 1 else self._chosen(rulings)
        if said and (asker := self.asker()) is not None:
            self.apply(Overrule(asker, said.turn))

    def _chosen(self, rulings: list[Said]) -> Said | None:
        for number, said in enumerate(rulings, start=1):
            if said.overruled:
                choice = Message("{number}. Take back the overrule of {answer} ({name})")
            elif said.verdict == "correct":
                choice = Message("{number}. Refuse {answer} ({name})")
            else:
                choice = Message("{number}. Accept {answer} ({name})")
            name = self.name(said.player)
            self.console.say(choice.given(number=number, answer=quoted(said.text), name=name))
        prompt = Message("Its number, or Enter to cancel>")
        chosen = self.console.number(prompt, range(1, len(rulings) + 1))
        return rulings[chosen - 1] if chosen else None
