"""The best path through a lattice: a text, read aloud word by word."""

from itertools import pairwise
from typing import NamedTuple

from phonoludic.g2p.lattice import Lattice, read
from phonoludic.g2p.phrase.context import Clause
from phonoludic.g2p.phrase.homographs import choose
from phonoludic.g2p.phrase.linking import LINK, changed_endings
from phonoludic.g2p.tokens import Joint, Token
from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.store import Store
from phonoludic.phonology.phonemes import from_ipa, has_vowel, joined, printed
from phonoludic.phonology.syllables import syllabify

_SEPARATORS = {joint: "" if joint in (Joint.HYPHEN, Joint.ELISION) else " " for joint in Joint}


class Speech(NamedTuple):
    """A text's tokens, how each is said in its place, and what is printed before each."""

    tokens: list[Token]
    entries: list[Entry]
    separators: list[str]
    unread: list[str]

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
    def syllabified(self) -> str:
        """The transcription with a dot between syllables. An elided word joins the next."""
        text = pending = ""
        for count, (separator, entry) in enumerate(
            zip(self.separators, self.entries, strict=True), 1
        ):
            text += separator or ("." if text and not pending else "")
            pending += from_ipa(entry.ipa)
            if has_vowel(pending) or count == len(self.entries):
                text += ".".join(printed(syllable, "â") for syllable in syllabify(pending))
                pending = ""
        return text


def speak(text: str, store: Store, *, liaison: bool = True) -> Speech:
    """Read a tidied text aloud."""
    return best_path(read(text, store), liaison=liaison)


def best_path(lattice: Lattice, *, liaison: bool = True) -> Speech:
    """Choose each token's reading in its clause, then how it ends before the next."""
    tokens, readings, unread = lattice
    separators = [_SEPARATORS[token.joint] if at else "" for at, token in enumerate(tokens)]
    pause = Joint.PAUSE
    starts = [at for at, token in enumerate(tokens) if token.joint is pause or not at]
    said: list[Entry] = []
    for start, end in pairwise([*starts, len(tokens)]):
        own_tokens, own_readings = tokens[start:end], readings[start:end]
        entries = [options[0] for options in own_readings]
        clause = Clause([token.text.lower() for token in own_tokens], own_tokens, entries)
        choose(own_readings, clause)
        said += entries
        for at, form, linked in changed_endings(clause, liaison=liaison):
            entry = entries[at]
            if form != entry.form:
                said[start + at] = entry._replace(form=form, ipa=printed(form, entry.spelling))
            if linked:
                separators[start + at + 1] = LINK
    return Speech(tokens, said, separators, unread)
