"""The project's own lists: famous names, today's words, familiar expressions, foreign words."""

from pathlib import Path
from typing import NamedTuple

from phonoludic.build.corrections import written_form
from phonoludic.lexicon.entry import Kind
from phonoludic.resources import commented_rows

_PLACES = "places.tsv"


class OwnWord(NamedTuple):
    """A spelling that a table knows. `forms` is empty when a source has the right reading."""

    spelling: str
    forms: list[str]
    kind: Kind = Kind.COMMON
    analyses: tuple[str, ...] = ()


def famous_names(data: Path) -> dict[str, OwnWord]:
    """Return the names in `names/`. One that is in two files has the readings of both."""
    names: dict[str, OwnWord] = {}
    for path in sorted((data / "names").glob("*.tsv")):
        kind = Kind.PLACE if path.name == _PLACES else Kind.PROPER
        for name, *readings in commented_rows(str(path)):
            known = names.get(name, OwnWord(name, [], kind))
            forms = dict.fromkeys(known.forms + _forms(path, name, readings))
            names[name] = known._replace(forms=list(forms))
    return names


def todays_words(data: Path) -> dict[str, OwnWord]:
    """Return slang and recent words, as lemmas."""
    path = data / "todays_words.tsv"
    return {
        word: OwnWord(word, _forms(path, word, readings), analyses=tuple(grammar.split()))
        for word, grammar, *readings in commented_rows(str(path))
    }


def plain_list(path: Path) -> dict[str, OwnWord]:
    """Return a plain list: the expressions that everyone knows, or the foreign words."""
    rows = commented_rows(str(path))
    return {text: OwnWord(text, _forms(path, text, readings)) for text, *readings in rows}


def _forms(path: Path, spelling: str, cells: list[str]) -> list[str]:
    readings = (ipa for cell in cells for ipa in cell.split("|") if ipa)
    return [written_form(path.name, spelling, ipa) for ipa in readings]
