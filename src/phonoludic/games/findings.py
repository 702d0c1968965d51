"""What checking a deck finds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from phonoludic.messages import InputError, printable
from phonoludic.progress import followed
from phonoludic.results import Result
from phonoludic.text.language import by_language, in_language
from phonoludic.text.table import Row

_Piece = TypeVar("_Piece")
_PAIRS = {
    "bad_row": ("{}", "{}"),
    "given_away": (
        'the {} gives the answer away: "{}"',
        "{} donne la réponse : « {} »",
    ),
    "repeat": ("it repeats line {}", "c'est une redite de la ligne {}"),
    "same_original": ("line {} has the same original", "la ligne {} a le même original"),
    "no_wordplay": ("the wordplay is its original", "le jeu de mots est l'original"),
    "sounds_unlike": (
        '"{}" doesn\'t sound like "{}"',
        "« {} » ne ressemble pas à « {} » à l'oreille",
    ),
    "sounds_the_same": (
        '"{}" can\'t be told from "{}" aloud',
        "« {} » ne se distingue pas de « {} » à voix haute",
    ),
    "no_original": (
        "there is no original, so its sound is not checked",
        "sans original, le son n'est pas vérifié",
    ),
    "unreadable": ('"{}" can\'t be read', "« {} » ne se lit pas"),
    "no_word": (
        "{} makes no word with another tile's card",
        "{} ne fait aucun mot avec une carte d'une autre tuile",
    ),
    "only_rare_words": ("{} makes only rare words", "{} ne fait que des mots rares"),
    "too_few_tiles": ("the deck can't be played: {}", "le jeu est injouable : {}"),
}
_SENTENCES = by_language(_PAIRS)
_REMARKS = ("same_original", "sounds_the_same", "no_original", "only_rare_words")
_IN_FRENCH = {"definition": "la définition", "clue": "l'indice"}


@dataclass(frozen=True)
class Finding(Result):
    """Something about a line of a deck. A fault spoils the game, and a remark may be meant."""

    line: int
    kind: str
    _details: tuple[object, ...] = field(repr=False)

    @property
    def is_fault(self) -> bool:
        """Whether it is more than a remark."""
        return self.kind not in _REMARKS

    def explain(self, language: str = "en") -> str:
        """Say it in "en" or "fr"."""
        sentence = in_language(_SENTENCES[self.kind], language)
        first, *others = self._details or ("",)
        if language == "fr" and self.kind == "given_away":
            first = _IN_FRENCH[str(first)]
        return printable(sentence.format(first, *others))


def readable(
    rows: list[Row], read: Callable[[Row], _Piece], findings: list[Finding]
) -> Iterator[tuple[int, _Piece]]:
    """Yield each row's line and what it holds. One that holds nothing becomes a finding."""
    for row in followed(rows, "rows", len(rows)):
        try:
            if row.error or row.json:
                raise InputError(row.error or "JSON is not read here")
            yield row.line, read(row)
        except InputError as error:
            findings.append(Finding(row.line, "bad_row", (str(error),)))
