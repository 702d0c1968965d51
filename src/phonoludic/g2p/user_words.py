"""The lexicon with a user's own words. It lives here because they may need pronouncing."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Self

from phonoludic.errors import InputError
from phonoludic.lexicon.entry import Draft, Entry, Kind, Source, Tier, finished
from phonoludic.lexicon.store import SHIPPED, Store
from phonoludic.phonology.keys import MOST_SCHWAS
from phonoludic.phonology.phonemes import SOUNDS, from_ipa, has_vowel, printed, said
from phonoludic.text.typed import (
    MAX_WORD_LENGTH,
    checked_text,
    checked_word,
    quoted,
    tidy,
    unaccented,
)

if TYPE_CHECKING:
    from phonoludic.text.table import Row

MAX_WORDS = 100_000
_BATCH = 2_000
_COLUMNS = {
    "word": "word words mot mots spelling orthographe graphie nom name",
    "ipa": "ipa api pronunciation prononciation reading phonetique",
    "status": "status statut action barred bar interdit",
}
_BARS = ("-", "bar", "barred", "interdit", "exclu")


class Lexicon(Store):
    """The shipped words, with words added and barred.

    `add` is a list of words, or a mapping from words to their IPA (None to have it worked out).
    Barring a lemma bars all its forms.

    >>> from phonoludic import match
    >>> match("CHAT", "MOU", lexicon=Lexicon(add={"Chamou": "ʃamu"})).words[0].source
    'user'
    """

    def __init__(
        self, add: Iterable[str] | Mapping[str, str | None] = (), bar: Iterable[str] = ()
    ) -> None:
        words = add if isinstance(add, Mapping) else dict.fromkeys(_listed(add, "add"))
        listed = _listed(words, "add")
        voice = _Voice(word for word in listed if not words[word])
        added = [entry for word in listed for entry in _entries(word, words[word], voice)]
        barred = [
            checked_word(word, "a barred word", MAX_WORD_LENGTH) for word in _listed(bar, "bar")
        ]
        super().__init__(added, barred)

    @classmethod
    def from_file(
        cls, path: str | os.PathLike[str], *, notice: Callable[[str], None] | None = None
    ) -> Self:
        """Read a word list: a word a row, then its IPA, or "barred", or nothing.

        `notice` is told what is skipped, such as a header.
        """
        from phonoludic.text.files import open_lines
        from phonoludic.text.table import Layout, all_rows, with_reporting

        added: list[Entry] = []
        barred: list[str] = []
        with open_lines(path) as lines:
            rows = all_rows(lines, Layout(_COLUMNS, positional=3), notice, MAX_WORDS)
        voice = _Voice(r.get("word") for r in rows if not r.get("ipa") and not _bars(r))
        for row, reporting in with_reporting(rows, lines.name):
            with reporting:
                word = checked_word(row.get("word"), "the word", MAX_WORD_LENGTH)
                if _bars(row):
                    barred.append(word)
                else:
                    added += _entries(word, row.get("ipa"), voice)
        lexicon = cls.__new__(cls)
        Store.__init__(lexicon, dict.fromkeys(added), barred)
        return lexicon


class _Voice:
    """Pronounces the unknown words of a list a batch at a time, as they are asked for in order."""

    def __init__(self, words: Iterable[str]) -> None:
        short = (tidy(word) for word in words if len(word) <= MAX_WORD_LENGTH)
        self._waiting = (word for word in short if not _known(word))
        self._ready: set[str] = set()

    def sounds(self, word: str) -> str:
        """Return a word's sounds, or "" if part of it can't be read."""
        # Imported here, since every public function names Lexicon and most never build one.
        from phonoludic.g2p.lattice import read_ahead
        from phonoludic.g2p.speech import speak

        if word not in self._ready:
            self._ready = {word, *islice(self._waiting, _BATCH)}
            read_ahead(self._ready, SHIPPED)
        speech = speak(word, SHIPPED)
        return "" if speech.unread or not speech.entries else said(speech.form)


def _known(word: str) -> list[Entry]:
    return [entry for entry in SHIPPED.spelled(word, Tier.ALL) if entry.spelling == word]


def _bars(row: "Row") -> bool:
    return (
        unaccented(row.get("status")) in (*_BARS, "x", "yes", "oui")
        or unaccented(row.get("ipa")) in _BARS[:1] + _BARS[2:]
    )


def _listed(words: Iterable[str], what: str) -> list[str]:
    if not isinstance(words, Iterable):
        raise InputError(f"{what} must be a list of words, not {type(words).__name__}")
    listed = [words] if isinstance(words, str) else list(words)
    if len(listed) > MAX_WORDS or not all(isinstance(word, str) for word in listed):
        raise InputError(f"{what} must be a list of at most {MAX_WORDS:,} words")
    return listed


def _entries(typed: str, ipa: str | None, voice: _Voice) -> list[Entry]:
    from phonoludic.phonology.underlying import underlying

    word = checked_word(typed, "an added word", MAX_WORD_LENGTH)
    known = _known(word)
    kind = Kind.PROPER if word[0].isupper() else Kind.COMMON
    template = known[0].draft if known else Draft(word, "", Source.USER, kind=kind)
    if ipa := checked_text(ipa or "", f"the IPA of {quoted(word)}", 4 * MAX_WORD_LENGTH):
        readings = [from_ipa(reading) for reading in re.split("[|,]", ipa)]
        for sounds in readings:
            if stray := set(sounds) - set(SOUNDS):
                raise InputError(
                    f"in the IPA of {quoted(word)}, {quoted(min(stray))} is no French sound"
                )
        forms = [_as_given(underlying(word, sounds), sounds) for sounds in readings]
    else:
        forms = [] if known else [underlying(word, voice.sounds(word))]
    if forms:
        aspirated = frozenset(entry.lemma for entry in known if not entry.takes_liaison)
        known = [finished(template._replace(form=form), aspirated) for form in forms]
    for entry in known:
        if not has_vowel(entry.form) or len(re.findall("[əᵊ]", entry.form)) > MOST_SCHWAS:
            raise InputError(
                f"{quoted(word)} needs IPA with a vowel, and at most {MOST_SCHWAS} schwas"
            )
    return [entry._replace(tier=Tier.COMMON, source=Source.USER) for entry in known]


def _as_given(form: str, sounds: str) -> str:
    """Keep the user's own sounds where our convention would change them."""
    if printed(form) == printed(sounds):
        return form
    return sounds + re.sub("^.*?(?=[A-Z]*$)", "", form, count=1)
