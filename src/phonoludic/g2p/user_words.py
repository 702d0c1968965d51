"""The lexicon with a user's own words. It lives here because they may need pronouncing."""

import re
from collections.abc import Iterable, Mapping
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, Self

from phonoludic.lexicon.entry import Draft, Entry, Kind, Source, Tier, finished
from phonoludic.lexicon.grammar import Tag
from phonoludic.lexicon.store import SHIPPED, Store
from phonoludic.messages import InputError, Message, Notice, Remark, quoted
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
from phonoludic.text.typed import MAX_WORD_LENGTH, FilePath, checked_text, checked_word, tidy

if TYPE_CHECKING:
    from phonoludic.text.table import Row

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
        guesser = _Guesser(word for word in listed if not words[word])
        added = [entry for word in listed for entry in _entries(word, words[word], guesser)]
        barred, with_added = [*map(_barred_word, _listed(bar, "bar"))], Store(added)
        super().__init__(added, chain(barred, *(_spellings(word, with_added) for word in barred)))

    @classmethod
    def from_file(
        cls, path: FilePath, *, notice: Notice | None = None, encoding: str | None = None
    ) -> Self:
        """Read a word list: a word a row, then its IPA, or "barred", or nothing.

        `notice` is given a message for what is skipped or has no effect, such as a header.
        """
        return cls._from_list(SHIPPED, path, notice, encoding, bars=False)

    def barring(
        self, path: FilePath, *, notice: Notice | None = None, encoding: str | None = None
    ) -> Self:
        """Return this lexicon without the words of a plain list."""
        return self._from_list(self, path, notice, encoding, bars=True)

    @classmethod
    def _from_list(
        cls, base: Store, path: FilePath, notice: Notice | None, encoding: str | None, *, bars: bool
    ) -> Self:
        from phonoludic.g2p.user_rows import on_line, read_all
        from phonoludic.g2p.word_list import check_is_ipa, read_list

        notice = notice or (lambda _: None)
        requests = {r.row.line: r for r in read_list(path, MAX_WORDS, notice, encoding, bars=bars)}
        guesser = _Guesser(
            one.added for one in requests.values() if not one.ipa or one.ipa_is_doubtful
        )

        def entries_of(row: "Row") -> list[Entry]:
            request = requests[row.line]
            for word in request.barred:
                _barred_word(word)
            if not request.added:
                return []
            word = checked_word(request.added, Message("the word"), MAX_WORD_LENGTH)
            if request.ipa_is_doubtful:
                check_is_ipa(word, request.ipa, guesser.readings)
            return _entries(word, request.ipa, guesser)

        rows = followed((one.row for one in requests.values()), "words", len(requests))
        added = dict.fromkeys(chain(base.added, *read_all(rows, entries_of, path)))
        with_added, barred = Store(added), set(base.barred)
        for line, request in requests.items():
            for word in request.barred:
                barred.update([word], spellings := _spellings(word, with_added))
                if not spellings:
                    idle = Message("{word} is no word, so it bars nothing", word=quoted(word))
                    notice(Remark(on_line(line, idle)))
        return cls._of(added, barred)

    @classmethod
    def _of(cls, added: Iterable[Entry], barred: Iterable[str]) -> Self:
        lexicon = cls.__new__(cls)
        Store.__init__(lexicon, added, barred)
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
        return cls._of(map(_saved_entry, added), _listed(barred, "bar"))


def _barred_word(text: str) -> str:
    return checked_word(text, Message("a barred word"), MAX_WORD_LENGTH)


def _spellings(typed: str, store: Store) -> set[str]:
    """Return the words that a bar is meant for: cinema bars cinéma."""
    from phonoludic.g2p.lookup import words_typed_as

    tiers = Tier.DICTIONARY, Tier.ALL
    found = next(filter(None, (words_typed_as(typed, store, tier) for tier in tiers)), ())
    return {entry.spelling for entry in found}


def _saved_entry(row: Any) -> Entry:
    types = [*map(type, row)] if isinstance(row, list) else []
    if types[:5] != [str] * 5 or len(types) != 7 or not set(types[5:]) <= {int, float}:
        raise InputError("an added word has five texts and two numbers")
    word, written, kind, lemma, grammar, *uses = row
    form = from_notation(written.replace("<ə>", WEAK_SCHWA))
    is_sound = set(form) <= set(SOUNDS + UNSAID) and has_vowel(form)
    if not is_sound or kind not in tuple(Kind) or not all(0 <= count < 1e6 for count in uses):
        raise InputError("the added word {word} has an impossible reading", word=quoted(word))
    spelling = checked_word(word, Message("an added word"), MAX_WORD_LENGTH)
    draft = Draft(spelling, form, Source.USER, Tier.COMMON, Kind(kind), lemma, grammar, *uses)
    return finished(draft)


class _Guesser:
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
        raise InputError(
            "{what} must be a list of words, not {kind}", what=what, kind=type(words).__name__
        )
    listed = [words] if isinstance(words, str) else list(words)
    if len(listed) > MAX_WORDS or not all(isinstance(word, str) for word in listed):
        raise InputError(
            "{what} must be a list of at most {limit:,} words", what=what, limit=MAX_WORDS
        )
    return listed


def _entries(typed: str, ipa: str | None, guesser: _Guesser) -> list[Entry]:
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
                    "in the IPA of {word}, {sign} is no French sound",
                    word=quoted(word),
                    sign=quoted(min(stray)),
                )
        forms = [_as_given(underlying(word, sounds), sounds) for sounds in readings]
    else:
        forms = [] if known else [underlying(word, guesser.sounds(word))]
    if forms:
        aspirated = frozenset(entry.lemma for entry in known if not entry.takes_liaison)
        known = [finished(template._replace(form=form), aspirated) for form in forms]
    for entry in known:
        if not has_vowel(entry.form) or len(re.findall("[əᵊ]", entry.form)) > MOST_SCHWAS:
            raise InputError(
                "{word} needs IPA with a vowel, and at most {limit} schwas",
                word=quoted(word),
                limit=MOST_SCHWAS,
            )
    return [entry._replace(tier=Tier.COMMON, source=Source.USER) for entry in known]


def _as_given(form: str, sounds: str) -> str:
    """Keep the user's own sounds where our convention would change them."""
    if printed(form) == printed(sounds):
        return form
    return sounds + re.sub("^.*?(?=[A-Z]*$)", "", form, count=1)
