"""The phonemes with their features, and the symbols of underlying forms.

A form is IPA with one character a sound (`phonemes.tsv`), and symbols that are not said: ᵊ is a
schwa that dictionaries don't print (samedi), H an aspirated h, E a final mute e, Y a mute e after a
vowel (amie), and any other capital a silent final consonant (`silent_letters.tsv`). So "plats" is
plaTS and "table" tablE. The sounds that only rules make have characters of Unicode's private area.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from phonoludic.resources import resource_rows

_PHONEMES = resource_rows("phonology/phonemes.tsv")
_FRENCH = {symbol: frozenset(features.split()) for symbol, _, features, _ in _PHONEMES}
_TO_IPA = {symbol: ipa for symbol, ipa, _, _ in _PHONEMES if symbol != ipa}
_FIRST_OTHER = 0xE100
LENGTH = "ː"


def _other_sounds() -> Iterator[tuple[str, str, frozenset[str]]]:
    """Yield the IPA of each sound from outside French, its nearest symbol, and its features."""
    symbols = {ipa: symbol for symbol, ipa, _, _ in _PHONEMES}
    rows = resource_rows("phonology/other_sounds.tsv")
    others = [(ipa, symbols.get(like, ""), frozenset(own.split())) for ipa, like, own, _ in rows]
    yield from others
    for ipa, like, own in [*((ipa, s, _FRENCH[s]) for ipa, s in symbols.items()), *others]:
        if "syllabic" in own and "long" not in own and ipa + LENGTH not in symbols:
            yield ipa + LENGTH, like, own | {"long"}


_OTHERS = {chr(_FIRST_OTHER + number): row for number, row in enumerate(_other_sounds())}
FEATURES = _FRENCH | {symbol: own for symbol, (_, _, own) in _OTHERS.items()}
NEAREST_FRENCH = {symbol: like for symbol, (_, like, _) in _OTHERS.items()}
_EVERY_IPA = _TO_IPA | {symbol: ipa for symbol, (ipa, _, _) in _OTHERS.items()}
SYMBOLS = {_EVERY_IPA.get(symbol, symbol): symbol for symbol in FEATURES}  # by their IPA


def having(
    present: str = "", *, lacking: str = "", among: Mapping[str, frozenset[str]] = _FRENCH
) -> str:
    """Return the sounds that have some features and lack others, each given as a list of words."""
    wanted, unwanted = set(present.split()), lacking.split()
    return "".join(
        symbol for symbol, own in among.items() if wanted <= own and own.isdisjoint(unwanted)
    )


SOUNDS = having()
VOWELS = having("syllabic")
EVERY_VOWEL = having("syllabic", among=FEATURES)
GLIDES = having(lacking="syllabic consonantal")
OPEN_SOUNDS = frozenset(VOWELS + GLIDES)  # those before which a liaison is made
CONSONANTS = having("consonantal")
LIQUIDS = having("consonantal sonorant", lacking="nasal")
OBSTRUENTS = having(lacking="sonorant strident")  # those that cluster with a liquid
MUTE_E = "E"
E_AFTER_VOWEL = "Y"
WEAK_SCHWA = "ᵊ"
ASPIRATED_H = "H"
SILENT_LETTERS = resource_rows("phonology/silent_letters.tsv")
SILENT_CONSONANTS = "".join(row[1].upper() for row in SILENT_LETTERS)
SILENT = SILENT_CONSONANTS + E_AFTER_VOWEL  # the letters that end a word and change nothing in it
UNSAID = SILENT + MUTE_E + WEAK_SCHWA + ASPIRATED_H

_VOWEL_SET = frozenset(EVERY_VOWEL)
# What keyboards and other transcribers write for French sounds.
LOOKALIKES = str.maketrans("grʀεǝ", "ɡʁʁɛə", "/[]().‿ˈˌ'͜͡ -")
_UNSAID = dict.fromkeys(UNSAID, "")
_SHORT = {symbol: ipa.removesuffix(LENGTH) for symbol, ipa in _TO_IPA.items()}
_KEPT = {symbol: symbol for symbol in SOUNDS}  # str.translate is slow on what its table lacks
_IN_IPA = str.maketrans(_KEPT | _EVERY_IPA | _UNSAID)
_PRINTED = _IN_IPA | str.maketrans(_SHORT)
_SAID = str.maketrans(_KEPT | _UNSAID)
BRACKETED = {f"<{symbol.lower()}>": symbol for symbol in SILENT_CONSONANTS + MUTE_E + ASPIRATED_H}
BRACKETED["<ə>"] = WEAK_SCHWA
_NOTATION = str.maketrans(
    _EVERY_IPA | {symbol: name for name, symbol in BRACKETED.items()} | {E_AFTER_VOWEL: "<e>"}
)


def from_ipa(ipa: str) -> str:
    """Turn IPA into symbols. What is no French sound is left for the caller to find."""
    symbols = from_notation(ipa.translate(LOOKALIKES), silent=False)
    return unicodedata.normalize("NFC", symbols).replace(LENGTH, "")


def from_notation(text: str, *, silent: bool = True) -> str:
    """Turn the IPA of our own data files into symbols, and leave all else: pla<t> gives plaT."""
    for symbol, ipa in _TO_IPA.items():
        text = text.replace(ipa, symbol)
    if not silent or "<" not in text:
        return text
    text = re.sub(f"(?<=[{VOWELS}])<e>", E_AFTER_VOWEL, text)
    return re.sub("<([a-z])>", lambda found: found[1].upper(), text)


def printed(form: str, spelling: str = "") -> str:
    """Return a form as dictionaries print it. They agree on /ɑ/ only where it is spelled â."""
    if "ɑ" in form and "â" not in spelling.lower():
        form = form.replace("ɑ", "a")
    return form.translate(_PRINTED)


def in_ipa(form: str) -> str:
    """Return the sounds of a form, each just as it is."""
    return form.translate(_IN_IPA)


def said(form: str) -> str:
    """Return the symbols of a form that are heard in the dictionary's reading."""
    return form.translate(_SAID)


def notation(form: str) -> str:
    """Return a whole form as rule files write it: pla<t>, tabl<e>."""
    return form.translate(_NOTATION)


def has_vowel(form: str) -> bool:
    """Tell whether a form has a vowel that is said."""
    return not _VOWEL_SET.isdisjoint(form)


def opens_on_vowel(form: str) -> bool:
    """Tell whether a form's first sound is a vowel or a glide."""
    return form.removeprefix(ASPIRATED_H)[:1] in OPEN_SOUNDS


def joined(forms: Sequence[str]) -> str:
    """Return the form of words said in a row. Only the last keeps its silent letters."""
    return "".join([form.rstrip(SILENT) for form in forms[:-1]]) + forms[-1]
