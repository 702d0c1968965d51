"""Syllabus at the keyboard."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from phonoludic.cli.output import LANGUAGE, worded
from phonoludic.cli.play import syllabus_screen as screen
from phonoludic.cli.play.host import Host
from phonoludic.games.syllabus import Claim, Event, Lay, Veto
from phonoludic.messages import InputError, Message, quoted
from phonoludic.text.typed import fold

_TOLD = {
    "word": Message("{name}: {cards} = {word}"),
    "gave": Message("{name} gives a tile to {to}."),
    "unused": Message("Nobody finds a word. The tile stays face up."),
    "turned": Message("{name} turns up a tile."),
    "vetoed": Message("The table refuses it. The tile is taken back."),
}


class SyllabusHost(Host):
    """For each tile the people search first, and then the bots race."""

    STRICT: ClassVar = {"rules": "forts-en-theme"}
    _refused: Claim | None = None  # the last claim, if the referee refused it
    _speaker: int | None = None  # who made it, if they gave their number
    _drawn_at = 0  # the moment that the screen shows

    def begin(self, *, resumed: bool) -> None:
        if self.sitting.people:
            screen.show_help(self)

    def line(self, seconds: float | None) -> str | None:
        if self.sitting.is_on_show:
            line = self.line_on_show(seconds, may_overrule=True)
            return line if line in (None, "/overrule", "/words", "/table") else "/pass"
        if self._drawn_at != self.sitting.moment:
            self._drawn_at = self.sitting.moment
            screen.draw(self)
        if seconds is None:
            return self.console.ask(Message("Your word (Enter to pass):"))
        prompt = Message("Your word ({seconds} s, Enter to pass):", seconds=math.ceil(seconds))
        return self.console.ask(prompt, seconds)

    def act(self, line: str) -> None:
        if line == "/words":
            screen.list_words(self)
        elif line == "/table":
            screen.draw_whole_table(self)
        elif line == "/overrule":
            self._overrule()
        elif line.startswith("/"):
            screen.show_help(self)
        elif numbered := re.fullmatch(r"([1-6])[ :.]*(\D.*)", line):
            player = int(numbered[1]) - 1
            self._claim(player if player in self.sitting.seated else None, numbered[2])
        else:
            self._claim(None, line)

    def tell(self, event: Event) -> None:
        self._refused = None
        if event.kind in _TOLD:
            details = event.to_dict()
            name, to = (self.name(details.get(key, 0)) for key in ("player", "to"))
            cards, word = " + ".join(details.get("cards", ())), details.get("word")
            self.console.say(_TOLD[event.kind].given(name=name, to=to, cards=cards, word=word))

    def end(self) -> None:
        screen.draw(self)
        if (winner := self.sitting.state.winner) is None:
            self.console.say("Nothing more can be played: a draw.")
        else:
            self.console.say("{name} wins!", name=self.name(winner))

    def _claim(self, player: int | None, line: str) -> None:
        seated = self.sitting.seated
        speaker = seated[0] if player is None else player
        try:
            claim = self.sitting.claim(speaker, [line])
        except InputError as error:
            why = Message("That can't be played: {why}.", why=error)
            self.refuse(speaker, "input", worded(why))
            return
        if not claim:
            self._refused, self._speaker = claim, player
            self.refuse(speaker, claim.reason or "", claim.explain(LANGUAGE.get()))
            if claim.overrules:
                self.console.say("If the table disagrees, type /overrule.", style="faint")
            return
        self._lay(claim.lays, player)

    def _lay(self, lays: Sequence[Lay], player: int | None) -> None:
        console, state, seated = self.console, self.sitting.state, self.sitting.seated
        if player is None:
            player = self.which_of(seated, Message("Who found it? ({choices}):")) or seated[0]
        choices: dict[str, Lay] = {}
        for lay in lays:  # places with the same cards are no real choice
            choices.setdefault(", ".join(f"{a} | {b}" for a, b in state.edges(lay)), lay)
        pick = None
        if len(choices) > 1:
            for position, label in enumerate(choices, start=1):
                console.show(f"  {position}. {label}")
            prompt = Message("Which one? (1 to {most}):", most=len(choices))
            pick = console.number(prompt, range(1, len(choices) + 1))
        lay = replace([*choices.values()][(pick or 1) - 1], player=player)
        if state.may_give(lay):
            out = (lay.player, *self.sitting.shown.resigned)
            rivals = [seat for seat in range(state.players) if seat not in out]
            console.say("You may give one of your tiles away.")
            prompt = Message("To whom? ({choices}; Enter for none):", choices=self.seats(rivals))
            number = console.number(prompt, [seat + 1 for seat in rivals])
            lay = replace(lay, give_to=None if number is None else number - 1)
        self.apply(lay)

    def _overrule(self) -> None:
        """Accept the words just refused, or else take back those last accepted."""
        sitting, claim = self.sitting, self._refused
        self._refused = None
        if claim is None and sitting.shown.vetoable:
            if (asker := self.asker()) is not None:
                self.apply(Veto(asker))
        elif claim is None or not claim.overrules:
            nothing = Message("There is no ruling to overrule.")
            self.refuse(sitting.seated[0], "no_ruling", worded(nothing))
        else:
            self._force(claim)

    def _force(self, claim: Claim) -> None:
        prompt = Message("Which two cards make {word}?", word=quoted(claim.words[0]))
        cards = sorted(map(fold, (self.console.ask(prompt) or "").replace("+", " ").split()))
        for lay in claim.overrules:
            if any(sorted(map(fold, edge)) == cards for edge in self.sitting.state.edges(lay)):
                self._lay([lay], self._speaker)
                return
        apart = Message("Those two cards can't be laid against each other.")
        self.refuse(claim.overrules[0].player, "bad_cards", worded(apart))
