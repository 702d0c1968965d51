"""Which words are linked to the next, at each level of speech."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from phonoludic.g2p.phrase.context import Facts, Line, deciding_line
from phonoludic.g2p.phrase.homographs import changed
from phonoludic.g2p.phrase.passage import Passage
from phonoludic.g2p.tokens import Joint
from phonoludic.lexicon.entry import Entry
from phonoludic.messages import InputError, Message, quoted
from phonoludic.phonology.phonemes import opens_on_vowel

LINK = "‿"
# A level of speech makes the liaisons of its own rank and below.
RANKS = {"obligatory": 1, "usual": 2, "permitted": 3, "forbidden": 4}
LEVELS = {"usual": RANKS["usual"], "all": RANKS["permitted"]}
_FACTS = Facts("g2p/phrase/liaison.tsv")
_WITH_OWN_SOUND = _FACTS.words_with(">")  # they link though the lexicon gives them no way to
_ASPIRATED = Message("the next word takes no liaison, as with an aspirated h")


class Liaison(NamedTuple):
    """What is decided between a word and the next."""

    at: int
    status: str  # one of RANKS
    form: str  # the word's when it is linked, and empty when it is not
    reason: Message

    @property
    def made(self) -> bool:
        """Whether the words are linked."""
        return bool(self.form)


def level_of(liaison: object) -> int:
    """Return the highest rank that a `liaison=` argument asks for."""
    if not isinstance(liaison, str):
        return RANKS["obligatory"] if liaison else 0
    if liaison not in LEVELS:
        raise InputError(
            "liaison must be true or false, usual or all, not {value}", value=quoted(liaison)
        )
    return LEVELS[liaison]


@lru_cache(maxsize=20_000)
def _lines_within(level: int, word: str) -> list[Line]:
    """Leave out the last lines, which could only say why there is no liaison."""
    lines = _FACTS.lines_about(word).copy()
    while lines and RANKS[lines[-1].outcome.partition(" ")[0]] > level:
        lines.pop()
    return lines


def liaisons(passage: Passage, level: int, *, every: bool = False) -> Iterator[Liaison]:
    """Yield the liaisons that are made. With `every`, yield those that are not made too."""
    if not level and not every:
        return
    highest = RANKS["forbidden"] if every else level
    entries, tokens = passage.entries, passage.tokens
    for at, following in enumerate(entries[1:]):
        if not following.takes_liaison and not (every and opens_on_vowel(following.form)):
            continue
        word, entry = passage.words[at], entries[at]
        if tokens[at + 1].joint in (Joint.PAUSE, Joint.ELISION):
            continue
        if not entry.liaison_endings and word.rpartition("-")[2] not in _WITH_OWN_SOUND:
            continue
        if not following.takes_liaison:
            yield Liaison(at, "forbidden", "", _ASPIRATED)
        elif line := deciding_line(_lines_within(highest, word), passage, at):
            status, _, sound = line.outcome.partition(" ")
            form = _linked(entry, sound)
            if form and (every or RANKS[status] <= level):
                yield Liaison(at, status, form if RANKS[status] <= level else "", line.reason)


def _linked(entry: Entry, sound: str) -> str:
    if ">" in sound:
        return changed(entry.form, sound)
    forms = entry.liaison_forms or [""]
    return forms[-1] if sound == "last" else forms[0]
