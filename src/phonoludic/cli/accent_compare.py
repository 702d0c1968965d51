"""accent compare: the homophones that one accent gains and loses against another."""

from argparse import Namespace
from collections import Counter

from phonoludic.cli.output import YES, print_json, styled
from phonoludic.cli.sheet import Sheet, word_columns
from phonoludic.lexicon.store import widest_tier
from phonoludic.matching.contrasts import contrasts
from phonoludic.phonology.accent import Accent
from phonoludic.progress import followed
from phonoludic.text.typed import check_count, printable

_SHOWN = 20
_SHEET = Sheet(f"{word_columns('first', 'first_')} {word_columns('second', 'second_')} accent rule")
_HEADINGS = {
    "en": ("Lost in {}: {:,}", "Gained in {}: {:,}"),
    "fr": ("Perdues dans {} : {}", "Gagnées dans {} : {}"),
}


def compare(first: Accent, second: Accent, arguments: Namespace) -> int:
    """Print the pairs, or as text the commonest of each side under their count."""
    check_count("limit", arguments.limit, 0, optional=True)
    is_text = not (arguments.json or arguments.csv)
    limit = _SHOWN if is_text and arguments.limit is None else arguments.limit
    counts: tuple[Counter[str], ...] = Counter(), Counter()
    listed: tuple[list[str], ...] = [], []
    tier = widest_tier(arguments.vocabulary)
    if arguments.csv:
        _SHEET.print_header()
    found = contrasts((first, second), tier, by_lemma=arguments.by_lemma)
    for side, contrast in followed(found, "pairs"):
        if limit is None or counts[side].total() < limit:
            if arguments.json:
                print_json(contrast)
            elif arguments.csv:
                _SHEET.print_rows(contrast.to_dict())
            else:
                pair = f"{contrast.first.spelling} = {contrast.second.spelling}"
                listed[side].append(f"  {pair:32} {styled(printable(contrast.rule), 'faint')}")
        counts[side][contrast.rule] += 1
    for side in (1, 0) if is_text else ():
        by_rule = ", ".join(f"{rule} {count}" for rule, count in counts[side].most_common())
        title = printable(_HEADINGS[arguments.lang][side].format(second.name, counts[side].total()))
        by_rule = printable(f" ({by_rule})") if by_rule else ""
        print(styled(title, "strong") + by_rule, *listed[side], sep="\n")
    return YES
