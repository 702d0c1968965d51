"""The phonemes with their features, and the symbols of underlying forms.

A form is IPA with one character a sound (`phonemes.tsv`), and three kinds of symbol that are not
said: ᵊ is a schwa that dictionaries don't print (samedi), E is a final mute e, and any other
capital is a silent final consonant (`silent_letters.tsv`). So "plats" is plaTS and "table" tablE.
"""

import re
import unicodedata
from collections.abc import Sequence

from phonoludic.resources import resource_rows

_PHONEMES = resource_rows("phonology/phonemes.tsv")
FEATURES = {symbol: frozenset(features.split()) for symbol, _, features, _ in _PHONEMES}


def having(present: str = "", *, lacking: str = "") -> str:
    """Return the sounds that have some features and lack others, each given as a list of words."""
    wanted, unwanted = set(present.split()), lacking.split()
    return "".join(
        symbol for symbol, own in FEATURES.items() if wanted <= own and own.isdisjoint(unwanted)
    )


SOUNDS = having()
VOWELS = having("syllabic")
NASALS = having("syllabic nasal")
GLIDES = having(lacking="syllabic consonantal")
OPEN_SOUNDS = frozenset(VOWELS + GLIDES)  # those before which a liaison is made
CONSONANTS = having("consonantal")
LIQUIDS = having("consonantal sonorant", lacking="nasal")
OBSTRUENTS = having(lacking="sonorant strident")  # those that cluster with a liquid
MUTE_E = "E"
WEAK_SCHWA = "ᵊ"
SILENT_LETTERS = resource_rows("phonology/silent_letters.tsv")
SILENT = "".join(row[1].upper() for row in SILENT_LETTERS)

_VOWEL_SET = frozenset(VOWELS)
_TO_IPA = {symbol: ipa for symbol, ipa, _, _ in _PHONEMES if symbol != ipa}
# What keyboards and other transcribers write for French sounds.
_LOOKALIKES = str.maketrans("grʀεǝ", "ɡʁʁɛə", "/[]().‿ˈˌ'͜͡ -")
_UNSAID = dict.fromkeys(SILENT + MUTE_E + WEAK_SCHWA, "")
_SHORT = {symbol: ipa.removesuffix("ː") for symbol, ipa in _TO_IPA.items()}
_KEPT = {symbol: symbol for symbol in SOUNDS}  # str.translate is slow on what its table lacks
_PRINTED = str.maketrans(_KEPT | _SHORT | _UNSAID)
_SAID = str.maketrans(_KEPT | _UNSAID)
_NOTATION = str.maketrans(
    _TO_IPA | {symbol: f"<{symbol.lower()}>" for symbol in SILENT + MUTE_E} | {WEAK_SCHWA: "ə"}
)


def from_ipa(ipa: str) -> str:
    """Turn IPA into symbols. What is no French sound is left for the caller to find."""
    symbols = from_notation(ipa.translate(_LOOKALIKES), silent=False)
    return unicodedata.normalize("NFC", symbols).replace("ː", "")


def from_notation(text: str, *, silent: bool = True) -> str:
    """Turn the IPA of our own data files into symbols, and leave all else: pla<t> gives plaT."""
    for symbol, ipa in _TO_IPA.items():
        text = text.replace(ipa, symbol)
    return re.sub("<([a-z])>", lambda found: found[1].upper(), text) if silent else text


def printed(form: str, spelling: str = "") -> str:
    """Return a form as dictionaries print it. They agree on /ɑ/ only where it is spelled â."""
    if "ɑ" in form and "â" not in spelling.lower():
        form = form.replace("ɑ", "a")
    return form.translate(_PRINTED)


def said(form: str) -> str:
    """Return the symbols of a form that are heard in the dictionary's reading."""
    return form.translate(_SAID)


def notation(form: str) -> str:
    """Return a whole form as rule files write it: pla<t>, tabl<e>."""
    return form.translate(_NOTATION)


def has_vowel(form: str) -> bool:
    """Tell whether a form has a vowel that is said."""
    return not _VOWEL_SET.isdisjoint(form)


def joined(forms: Sequence[str]) -> str:
    """Return the form of words said in a row. Only the last keeps its silent consonants."""
    return "".join([form.rstrip(SILENT) for form in forms[:-1]]) + forms[-1]
