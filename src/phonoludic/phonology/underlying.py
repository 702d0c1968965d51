"""From a transcription to an underlying form, by the lines of `conventions.tsv`."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import groupby
from typing import NamedTuple

from phonoludic.memo import Memo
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
_GRAPHEMES_KEPT = 10_000
_Test = Callable[..., object]


class _Conditions(NamedTuple):
    """Each is None when the line asks nothing of that side."""

    after: _Test | None
    rest: _Test | None
    head: _Test | None
    before: _Test | None
    word: _Test | None


class _Line(NamedTuple):
    letters: re.Pattern[str]
    sounds: re.Pattern[str]
    becomes: str
    conditions: _Conditions


# What may become of one grapheme: its counts of letters and of sounds, what it usually becomes, and
# the choices to try first, each with its conditions. Python unpacks plain tuples twice as fast.
_Choice = tuple[str, _Test | None, _Test | None, _Test | None, _Test | None, _Test | None]
_Plan = tuple[int, int, str, list[_Choice]]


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
    for letter_count, sound_count, piece, choices in map(_PLANS.__getitem__, graphemes):
        letters_read += letter_count
        sounds_read += sound_count
        for choice, after, rest, head, before, word in choices:
            if (
                (rest is None or rest(spelling, letters_read))
                and (after is None or after(sounds, sounds_read))
                and (head is None or head(spelling, 0, letters_read - letter_count))
                and (before is None or before("".join(pieces)))
                and (word is None or word(spelling))
            ):
                piece = choice
                break
        pieces.append(piece)
    return pieces


def _plan(grapheme: str) -> _Plan:
    letters, _, sounds = grapheme.lower().rpartition("=")
    usual = sounds
    choices: list[_Choice] = []
    for line in _lines():
        found = line.letters.fullmatch(letters) and line.sounds.fullmatch(sounds or _NOTHING)
        if found:
            special = {"=": sounds, _NOTHING: "", "silent": SILENT_SYMBOLS.get(letters, "")}
            becomes = (
                special[line.becomes] if line.becomes in special else found.expand(line.becomes)
            )
            if not any(line.conditions):
                usual = becomes
                break
            choices.append((becomes, *line.conditions))
    while choices and choices[-1][0] == usual:
        choices.pop()
    return len(letters), len(sounds), usual, choices


_PLANS = Memo(_plan, _GRAPHEMES_KEPT)


@cache
def _lines() -> list[_Line]:
    return [
        _Line(
            sound_pattern(letters),
            sound_pattern(sounds),
            phonemes.from_notation(new),
            _conditions(when),
        )
        for letters, sounds, new, when, _ in resource_rows("phonology/conventions.tsv")
    ]


def _conditions(text: str) -> _Conditions:
    given = dict(condition.split(":", 1) for condition in text.split())
    if unknown := given.keys() - _Conditions._fields:
        raise DataError("conventions.tsv has no condition named {name}", name=unknown.pop())

    def onward(side: str) -> _Test | None:
        return sound_pattern(given[side]).match if side in given else None

    def ending(side: str) -> _Test | None:
        return sound_pattern(f"(?:{given[side]})$").search if side in given else None

    if "head" in given:
        given["head"] = f"(?:^|[- '])(?:{given['head']})"
    return _Conditions(*map(onward, ("after", "rest")), *map(ending, ("head", "before", "word")))


def sound_pattern(text: str) -> re.Pattern[str]:
    """Compile a regular expression in IPA, in which V, C, G, L and O are classes of sounds."""

    def written_out(found: re.Match[str]) -> str:
        members = found[0].strip("[]").translate(str.maketrans(_CLASSES))
        return f"[{members}]"

    classes = rf"\[.*?\]|[{''.join(_CLASSES)}]"
    return re.compile(phonemes.from_notation(re.sub(classes, written_out, text)))
