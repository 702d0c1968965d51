"""The lexicon with a user's own words. It lives here because they may need pronouncing."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Self

from phonoludic._errors import InputError
from phonoludic.lexicon.entry import Code, Entry, Origin, Tier
from phonoludic.lexicon.store import SHIPPED, Store
from phonoludic.phonology.phonemes import SOUNDS, from_ipa, has_vowel, said
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_text, checked_word, quoted, unaccented

MAX_WORDS = 100_000
_MOST_SCHWAS = 8  # each one doubles a word's keys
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
        added = [entry for word in _listed(words, "add") for entry in _entries(word, words[word])]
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
        from phonoludic.text.table import Layout, checked_rows

        added: list[Entry] = []
        barred: list[str] = []
        with open_lines(path) as lines:
            for row, reporting in checked_rows(
                lines, Layout(_COLUMNS, positional=3), notice, MAX_WORDS
            ):
                with reporting:
                    word = checked_word(row.get("word"), "the word", MAX_WORD_LENGTH)
                    status = unaccented(row.get("status"))
                    if (
                        status in (*_BARS, "x", "yes", "oui")
                        or unaccented(row.get("ipa")) in _BARS[:1] + _BARS[2:]
                    ):
                        barred.append(word)
                    else:
                        added += _entries(word, row.get("ipa"))
        lexicon = cls.__new__(cls)
        Store.__init__(lexicon, dict.fromkeys(added), barred)
        return lexicon


def _listed(words: Iterable[str], what: str) -> list[str]:
    if not isinstance(words, Iterable):
        raise InputError(f"{what} must be a list of words, not {type(words).__name__}")
    listed = [words] if isinstance(words, str) else list(words)
    if len(listed) > MAX_WORDS or not all(isinstance(word, str) for word in listed):
        raise InputError(f"{what} must be a list of at most {MAX_WORDS:,} words")
    return listed


def _entries(typed: str, ipa: str | None) -> list[Entry]:
    # Imported here, since every public function names this class and most never build one.
    from phonoludic.g2p.phrase.speech import speak
    from phonoludic.phonology.underlying import underlying

    word = checked_word(typed, "an added word", MAX_WORD_LENGTH)
    known = [entry for entry in SHIPPED._spelled(word, Tier.ALL) if entry.spelling == word]
    kind = Code.PROPER if word[0].isupper() else Code.COMMON
    model = known[0] if known else Entry(word, "", Tier.COMMON, kind, Origin.USER)
    if ipa := checked_text(ipa or "", f"the IPA of {quoted(word)}", 4 * MAX_WORD_LENGTH):
        readings = [from_ipa(reading) for reading in re.split("[|,]", ipa)]
        for sounds in readings:
            if stray := set(sounds) - set(SOUNDS):
                raise InputError(
                    f"in the IPA of {quoted(word)}, {quoted(min(stray))} is no French sound"
                )
        known = [
            model._replace(form=_as_given(underlying(word, sounds), sounds)) for sounds in readings
        ]
    elif not known:
        words, unread = speak(word, SHIPPED)
        sounds = "" if unread else "".join(said(part.entry.form) for part in words)
        known = [model._replace(form=underlying(word, sounds))]
    for entry in known:
        if not has_vowel(entry.form) or len(re.findall("[əᵊ]", entry.form)) > _MOST_SCHWAS:
            raise InputError(
                f"{quoted(word)} needs IPA with a vowel, and at most {_MOST_SCHWAS} schwas"
            )
    return [entry._replace(tier=Tier.COMMON, origin=Origin.USER) for entry in known]


def _as_given(form: str, sounds: str) -> str:
    """Keep the user's own sounds where our convention would change them."""
    if said(form).translate(str.maketrans("ɑê", "aɛ")) == sounds.translate(
        str.maketrans("ɑê", "aɛ")
    ):
        return form
    return sounds + re.sub("^.*?(?=[A-Z]*$)", "", form, count=1)
