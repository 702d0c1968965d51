"""A card, made ready for one accent: every way it can open or close a word, with its key."""

from typing import NamedTuple
from zlib import crc32

from phonoludic.g2p.card import card_readings, sounded_forms
from phonoludic.g2p.liaison import liaison_forms
from phonoludic.lexicon.entry import Tag
from phonoludic.lexicon.sounds import SoundIndex
from phonoludic.lexicon.store import Store
from phonoludic.phonology.ear import Ear
from phonoludic.phonology.phonemes import GLIDES, MUTE_E, SILENT, VOWELS, has_vowel
from phonoludic.text.typed import fold

MAX_CARDS = 8
MAX_CARD_LENGTH = 64
_MAX_VOICINGS = 48


class Voicing(NamedTuple):
    """One way of saying a card, or a run of cards."""

    key: str
    heard: str  # the form, after the accent's opening rules
    form: str
    sounds_silent_letter: bool = False
    needs_vowel: bool = False  # it ends as in liaison
    needs_mute_e: bool = False  # its schwa stands for the word's mute e

    @property
    def takes_liaison(self) -> bool:
        """Whether the card before it may end as in liaison."""
        return self.form[0] in VOWELS + GLIDES


class Card:
    """A card's text and its voicings, before another card and as the last one."""

    __slots__ = ("closings", "crc", "encoded", "ends", "letters", "openings", "starts", "text")

    def __init__(self, text: str, lexicon: Store, ear: Ear, sounds: SoundIndex) -> None:
        def voicings(options: list[tuple[str, bool, bool, bool]]) -> tuple[Voicing, ...]:
            # Earlier options have fewer conditions, so they make later twins needless.
            found: dict[tuple[str, str], Voicing] = {}
            for form, *conditions in options[:_MAX_VOICINGS]:
                heard = form.translate(ear.opening)
                for key in sounds.keys_of(heard):
                    found.setdefault((key, heard), Voicing(key, heard, form, *conditions))
            return tuple(found.values())

        readings = [entry for entry in card_readings(text, lexicon) if has_vowel(entry.form)]
        forms = [entry.form for entry in readings]
        last_forms = [entry.form for entry in readings if Tag.INNER not in entry.tags] or forms
        self.text = text
        self.letters = fold(text)
        self.openings = voicings(
            [(form, False, False, False) for form in forms]
            + [(sounded, True, False, False) for form in forms for sounded in sounded_forms(form)]
            + [
                (linked, True, True, False)
                for form in forms
                for linked in liaison_forms(text, form)
            ]
        )
        with_schwa = [form for form in last_forms if form.rstrip(SILENT).endswith("ə")]
        self.closings = voicings(
            [(form, False, False, False) for form in last_forms]
            + [(MUTE_E.join(form.rsplit("ə", 1)), False, False, True) for form in with_schwa]
        )
        # The same, laid out for the sieve: openings before a consonant, then before a vowel.
        starts = [(crc32(v.key.encode()), v.key[-1:], v) for v in self.openings]
        unlinked = [start for start in starts if not start[2].needs_vowel]
        self.starts = unlinked, starts
        self.ends = [
            (v.key.encode(), v.key[:1], v.key[1:].encode(), int(v.takes_liaison), v)
            for v in self.closings
        ]
        self.encoded = self.letters.encode()
        self.crc = crc32(self.encoded)
