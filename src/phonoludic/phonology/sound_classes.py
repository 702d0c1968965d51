"""What one token of a rule stands for: a sound, a named class, features, or a list in brackets."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import NamedTuple

from phonoludic.messages import InputError, Message, quoted
from phonoludic.phonology import phonemes
from phonoludic.phonology.phonemes import FEATURES, SOUNDS, SYMBOLS

SOUND = r"\S(?:[\u035c\u0361]\S)?\u0303?ː?"
TOKEN = rf"\[[^\[\]]*\]|::[\w-]+::|<\w>|{SOUND}"
TRILLS = ("r", "ʀ")  # they stand for /ʁ/ until a rule makes one
_OTHER_SPELLINGS = str.maketrans(
    {"g": "ɡ", "ε": "ɛ", "ǝ": "ə", "\u035c": "\u0361", "ʦ": "t͡s", "ʣ": "d͡z", "ʧ": "t͡ʃ", "ʤ": "d͡ʒ"}
)
_ADVICE = {
    ":": Message("length is written ː"),
    "C": Message("write ::consonant::"),
    "V": Message("write ::vowel::"),
    "α": Message("write a rule for + and one for -"),
    "\u032f": Message("write a diphthong as two sounds, such as a j"),
}
_FEATURE_NAMES = sorted(frozenset().union(*FEATURES.values()))
_SHORTEST_NAME = 2  # letters, as in hi


class NotationError(InputError):
    """A mistake in a rule or a pattern. Whoever catches it says where."""


class Sounds(NamedTuple):
    """Strings of symbols. `every` adds to those of French the ones with sounds that rules make."""

    french: tuple[str, ...]
    every: tuple[str, ...]


def either(members: list[Sounds]) -> Sounds:
    """Return the strings of all the members."""
    french = tuple(string for member in members for string in member.french)
    return Sounds(french, tuple(string for member in members for string in member.every))


def _just(*strings: str) -> Sounds:
    return Sounds(strings, strings)


def _among_all(symbols: Iterable[str]) -> Sounds:
    every = tuple(symbols)
    return Sounds(tuple(symbol for symbol in every if symbol in SOUNDS), every)


def _having(present: str = "", lacking: str = "") -> Sounds:
    return _among_all(phonemes.having(present, lacking=lacking, among=FEATURES))


_BUILT_IN = {
    "vowel": _having("syllabic"),
    "nasal": _having("syllabic nasal"),
    "glide": _having(lacking="syllabic consonantal"),
    "consonant": _having(lacking="syllabic"),
    "silent": _just(*phonemes.SILENT_CONSONANTS),
}


def symbol_of(ipa: str, made: Collection[str] = ()) -> str:
    """Return the symbol of one sound, or "". `made` holds the sounds that rules have made."""
    ipa = unicodedata.normalize("NFC", ipa).translate(_OTHER_SPELLINGS)
    return "ʁ" if ipa in TRILLS and SYMBOLS[ipa] not in made else SYMBOLS.get(ipa, "")


class Classes:
    """The names that a file has defined so far, and the sounds that its rules have made."""

    def __init__(self, made: Iterable[str] = ()) -> None:
        self.named = dict(_BUILT_IN)
        self.made = set(made)

    def sounds(self, token: str, *, new: bool = False) -> Sounds:
        """Return what a token stands for. Unless it is `new`, some word must be able to have it."""
        found = self._any_sounds(token)
        if not new and not any(self.made.issuperset(set(s) - _UNDERLYING) for s in found.every):
            raise NotationError(
                "no word has {sound}: French lacks it, and no earlier rule makes it",
                sound=quoted(token),
            )
        return found

    def _any_sounds(self, token: str) -> Sounds:
        if token in ("0", "∅"):
            return _just("")
        if is_bundle(token):
            present, absent = _features(token)
            found = _having(" ".join(present), " ".join(absent))
            if not found.every:
                raise NotationError("no French sound is {features}", features=quoted(token))
            return found
        if token.startswith("[") and token.endswith("]"):
            return self._listed(token[1:-1])
        if token.startswith("::"):
            if token[2:-2] not in self.named:
                raise NotationError("the class {name} is not defined", name=quoted(token))
            return self.named[token[2:-2]]
        if symbol := phonemes.BRACKETED.get(token.lower()) or symbol_of(token, self.made):
            return _just(symbol)
        if phonemes.LENGTH in token:
            raise NotationError(
                "{sound}: ː follows a vowel, as in aː; or write [+long]", sound=quoted(token)
            )
        problem = Message(
            "{sign} is not a French sound in IPA, nor one we know", sign=quoted(token)
        )
        if token in _ADVICE:
            raise NotationError("{problem}; {advice}", problem=problem, advice=_ADVICE[token])
        raise NotationError(problem)

    def _listed(self, text: str) -> Sounds:
        """[bd] is b or d, and [^bd] any other sound."""
        tokens = re.findall(TOKEN, text.removeprefix("^").replace(",", " ").replace("|", " "))
        if not tokens:
            raise NotationError("the brackets hold no sound")
        listed = either([self._any_sounds(token) for token in tokens])
        if text.startswith("^"):
            return _among_all(symbol for symbol in FEATURES if symbol not in listed.every)
        return listed


_UNDERLYING = frozenset(SOUNDS + phonemes.UNSAID)


def is_bundle(text: str) -> bool:
    """Tell features in brackets from sounds in brackets."""
    is_bracketed = text.startswith("[") and text.find("]") == len(text) - 1
    return is_bracketed and text[1:].lstrip()[0] in "+-−]"


def with_features(targets: Iterable[str], bundle: str) -> list[str]:
    """Return each sound with its features changed. One that has no such twin stays as it is."""
    present, absent = _features(bundle)
    old = list(targets)
    if not set(old) <= FEATURES.keys():
        raise NotationError("only single sounds can change their features")
    by_features = {features: sound for sound, features in FEATURES.items()}
    changed = [by_features.get(FEATURES[sound] - absent | present, sound) for sound in old]
    if changed == old:
        raise NotationError(
            "{features} turns none of these sounds into another sound", features=quoted(bundle)
        )
    return changed


def _features(bundle: str) -> tuple[set[str], set[str]]:
    """Return the features that `[+voice, -sonorant]` asks for, and those that it rules out."""
    signed: dict[str, set[str]] = {"+": set(), "-": set()}
    spaced = " ".join(bundle[1:-1].replace("−", "-").replace(",", " ").split())
    for item in spaced.replace("+ ", "+").replace("- ", "-").split() or [""]:
        name = _feature_named(item[1:])
        if item[:1] not in signed or not name:
            raise NotationError(
                "{text} is no feature; write + or - before: {names}",
                text=quoted(item),
                names=_FEATURE_NAMES,
            )
        signed[item[0]].add(name)
    if both := signed["+"] & signed["-"]:
        raise NotationError("no sound is both + and - {feature}", feature=min(both))
    return signed["+"], signed["-"]


def _feature_named(text: str) -> str:
    """Linguists cut the names short (son, voi), or make adjectives of them (voiced, rounded)."""
    if text in _FEATURE_NAMES:
        return text
    names = [name for name in _FEATURE_NAMES if text in (name + "d", name + "ed")]
    if not names and len(text) >= _SHORTEST_NAME:
        names = [name for name in _FEATURE_NAMES if name.startswith(text)]
    return names[0] if len(names) == 1 else ""
