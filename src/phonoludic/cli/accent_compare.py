"""accent compare: the homophones that one accent gains and loses against another."""

from argparse import Namespace

from phonoludic.cli.output import YES, print_json, styled
from phonoludic.cli.sheet import Sheet, word_columns
from phonoludic.lexicon.store import widest_tier
from phonoludic.matching.contrasts import contrasts
from phonoludic.messages import printable
from phonoludic.phonology.accent import Accent
from phonoludic.progress import followed
from phonoludic.queries.accent_compare import COMMAND
from phonoludic.text.typed import check_count

_SHEET = Sheet(f"{word_columns('first', 'first_')} {word_columns('second', 'second_')} accent rule")
_HEADINGS = {
    "en": {"lost": "Lost in {}: {:,}", "gained": "Gained in {}: {:,}"},
    "fr": {"lost": "Perdues dans {} : {}", "gained": "Gagnées dans {} : {}"},
}


def compare(first: Accent, second: Accent, arguments: Namespace) -> int:
    """Print the pairs, or as text the commonest of each side under their count."""
    check_count("limit", arguments.limit, 0, optional=True)
    if not (arguments.json or arguments.csv):
        return _summarize(first, second, arguments)
    tier, counts = widest_tier(arguments.vocabulary), [0, 0]
    if arguments.csv:
        _SHEET.print_header()
    found = contrasts((first, second), tier, by_lemma=arguments.by_lemma)
    for side, contrast in followed(found, "pairs"):
        if arguments.limit is None or counts[side] < arguments.limit:
            counts[side] += 1
            if arguments.json:
                print_json(contrast.to_dict())
            else:
                _SHEET.print_rows(contrast.to_dict())
    return YES


def _summarize(first: Accent, second: Accent, arguments: Namespace) -> int:
    query = {key: getattr(arguments, key) for key in ("limit", "by_lemma", "vocabulary")}
    result = COMMAND.ask(query | {"base": first, "accent": second}).result
    for side, (counts, pairs) in result.items():
        by_rule = ", ".join(f"{rule} {count}" for rule, count in counts.most_common())
        title = printable(_HEADINGS[arguments.lang][side].format(second.name, counts.total()))
        print(styled(title, "strong") + (printable(f" ({by_rule})") if by_rule else ""))
        for contrast in pairs:
            pair = f"{contrast.first.spelling} = {contrast.second.spelling}"
            print(f"  {pair:32} {styled(printable(contrast.rule), 'faint')}")
    return YES
