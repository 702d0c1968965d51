"""Transcribe French words and phrases into IPA.

phonoludic ipa les oiseaux
phonoludic ipa oiseau --explain"""

from argparse import ArgumentParser, Namespace
from unicodedata import combining

from phonoludic._errors import InputError
from phonoludic.cli import options, queries
from phonoludic.cli.output import YES, print_json, styled, warn
from phonoludic.g2p.phrase.speech import speak
from phonoludic.g2p.reading import Reading, reading_of
from phonoludic.g2p.transcribe import ENGINES, to_ipa, unread_message
from phonoludic.lexicon.store import as_lexicon
from phonoludic.text.typed import MAX_TEXT, checked_text, printable

_QUERY = queries.Shape(
    columns={"text": "text texte texts phrase phrases sentence word words mot mots"},
    required=("text",),
    options=("liaison", "engine"),
    free_text=True,
)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("text", metavar="TEXT", nargs="*", help="words, read as one phrase")
    parser.add_argument("--engine", choices=ENGINES, default="lexicon")
    parser.add_argument("--no-liaison", dest="liaison", action="store_false", help="link no words")
    parser.add_argument("--syllables", action="store_true", help="put a dot between syllables")
    parser.add_argument("--explain", action="store_true", help="show the letters over their sounds")
    options.add_files(parser)
    options.add_output(parser)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    return queries.run(arguments, _QUERY, _answer)


def _answer(arguments: Namespace) -> int:
    given = arguments.text
    text = checked_text(given if arguments.file else " ".join(given), "the text", MAX_TEXT)
    if not text:
        raise InputError("there is no text to transcribe")
    if arguments.engine != "lexicon":
        if arguments.syllables or arguments.explain:
            raise InputError("--syllables and --explain need the lexicon engine")
        ipa = to_ipa(text, engine=arguments.engine)
        if arguments.json:
            print_json({"text": text, "ipa": ipa, "words": [], "unread": []})
        else:
            print(printable(ipa))
        return YES
    speech = speak(text, as_lexicon(arguments.lexicon), liaison=arguments.liaison)
    if not speech.words:
        raise InputError(unread_message(speech.unread or [text]))
    if speech.unread:
        warn(unread_message(speech.unread))
    detailed = arguments.json or arguments.syllables or arguments.explain
    readings = [reading_of(word.text, word.entry) for word in speech.words] if detailed else []
    if arguments.json:
        words = [
            {"text": w.text, **r.to_dict()} for w, r in zip(speech.words, readings, strict=True)
        ]
        print_json({"text": text, "ipa": speech.ipa, "words": words, "unread": speech.unread})
        return YES
    print(speech.syllabified if arguments.syllables else speech.ipa)
    for reading in readings if arguments.explain else ():
        print(_explained(reading))
    return YES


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
