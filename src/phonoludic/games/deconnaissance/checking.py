"""Checking a deck of riddles."""

from collections.abc import Iterator

from phonoludic.games.deconnaissance.deck import Riddle, riddle_of
from phonoludic.games.findings import Finding, readable
from phonoludic.lexicon.store import Store
from phonoludic.phonology.accent import Accent
from phonoludic.text.table import Row
from phonoludic.text.typed import unaccented
from phonoludic.wordplay.resemblance import Resemblance, Wording

_Found = tuple[str, tuple[object, ...]]


def check_riddles(rows: list[Row], accent: Accent, store: Store) -> list[Finding]:
    """Return the faults and remarks of a deck's rows, in the order of their lines."""
    findings: list[Finding] = []
    seen: dict[tuple[str, str], int] = {}
    for line, riddle in readable(rows, riddle_of, findings):
        found = [*_repeats(riddle, line, seen), *_faults(riddle, accent, store)]
        findings += (Finding(line, kind, details) for kind, details in found)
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
        yield "repeat", (earlier,)
    elif original != line:
        yield "same_original", (original,)


def _faults(riddle: Riddle, accent: Accent, store: Store) -> Iterator[_Found]:
    wordplay, original = Wording(riddle.wordplay, store), Wording(riddle.original, store)
    resemblance = Resemblance(wordplay, original, accent)
    if wordplay.unread:
        yield "unreadable", (wordplay.unread[0],)
    elif not original.words:
        yield "no_original", ()
    elif resemblance.is_identical:
        yield "no_wordplay", ()
    elif resemblance.sounds_the_same:
        yield "sounds_the_same", (riddle.wordplay, riddle.original)
    elif not resemblance.sounds_close:
        yield "sounds_unlike", (riddle.wordplay, riddle.original)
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
            yield "given_away", (part, given[0])
