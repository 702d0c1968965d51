"""From a transcription, whoever made it, to an underlying form in the project's one convention.

Transcribers differ on mid vowels, schwas, glides and doubled consonants, and most have lost /ɑ/,
/œ̃/ and /ɛː/. The spelling settles all of these, so each is rewritten from the aligned letters.
"""

import re

from phonoludic.phonology.alignment import Chunk, align
from phonoludic.phonology.phonemes import (
    CONSONANTS,
    GLIDES,
    LIQUIDS,
    MUTE_E,
    OBSTRUENTS,
    SILENT,
    VOWELS,
    WEAK_SCHWA,
    has_vowel,
)

_VOWEL_LETTERS = frozenset("aàâeéèêëiîïoôuûyœ")
_SILENT_SYMBOL = {**{symbol.lower(): symbol for symbol in SILENT}, "c": "K", "q": "K"}
_CLUSTER = re.compile(f"[{OBSTRUENTS}][{LIQUIDS}]$")
# Between two single consonants a schwa is not said (samedi), unless a liquid and /j/ follow.
_UNSAID_SCHWA = re.compile(
    f"(?<=[{VOWELS}][{CONSONANTS}j])ə(?![lʁn]j)(?=(?:[{CONSONANTS}][{GLIDES}]?"
    f"|[{OBSTRUENTS}][{LIQUIDS}][{GLIDES}]?)[{VOWELS}])"
)
# -âmes, -âtes and -ât are verb endings, whose circumflex marks no sound.
_VERB_CIRCUMFLEX = re.compile("(?:mes|tes|t)$")
_DOUBLE_R_FUTURE = re.compile("(?:cou|mou|que)rr(?:a|as|ai|ais|ait|aient|i?ons|i?ez|ont)$")


def underlying(spelling: str, sounds: str) -> str:
    """Return the underlying form of a word that a source transcribes as `sounds`."""
    return underlying_from(align(spelling, sounds))


def underlying_from(alignment: list[Chunk]) -> str:
    """Return the underlying form of an aligned word."""
    spelling = "".join(chunk.letters for chunk in alignment).lower()
    rest_sounds = "".join(chunk.sounds for chunk in alignment)
    form, position = "", 0
    for letters, sounds in alignment:
        start, position = position, position + len(letters)
        letters, rest = spelling[start:position], spelling[position:]
        rest_sounds = rest_sounds[len(sounds) :]
        if not sounds or (letters == "e" and sounds in "əøᵊE"):
            form += _unstressed(letters, sounds, form, rest, rest_sounds)
        elif sounds[-1] in VOWELS or sounds[-1] in GLIDES:
            form += _vowel(letters, sounds, form, rest, rest_sounds)
        else:
            form += _consonant(letters, sounds, form, rest, spelling)
    # One at a time, from the left: of two schwas in a row, the second is then said.
    while schwa := _UNSAID_SCHWA.search(form):
        form = form[: schwa.start()] + WEAK_SCHWA + form[schwa.end() :]
    return form


def _consonant(letters: str, sounds: str, before: str, rest: str, spelling: str) -> str:
    if len(sounds) == 2 and sounds[0] == sounds[1] and not _DOUBLE_R_FUTURE.search(spelling):
        return sounds[0]
    if letters == "b" and rest.startswith(("s", "t")) and rest != "s" and sounds == "b":
        return "p"  # absent, obtenir
    if letters == "s" and rest in ("me", "mes"):
        return "s"  # dictionaries print /ism/, though many say /izm/
    if letters == "g" and before.endswith("ŋ") and rest in ("", "s"):
        return ""  # camping
    return sounds


def _unstressed(letters: str, sounds: str, before: str, rest: str, rest_sounds: str) -> str:
    """Return the schwa, mute e or silent final consonant that stands for these letters."""
    if letters != "e":
        final = not rest_sounds and "-" not in rest and "e" not in rest
        return _SILENT_SYMBOL.get(letters, "") if final else ""
    if not before or before[-1] not in CONSONANTS + GLIDES:
        after_vowel = bool(before) and before[-1] in VOWELS
        return "" if after_vowel and sounds != "ø" else sounds.replace(MUTE_E, "")
    if not rest_sounds:
        return MUTE_E if has_vowel(before) else "ə"
    if sounds:
        if not has_vowel(rest_sounds) and rest_sounds[0] == "ʁ":
            return "œ"  # the English ending of "leader"
        return WEAK_SCHWA if sounds in "ᵊE" else "ə"
    if rest[0] in _VOWEL_LETTERS or rest_sounds[0] in VOWELS:
        return ""
    return WEAK_SCHWA if has_vowel(rest_sounds) else ""


def _vowel(letters: str, sounds: str, before: str, rest: str, rest_sounds: str) -> str:
    if sounds == "ẽ" and letters in ("un", "um", "eun"):
        return "ũ"
    if sounds in "aɑ":
        return _open_vowel(letters, sounds, before, rest, rest_sounds)
    if sounds in "eɛê":
        return _front_vowel(letters, sounds, rest, rest_sounds)
    if sounds in "oɔ":
        return _back_vowel(letters, sounds, rest, rest_sounds)
    if sounds in "øœ":
        if letters == "ai":
            return "ə"  # faisons
        if not rest_sounds or rest_sounds[0] == "z":
            return "ø"
        return "œ" if rest_sounds[0] in "ʁj" and not has_vowel(rest_sounds) else sounds
    if rest_sounds and rest_sounds[0] in VOWELS and rest[:1] != "-":
        return _before_vowel(letters, sounds, before, rest_sounds)
    return sounds


def _open_vowel(letters: str, sounds: str, before: str, rest: str, rest_sounds: str) -> str:
    if letters == "â":
        return sounds if has_vowel(before) and _VERB_CIRCUMFLEX.fullmatch(rest) else "ɑ"
    return "ɑ" if rest_sounds == "z" else "a"  # elsewhere the sources split cassé from casser


def _front_vowel(letters: str, sounds: str, rest: str, rest_sounds: str) -> str:
    if rest_sounds and not has_vowel(rest_sounds):
        return "ê" if letters in ("ê", "aî", "eî") or sounds == "ê" else "ɛ"
    if letters == "é":
        return sounds if rest_sounds[1:2] == "ə" or rest[1:2] == "e" else "e"
    if letters in ("è", "ê", "aî", "ei") or (letters == "ai" and rest):
        return "ɛ"
    if letters == "e" and _closes_syllable(rest_sounds):
        return "ɛ"
    return sounds


def _closes_syllable(rest_sounds: str) -> bool:
    first, second = rest_sounds[:1], rest_sounds[1:2]
    return (
        bool(second)
        and first in CONSONANTS
        and second in CONSONANTS
        and (first != second and not (first in OBSTRUENTS and second in LIQUIDS))
    )


def _back_vowel(letters: str, sounds: str, rest: str, rest_sounds: str) -> str:
    if not rest_sounds or rest_sounds[0] == "z" or rest[:1] == "-":
        return "o"
    if not has_vowel(rest_sounds):
        if rest_sounds[0] == "ʁ":
            return "ɔ"
        return "o" if letters == "ô" or (letters == "au" and rest != "l") else sounds
    if letters == "o":
        return sounds if rest.startswith("ss") else "ɔ"
    return sounds if rest_sounds[0] == "ʁ" or letters not in ("ô", "au", "eau") else "o"


def _before_vowel(letters: str, sounds: str, before: str, rest_sounds: str) -> str:
    """A high vowel is a glide before a vowel, except after a cluster: lier, but plier."""
    if _CLUSTER.search(before):
        if sounds in ("i", "j") and letters in ("i", "y"):
            return "ij"
        if sounds == "ɥ" and rest_sounds[0] != "i":
            return "y"
        return "u" if sounds == "w" and letters == "ou" else sounds
    if before[-1:] in tuple(CONSONANTS):
        return {"y": "ɥ", "u": "w"}.get(sounds, sounds)
    return sounds
