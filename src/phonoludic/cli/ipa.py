"""Transcribe French words and phrases into IPA.

phonoludic ipa les oiseaux
phonoludic ipa petite --accent quebec
phonoludic ipa oiseau --explain"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from unicodedata import combining

from phonoludic.cli import asking, options
from phonoludic.cli.output import YES, styled
from phonoludic.cli.sheet import Sheet
from phonoludic.g2p.reading import Reading
from phonoludic.g2p.transcribe import ENGINES
from phonoludic.messages import printable
from phonoludic.phonology.alphabets import ALPHABETS
from phonoludic.queries import JsonObject
from phonoludic.queries.ipa import COMMAND, Transcription
from phonoludic.text.layout import Layout

LAYOUT = Layout(
    {"text": "text texte texts textes phrase phrases sentence sentences word words mot mots"},
    free_text=True,
)
_LEVELS = {"none": False, "obligatory": True, "usual": "usual", "all": "all"}
_WORDING = {
    "en": {
        "reading": "this reading: {}",
        "liaison": "liaison {}: {}",
        "left out": "liaison {}, not made at this level: {}",
        **{status: status for status in ("obligatory", "usual", "permitted", "forbidden")},
    },
    "fr": {
        "reading": "cette lecture : {}",
        "liaison": "liaison {} : {}",
        "left out": "liaison {}, non faite à ce niveau : {}",
        "obligatory": "obligatoire",
        "usual": "courante",
        "permitted": "facultative",
        "forbidden": "interdite",
    },
}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("text", metavar="TEXT", nargs="*", help="words, read as one phrase")
    parser.add_argument("--engine", choices=ENGINES, default="lexicon")
    levels = parser.add_mutually_exclusive_group()
    levels.add_argument(
        "--liaison", choices=_LEVELS, help="which liaisons to make (default: obligatory)"
    )
    levels.add_argument(
        "--no-liaison", dest="liaison", action="store_const", const="none", help="link no words"
    )
    parser.add_argument("--syllables", action="store_true", help="put a dot between syllables")
    parser.add_argument(
        "--explain",
        action="store_true",
        help="show the letters over their sounds, and why each homograph and liaison is so",
    )
    options.add_accent(parser)
    parser.add_argument("--alphabet", choices=ALPHABETS, default="ipa")
    options.add_files(parser)
    options.add_output(parser, csv=True)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    arguments.text = " ".join(arguments.text) if arguments.text else None
    arguments.liaison = _LEVELS[arguments.liaison or "obligatory"]
    extras = {"needs_words": arguments.syllables}
    sheet = Sheet("text ipa")
    return asking.run(
        arguments, COMMAND, _show, LAYOUT, sheet, remark=lambda result, _: result.warning, **extras
    )


def _show(result: Transcription, arguments: Namespace) -> int:
    asking.print_text(
        printable(result.syllabified if arguments.syllables else result.ipa), arguments
    )
    for at, (_, reading) in enumerate(result.readings() if result.speech.why else ()):
        print(_explained(reading), *_reasons(result.why(at), arguments.lang), sep="\n    ")
    return YES


def _reasons(why: JsonObject, language: str) -> Iterator[str]:
    wording = _WORDING[language]
    if "reason" in why:
        yield wording["reading"].format(why["reason"])
    if link := why.get("liaison"):
        is_left_out = not link["made"] and link["status"] != "forbidden"
        yield wording["left out" if is_left_out else "liaison"].format(
            wording[link["status"]], link["reason"]
        )


def _explained(reading: Reading) -> str:
    letters, sounds = "  ", "  "
    for written, said in reading.alignment:
        said = said or "·"
        width = max(_width(written), _width(said)) + 1
        letters += written + " " * (width - _width(written))
        sounds += said + " " * (width - _width(said))
    return f"{printable(letters)} {styled(f'({reading.source})', 'faint')}\n{sounds.rstrip()}"


def _width(text: str) -> int:
    return sum(not combining(character) for character in text)
