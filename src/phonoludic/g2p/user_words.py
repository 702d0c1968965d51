"""The lexicon with a user's own words. It lives here because they may need pronouncing."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any, Self

from phonoludic.lexicon.entry import Draft, Entry, Kind, Source, Tier, finished
from phonoludic.lexicon.grammar import Tag
from phonoludic.lexicon.store import SHIPPED, Store
from phonoludic.messages import InputError, Message, quoted
from phonoludic.phonology.keys import MOST_SCHWAS
from phonoludic.phonology.phonemes import (
    SOUNDS,
    UNSAID,
    WEAK_SCHWA,
    from_ipa,
    from_notation,
    has_vowel,
    notation,
    printed,
    said,
)
from phonoludic.progress import followed
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_text, checked_word, tidy

MAX_WORDS = 100_000
_BATCH = 2_000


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
            checked_word(word, Message("a barred word"), MAX_WORD_LENGTH)
            for word in _listed(bar, "bar")
        ]
        super().__init__(added, barred)

    @classmethod
    def from_file(
        cls, path: str | os.PathLike[str], *, notice: Callable[[str], None] | None = None
    ) -> Self:
        """Read a word list: a word a row, then its IPA, or "barred", or nothing.

        `notice` is told what is skipped, such as a header.
        """
        from phonoludic.g2p.word_list import check_is_ipa, list_rows, listed
        from phonoludic.text.table import with_reporting

        rows = list_rows(path, MAX_WORDS, notice)
        requests = []
        for row, reporting in with_reporting(rows, path):
            with reporting:
                requests.append(listed(row))
        added: list[Entry] = []
        barred: list[str] = []
        voice = _Voice(one.added for one in requests if not one.ipa or one.ipa_is_doubtful)
        for request, (_, reporting) in zip(
            followed(requests, "words", len(requests)), with_reporting(rows, path), strict=True
        ):
            with reporting:
                barred += [
                    checked_word(w, Message("the word"), MAX_WORD_LENGTH) for w in request.barred
                ]
                if request.added:
                    word = checked_word(request.added, Message("the word"), MAX_WORD_LENGTH)
                    if request.ipa_is_doubtful:
                        check_is_ipa(word, request.ipa, voice.readings)
                    added += _entries(word, request.ipa, voice)
        lexicon = cls.__new__(cls)
        Store.__init__(lexicon, dict.fromkeys(added), barred)
        return lexicon

    def to_data(self) -> dict[str, Any]:
        """Return the words as JSON data, each with its reading. Saved games use this."""
        added = [
            [e.spelling, notation(e.form), e.kind, e.lemma, e.grammar, e.frequency, e.familiarity]
            for e in self.added
        ]
        return {"added": added, "barred": sorted(self.barred)}

    @classmethod
    def from_data(cls, data: Any) -> Self:
        """Return the lexicon that `to_data` wrote."""
        added, barred = map(data.get, ("added", "barred")) if isinstance(data, dict) else (0, 0)
        if not isinstance(added, list) or not isinstance(barred, list):
            raise InputError("a word list has the words added and the words barred")
        lexicon = cls.__new__(cls)
        Store.__init__(lexicon, map(_saved_entry, added), _listed(barred, "bar"))
        return lexicon


def _saved_entry(row: Any) -> Entry:
    types = [*map(type, row)] if isinstance(row, list) else []
    if types[:5] != [str] * 5 or len(types) != 7 or not set(types[5:]) <= {int, float}:
        raise InputError("an added word has five texts and two numbers")
    word, written, kind, lemma, grammar, *uses = row
    form = from_notation(written.replace("<ə>", WEAK_SCHWA))
    is_sound = set(form) <= set(SOUNDS + UNSAID) and has_vowel(form)
    if not is_sound or kind not in tuple(Kind) or not all(0 <= count < 1e6 for count in uses):
        raise InputError(f"the added word {quoted(word)} has an impossible reading")
    spelling = checked_word(word, Message("an added word"), MAX_WORD_LENGTH)
    draft = Draft(spelling, form, Source.USER, Tier.COMMON, Kind(kind), lemma, grammar, *uses)
    return finished(draft)


class _Voice:
    """Pronounces the unknown words of a list a batch at a time, as they are asked for in order."""

    def __init__(self, words: Iterable[str]) -> None:
        short = (tidy(word) for word in words if len(word) <= MAX_WORD_LENGTH)
        self._waiting = (word for word in short if word and not _known(word))
        self._ready: set[str] = set()

    def readings(self, word: str) -> list[str]:
        """Return the ways in which a word is said, known or not."""
        return [said(entry.form) for entry in _known(word)] or [self.sounds(word)]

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


def _listed(words: Iterable[str], what: str) -> list[str]:
    if not isinstance(words, Iterable):
        raise InputError(f"{what} must be a list of words, not {type(words).__name__}")
    listed = [words] if isinstance(words, str) else list(words)
    if len(listed) > MAX_WORDS or not all(isinstance(word, str) for word in listed):
        raise InputError(f"{what} must be a list of at most {MAX_WORDS:,} words")
    return listed


def _entries(typed: str, ipa: str | None, voice: _Voice) -> list[Entry]:
    from phonoludic.phonology.underlying import underlying

    word = checked_word(typed, Message("an added word"), MAX_WORD_LENGTH)
    known = _known(word)
    kind = Kind.PROPER if word[0].isupper() else Kind.COMMON
    grammar = Tag.NAME if kind is Kind.PROPER else ""
    template = known[0].draft if known else Draft(word, "", Source.USER, kind=kind, grammar=grammar)
    if ipa := checked_text(
        ipa or "", Message("the IPA of {word}", word=quoted(word)), 4 * MAX_WORD_LENGTH
    ):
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
