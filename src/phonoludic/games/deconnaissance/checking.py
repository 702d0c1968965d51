"""Checking a deck of riddles."""

from collections.abc import Iterator

from phonoludic.games.deconnaissance.deck import PARTS, Riddle, riddle_of
from phonoludic.games.findings import Finding, readable
from phonoludic.lexicon.store import Store
from phonoludic.messages import Message, quoted
from phonoludic.phonology.accent import Accent
from phonoludic.text.table import Row
from phonoludic.text.typed import unaccented
from phonoludic.wordplay.resemblance import Resemblance, Wording

_Found = tuple[str, Message]  # a finding's kind, and what it says
_WIDEST = 200  # characters of a quoted text


def check_riddles(rows: list[Row], accent: Accent, store: Store) -> list[Finding]:
    """Return the faults and remarks of a deck's rows, in the order of their lines."""
    findings: list[Finding] = []
    seen: dict[tuple[str, str], int] = {}
    for line, riddle in readable(rows, riddle_of, findings):
        found = [*_repeats(riddle, line, seen), *_faults(riddle, accent, store)]
        findings += (Finding(line, kind, message) for kind, message in found)
    return findings


def _repeats(riddle: Riddle, line: int, seen: dict[tuple[str, str], int]) -> Iterator[_Found]:
    def first_line(part: str) -> int:
        words = "".join(
            c if c.isalnum() else " " for c in unaccented(getattr(riddle, part))
        ).split()
        return seen.setdefault((part, " ".join(words)), line) if words else line

    earlier, original = (
        min(first_line("wordplay"), first_line("definition")),
        first_line("original"),
    )
    if earlier != line:
        yield "repeat", Message("it repeats line {line}", line=earlier)
    elif original != line:
        yield "same_original", Message("line {line} has the same original", line=original)


def _faults(riddle: Riddle, accent: Accent, store: Store) -> Iterator[_Found]:
    wordplay, original = Wording(riddle.wordplay, store), Wording(riddle.original, store)
    resemblance = Resemblance(wordplay, original, accent)
    both = {part: quoted(getattr(riddle, part), _WIDEST) for part in ("wordplay", "original")}
    if wordplay.unread:
        yield "unreadable", Message("{text} can't be read", text=quoted(wordplay.unread[0]))
    elif not original.words:
        yield "no_original", Message("there is no original, so its sound is not checked")
    elif resemblance.is_identical:
        yield "no_wordplay", Message("the wordplay is its original")
    elif resemblance.sounds_the_same:
        yield "sounds_the_same", Message("{wordplay} can't be told from {original} aloud", **both)
    elif not resemblance.sounds_close:
        yield "sounds_unlike", Message("{wordplay} doesn't sound like {original}", **both)
    for part in ("definition", "clue"):
        text = Wording(getattr(riddle, part), store)
        told = set(text.words).union(*map(text.names, range(len(text.words))))
        words = [
            word for word, names in resemblance.pun_words.items() if not told.isdisjoint(names)
        ]
        if not original.words and len(words) < len(resemblance.pun_words):
            words = []  # any word may be the pun's, so only all of them give it away
        wholes = zip((riddle.wordplay, riddle.original), (wordplay, original), strict=True)
        if given := [whole for whole, own in wholes if text.holds(own)] + words:
            told_by = Message("{part} gives the answer away: {text}", part=PARTS[part])
            yield "given_away", told_by.given(text=quoted(given[0], _WIDEST))
