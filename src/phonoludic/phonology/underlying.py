"""From a transcription to an underlying form, by the lines of `conventions.tsv`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import groupby

from phonoludic.messages import DataError
from phonoludic.phonology import phonemes
from phonoludic.phonology.alignment import align
from phonoludic.phonology.endings import SILENT_SYMBOLS
from phonoludic.resources import resource_rows

_CLASSES = {
    "V": phonemes.VOWELS,
    "C": phonemes.CONSONANTS,
    "G": phonemes.GLIDES,
    "L": phonemes.LIQUIDS,
    "O": phonemes.OBSTRUENTS,
}
_NOTHING = "0"
_SPACE = " ="
_REFERENCE = re.compile(r"\\\d")
# The conditions that a line may set, each with the regular expression that its own goes into.
_CONDITIONS = {
    "after": "{}",
    "rest": "{}",
    "head": "(?:^|[- '])(?:{})$",
    "before": "(?:{})$",
    "word": "(?:{})$",
}


@dataclass(frozen=True, slots=True)
class _Line:
    """A line of `conventions.tsv`. A condition that it doesn't set is None."""

    letters: re.Pattern[str]
    sounds: re.Pattern[str]
    becomes: str
    after: re.Pattern[str] | None = None  # the sounds that follow the grapheme
    rest: re.Pattern[str] | None = None  # the letters that follow it
    head: re.Pattern[str] | None = None  # all the letters of the word that come before it
    before: re.Pattern[str] | None = None  # the end of the form so far
    word: re.Pattern[str] | None = None  # the end of the spelling


@dataclass(frozen=True, slots=True)
class _Outcomes:
    """What a grapheme becomes: what the first exception that holds says, or else `usual`."""

    letter_count: int
    sound_count: int
    usual: str
    exceptions: list[_Line]
    any_rest: re.Pattern[str] | None  # one test of the letters that follow, for several exceptions
    without_rest: list[_Line]  # the exceptions that are left when it fails


def underlying(spelling: str, sounds: str) -> str:
    """Return the underlying form of a word that a source transcribes as `sounds`."""
    graphemes = [grapheme.written for grapheme in align(spelling, sounds)]
    return underlying_form(spelling, sounds, graphemes)


def underlying_form(spelling: str, sounds: str, graphemes: list[str]) -> str:
    """Return the form of a word or an expression, whose graphemes are given as `letters=sounds`."""
    if " " not in spelling or _SPACE not in graphemes:
        return "".join(underlying_pieces(spelling, sounds, graphemes))
    forms = []
    for is_space, group in groupby(graphemes, _SPACE.__eq__):
        if not is_space:
            own = list(group)
            letters, _, said = map("".join, zip(*(one.rpartition("=") for one in own), strict=True))
            forms.append("".join(underlying_pieces(letters, said, own)))
    return phonemes.joined(forms)


def underlying_pieces(spelling: str, sounds: str, graphemes: Iterable[str]) -> list[str]:
    """Return the underlying symbols of each grapheme of a word, given as `letters=sounds`."""
    spelling = spelling.lower()
    pieces: list[str] = []
    letters_read = sounds_read = 0
    for grapheme in map(_outcomes, graphemes):
        start = letters_read
        letters_read += grapheme.letter_count
        sounds_read += grapheme.sound_count
        exceptions = grapheme.exceptions
        if grapheme.any_rest and not grapheme.any_rest.match(spelling, letters_read):
            exceptions = grapheme.without_rest
        for line in exceptions:
            if (
                (line.rest is None or line.rest.match(spelling, letters_read))
                and (line.after is None or line.after.match(sounds, sounds_read))
                and (line.head is None or line.head.search(spelling, 0, start))
                and (line.before is None or line.before.search("".join(pieces)))
                and (line.word is None or line.word.search(spelling))
            ):
                pieces.append(line.becomes)
                break
        else:
            pieces.append(grapheme.usual)
    return pieces


@lru_cache(maxsize=10_000)
def _outcomes(grapheme: str) -> _Outcomes:
    letters, _, sounds = grapheme.lower().rpartition("=")
    special = {"=": sounds, _NOTHING: "", "silent": SILENT_SYMBOLS.get(letters, "")}
    usual = sounds
    exceptions: list[_Line] = []
    for line in _lines():
        found = line.letters.fullmatch(letters) and line.sounds.fullmatch(sounds or _NOTHING)
        if not found:
            continue
        becomes = special[line.becomes] if line.becomes in special else found.expand(line.becomes)
        if not any(getattr(line, name) for name in _CONDITIONS):
            usual = becomes
            break
        exceptions.append(replace(line, becomes=becomes))
    while exceptions and exceptions[-1].becomes == usual:  # they would be tested for nothing
        exceptions.pop()
    # Joined, their groups would be numbered afresh.
    rests = [line for line in exceptions if line.rest and not _REFERENCE.search(line.rest.pattern)]
    joined = "|".join(line.rest.pattern for line in rests if line.rest)
    any_rest = re.compile(joined) if len(rests) > 1 else None
    without_rest = [line for line in exceptions if line not in rests]
    return _Outcomes(len(letters), len(sounds), usual, exceptions, any_rest, without_rest)


@cache
def _lines() -> list[_Line]:
    return [
        _Line(
            sound_pattern(letters),
            sound_pattern(sounds),
            phonemes.from_notation(new),
            **_conditions(when),
        )
        for letters, sounds, new, when, _ in resource_rows("phonology/conventions.tsv")
    ]


def _conditions(text: str) -> dict[str, re.Pattern[str]]:
    given = dict(condition.split(":", 1) for condition in text.split())
    if unknown := given.keys() - _CONDITIONS:
        raise DataError("conventions.tsv has no condition named {name}", name=unknown.pop())
    return {name: sound_pattern(_CONDITIONS[name].format(own)) for name, own in given.items()}


def sound_pattern(text: str) -> re.Pattern[str]:
    """Compile a regular expression in IPA, in which V, C, G, L and O are classes of sounds."""

    def written_out(found: re.Match[str]) -> str:
        members = found[0].strip("[]").translate(str.maketrans(_CLASSES))
        return f"[{members}]"

    classes = rf"\[.*?\]|[{''.join(_CLASSES)}]"
    return re.compile(phonemes.from_notation(re.sub(classes, written_out, text)))
