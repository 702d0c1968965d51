"""The symbols of underlying forms, one character a sound, and their IPA.

A form is IPA with these changes: ã ẽ õ ũ are the nasal vowels, ê is long /ɛː/, ᵊ is a schwa
that dictionaries don't print (samedi), E is a final mute e, and any other capital is a silent
final consonant. So "plats" is plaTS and "table" is tablE.
"""

import unicodedata

MUTE_E = "E"
WEAK_SCHWA = "ᵊ"
SILENT = "BDFGKLPRSTXZ"
NASALS = "ãẽõũ"
VOWELS = "aɑeɛêioɔuyøœə" + NASALS
GLIDES = "jwɥ"
CONSONANTS = "pbtdkɡfvszʃʒmnɲŋlʁ"
OBSTRUENTS = "pbtdkɡfv"
LIQUIDS = "lʁ"
SOUNDS = VOWELS + GLIDES + CONSONANTS

_VOWEL_SET = frozenset(VOWELS)
_LONG_SYMBOLS = {"ɑ̃": "ã", "ɛ̃": "ẽ", "ɔ̃": "õ", "œ̃": "ũ", "ɛː": "ê"}
# What keyboards and other transcribers write for French sounds.
_LOOKALIKES = str.maketrans("grʀεǝ", "ɡʁʁɛə", "/[]().‿ˈˌ'͜͡ -")
_UNPRINTED = dict.fromkeys(SILENT + MUTE_E + WEAK_SCHWA, "")
_TO_IPA = {symbol: ipa for ipa, symbol in _LONG_SYMBOLS.items()}
_PRINTED = str.maketrans({**_TO_IPA, **_UNPRINTED, "ê": "ɛ"})
_SAID = str.maketrans(_UNPRINTED)
_NOTATION = str.maketrans(
    {
        **_TO_IPA,
        **{letter: f"<{letter.lower()}>" for letter in SILENT + MUTE_E},
        WEAK_SCHWA: "ə",
    }
)


def from_ipa(ipa: str) -> str:
    """Turn IPA into symbols. What is no French sound is left for the caller to find."""
    ipa = ipa.translate(_LOOKALIKES)
    for sequence, symbol in _LONG_SYMBOLS.items():
        ipa = ipa.replace(sequence, symbol)
    return unicodedata.normalize("NFC", ipa).replace("ː", "")


def printed(form: str, spelling: str = "") -> str:
    """Return a form as dictionaries print it. They agree on /ɑ/ only where it is spelled â."""
    if "â" not in spelling.lower():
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
