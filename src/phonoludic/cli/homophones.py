"""List the words that sound like a word, each with the rules that make the two alike.

phonoludic homophones ver
phonoludic homophones patte --accent quebec"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import options, queries
from phonoludic.cli.match import rarity
from phonoludic.cli.output import NO, YES, print_json, styled
from phonoludic.lexicon.store import as_lexicon, widest_tier
from phonoludic.lexicon.word import word_of
from phonoludic.matching.homophones import sounding_like
from phonoludic.phonology.accent import as_accent
from phonoludic.text.typed import printable

_QUERY = queries.Shape(
    columns={"word": "word words mot mots"}, required=("word",), options=("accent", "vocabulary")
)
_NONE = {"en": "no homophone", "fr": "aucun homophone"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("word", metavar="WORD", nargs="?")
    options.add_accent(parser)
    options.add_vocabulary(parser)
    options.add_files(parser)
    options.add_output(parser)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    return queries.run(arguments, _QUERY, _answer)


def _answer(arguments: Namespace) -> int:
    accent, tier = as_accent(arguments.accent), widest_tier(arguments.vocabulary)
    found = sounding_like(arguments.word, accent, tier, as_lexicon(arguments.lexicon))
    words = [word_of(entry) for entry, _ in found]
    if arguments.json and arguments.file:
        print_json({"word": arguments.word, "homophones": [word.to_dict() for word in words]})
    elif arguments.json:
        for word in words:
            print_json(word)
    elif arguments.file or not words:
        listed = ", ".join(word.spelling for word in words) or _NONE[arguments.lang]
        print(printable(f"{arguments.word}: {listed}"))
    else:
        width = max(len(word.spelling) for word in words)
        for word, (entry, form) in zip(words, found, strict=True):
            rules = ", ".join(accent._merging_rules(form, entry.form))
            line = f"{printable(word.spelling):{width}}  /{word.ipa}/{rarity(word)}"
            print(f"{line}  {styled(f'[{rules}]', 'faint')}" if rules else line)
    return YES if words else NO
