"""The best path through a lattice: a text, read aloud word by word."""

from typing import NamedTuple

from phonoludic.g2p.lattice import Lattice, read
from phonoludic.g2p.phrase.homographs import choose, with_form
from phonoludic.g2p.phrase.liaison import LINK, Liaison, level_of, liaisons
from phonoludic.g2p.phrase.passage import Passage
from phonoludic.g2p.tokens import Joint, Tens, Token
from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.store import Store
from phonoludic.messages import Message
from phonoludic.phonology.phonemes import from_ipa, has_vowel, in_ipa, joined
from phonoludic.phonology.syllables import syllabify

Pieces = list[tuple[str, str]]  # for each word: what is printed before it, and its symbols
_SEPARATORS = {joint: "" if joint in (Joint.HYPHEN, Joint.ELISION) else " " for joint in Joint}


class Why(NamedTuple):
    """By a token's place: the reason for its reading if it had a choice, and its liaison."""

    choices: dict[int, Message]
    liaisons: dict[int, Liaison]


class Speech(NamedTuple):
    """A text's tokens, how each is said in its place, and what is printed before each."""

    tokens: list[Token]
    entries: list[Entry]
    separators: list[str]
    unread: list[str]
    why: Why | None = None

    @property
    def ipa(self) -> str:
        """The transcription."""
        pieces = zip(self.separators, self.entries, strict=True)
        return "".join([separator + entry.ipa for separator, entry in pieces])

    @property
    def form(self) -> str:
        """The whole text as one form."""
        return joined([entry.form for entry in self.entries])

    @property
    def pieces(self) -> Pieces:
        """The sounds of the transcription."""
        return [*zip(self.separators, (from_ipa(entry.ipa) for entry in self.entries), strict=True)]


def transcribed(pieces: Pieces) -> str:
    """Return the IPA of some words."""
    return "".join([separator + in_ipa(sounds) for separator, sounds in pieces])


def syllabified(pieces: Pieces) -> str:
    """Return the same with a dot between syllables. An elided word joins the next."""
    text = pending = ""
    for count, (separator, sounds) in enumerate(pieces, 1):
        text += separator or ("." if text and not pending else "")
        pending += sounds
        if has_vowel(pending) or count == len(pieces):
            text += ".".join(map(in_ipa, syllabify(pending)))
            pending = ""
    return text


def speak(
    text: str, store: Store, *, liaison: object = True, explain: bool = False, tens: Tens = ()
) -> Speech:
    """Read a tidied text aloud."""
    return best_path(text, read(text, store, tens=tens), store, liaison=liaison, explain=explain)


def best_path(
    text: str, lattice: Lattice, store: Store, *, liaison: object = True, explain: bool = False
) -> Speech:
    """Choose each token's reading, then how it links to the next. `explain` keeps the reasons."""
    tokens, readings, unread = lattice
    level, passage = level_of(liaison), Passage(text, tokens, readings, store)
    separators = [_SEPARATORS[token.joint] if at else "" for at, token in enumerate(tokens)]
    choices = dict(choose(passage))
    said = passage.entries.copy()
    links = {link.at: link for link in liaisons(passage, level, every=explain)}
    for at, link in links.items():
        if link.form:
            said[at], separators[at + 1] = with_form(said[at], link.form), LINK
    why = Why(choices, links) if explain else None
    return Speech(tokens, said, separators, unread, why)
