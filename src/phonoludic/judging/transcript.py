"""Whether a whole transcript sounds like a phrase, however it was cut into words."""

import re

from phonoludic.judging.echoes import whole_echoes
from phonoludic.judging.sayings import Sayings, sayings_of
from phonoludic.judging.words import Phrase
from phonoludic.phonology.listener import Listener
from phonoludic.phonology.phonemes import CONSONANTS, SILENT

# A recogniser makes a word of the schwa that a speaker adds between consonants: peu nœud, pneu.
_ADDED_SCHWA = re.compile(f"(?<=^[{CONSONANTS}])ø[{SILENT}]*$")


def sounds_the_same(transcript: Phrase, phrase: Phrase, listener: Listener) -> bool:
    """Tell whether two phrases are said alike. Any liaison may be made or not."""
    heard, expected = _sayings(transcript, listener, "ə"), _sayings(phrase, listener, r"\g<0>")
    return bool(whole_echoes(heard, expected))


def _sayings(words: Phrase, listener: Listener, last_vowel: str) -> Sayings:
    readings = [[*word.written_readings] for word in words]
    for own, following in zip(readings, words[1:], strict=False):
        links = any(entry.takes_liaison for entry in following.readings)
        own += [
            entry._replace(form=form)
            for entry in own
            for form in (_ADDED_SCHWA.sub(last_vowel, entry.form), *entry.liaison_forms * links)
        ]
    return sayings_of(readings, listener)
