"""List the words that differ only in two sounds, and give the functional load of that contrast.

phonoludic minimal-pairs y u
phonoludic minimal-pairs e ɛ --accent conservative"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import asking, options
from phonoludic.cli.output import NO, YES, styled
from phonoludic.cli.sheet import Sheet, word_columns
from phonoludic.messages import printable
from phonoludic.queries.minimal_pairs import COMMAND, MinimalPairs
from phonoludic.text.layout import Layout

LAYOUT = Layout(
    {"first": "first premier firstsound premierson", "second": "second deuxieme secondsound"},
    positional=2,
    required=("first", "second"),
)
_SHEET = Sheet(
    f"{word_columns('first', 'first_')} {word_columns('second', 'second_')}",
    "minimal_pairs",
    is_whole=True,
)
_LOAD = {
    "en": "/{}/ and /{}/: {:,} minimal pairs; merging them loses {:.3%} of word entropy",
    "fr": "/{}/ et /{}/ : {} paires minimales ; les confondre perd {:.3%} de l'entropie des mots",
}
_NONE = {
    "en": ". The accent conservative has every contrast",
    "fr": ". L'accent conservative a toutes les oppositions",
}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("first", metavar="SOUND", nargs="?", help="in IPA")
    parser.add_argument("second", metavar="SOUND", nargs="?")
    options.add_limit(parser)
    options.add_word_search(parser)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    return asking.run(arguments, COMMAND, _show, LAYOUT, _SHEET, remark=_beside_the_table)


def _beside_the_table(result: MinimalPairs, arguments: Namespace) -> str:
    return _load(result, arguments) if arguments.csv else ""


def _load(result: MinimalPairs, arguments: Namespace) -> str:
    sounds = (sound.strip("/[] ") for sound in (result.first, result.second))
    text = _LOAD[arguments.lang].format(*sounds, result.load.pairs, result.load.entropy)
    is_merged = not result.load.pairs and arguments.accent == "standard"
    return printable(text + _NONE[arguments.lang] * is_merged)


def _show(result: MinimalPairs, arguments: Namespace) -> int:
    for one, other in () if arguments.file else result.pairs:
        sounds = styled(f"/{one.ipa}/ /{other.ipa}/", "faint")
        print(f"{printable(f'{one.spelling}, {other.spelling}'):32} {sounds}")
    asking.print_text(styled(_load(result, arguments), "strong"), arguments)
    return YES if result.load.pairs else NO
