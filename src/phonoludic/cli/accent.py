"""Work with accents. A and B are names or rule files.

phonoludic accent list
phonoludic accent show A
phonoludic accent compare A B    the homophones that B gains and loses
phonoludic accent test A FILE    check word pairs marked same or different"""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter

from phonoludic.cli import batch, options
from phonoludic.cli.output import BAD_INPUT, NO, YES, print_json, styled, warn
from phonoludic.errors import InputError
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import as_store, widest_tier
from phonoludic.matching.contrasts import contrasts
from phonoludic.matching.homophones import readings_of
from phonoludic.phonology.accent import Accent, accent_names, accent_text, as_accent
from phonoludic.phonology.phonemes import notation
from phonoludic.progress import followed
from phonoludic.text.layout import YES_OR_NO, Layout
from phonoludic.text.table import Row
from phonoludic.text.typed import printable, quoted, unaccented

_OPERANDS = {"list": "", "show": "A", "compare": "A B", "test": "A FILE"}
_MARKS = {
    **YES_OR_NO,
    **dict.fromkeys(["same", "=", "meme", "pareil", "identique", "identiques"], True),
    **dict.fromkeys(["different", "≠", "!=", "differents"], False),
}
LAYOUT = Layout(
    {
        "words": "word words mot mots first second premier deuxieme a b worda wordb mota motb",
        "expected": "expected attendu same result resultat relation verdict label homophones",
    },
    required=("words", "expected"),
    repeated="words",
    fewest=2,
    most=2,
    values=tuple(_MARKS),
)
_WORDING = {
    "en": (
        "Gained in {}: {:,}",
        "Lost in {}: {:,}",
        "same",
        "different",
        "{} of {} pairs as expected",
    ),
    "fr": (
        "Gagnées dans {} : {}",
        "Perdues dans {} : {}",
        "identiques",
        "différents",
        "{} paires sur {} conformes",
    ),
}
_MISS = {"en": "line {}: {} should be {}", "fr": "ligne {} : {} devraient être {}"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("action", choices=list(_OPERANDS))
    parser.add_argument("operands", metavar="A", nargs="*")
    parser.add_argument(
        "--limit",
        metavar="N",
        type=int,
        help="pairs to list each way (default: 20; all with --json)",
    )
    options.add_vocabulary(parser, default="common")
    parser.add_argument("--words", dest="lexicon", metavar="FILE", help="words to add, for test")
    options.add_output(parser)


def run(arguments: Namespace) -> int:
    """Do one of the four actions."""
    action, operands = arguments.action, arguments.operands
    if len(operands) != len(_OPERANDS[action].split()):
        raise InputError(f"usage: phonoludic accent {action} {_OPERANDS[action]}")
    options.load_files(arguments)
    if action == "list":
        return _list(arguments)
    accent = as_accent(options.accent_argument(operands[0]))
    if action == "compare":
        return _compare(accent, as_accent(options.accent_argument(operands[1])), arguments)
    return _show(accent, arguments) if action == "show" else _test(accent, operands[1], arguments)


def _list(arguments: Namespace) -> int:
    for name in accent_names():
        if arguments.json:
            print_json(as_accent(name))
        else:
            print(f"{name:9} {accent_text(name).splitlines()[0].removeprefix('% ')}")
    return YES


def _show(accent: Accent, arguments: Namespace) -> int:
    if arguments.json:
        print_json(accent)
    elif arguments.operands[0] in accent_names():
        print(accent_text(accent.name), end="")
    else:
        print("\n".join(map(printable, accent.rules)))
    return YES


def _compare(first: Accent, second: Accent, arguments: Namespace) -> int:
    limit = arguments.limit if arguments.json or arguments.limit is not None else 20
    counts: tuple[Counter[str], ...] = Counter(), Counter()
    listed: tuple[list[str], ...] = [], []
    if sys.stderr.isatty():
        warn("comparing..." if arguments.lang == "en" else "comparaison en cours...")
    found = contrasts((first, second), widest_tier(arguments.vocabulary))
    for side, contrast in followed(found, "pairs"):
        if limit is None or counts[side].total() < limit:
            if arguments.json:
                print_json(contrast)
            else:
                pair = f"{contrast.first.spelling} = {contrast.second.spelling}"
                listed[side].append(f"  {pair:32} {styled(contrast.rule, 'faint')}")
        counts[side][contrast.rule] += 1
    for side, heading in zip(
        (1, 0), () if arguments.json else _WORDING[arguments.lang], strict=False
    ):
        by_rule = ", ".join(f"{rule} {count}" for rule, count in counts[side].most_common())
        title = printable(heading.format(second.name, counts[side].total()))
        print(
            styled(title, "strong") + (f" ({by_rule})" if by_rule else ""), *listed[side], sep="\n"
        )
    return YES


def _test(accent: Accent, path: str, arguments: Namespace) -> int:
    *_, same_word, different_word, summary = _WORDING[arguments.lang]
    status, total, right = YES, 0, 0
    lexicon = as_store(arguments.lexicon)
    for row in followed(batch.rows_of(path, LAYOUT), "rows"):
        try:
            words, expected = _expectation(row)
            firsts, seconds = (
                [form for _, form in readings_of(word, Tier.DICTIONARY, lexicon)] for word in words
            )
        except InputError as error:
            batch.report(row, error, arguments)
            status = BAD_INPUT
            continue
        alike = [
            (one, other) for one in firsts for other in seconds if accent.ear.alike(one, other)
        ]
        forms = alike[0] if alike else (firsts[0], seconds[0])
        rules = accent.ear.merging_rules(*forms) if alike else []
        total, right = total + 1, right + (bool(alike) == expected)
        if arguments.json:
            print_json(
                {
                    "line": row.line,
                    "words": words,
                    "expected": expected,
                    "same": bool(alike),
                    "rules": rules,
                }
            )
        elif bool(alike) != expected:
            pair = ", ".join(
                f"{word} /{notation(form)}/" for word, form in zip(words, forms, strict=True)
            )
            miss = _MISS[arguments.lang].format(
                row.line, pair, same_word if expected else different_word
            )
            print(printable(miss) + (f"  [{', '.join(rules)}]" if rules else ""))
    if not total and status == YES:
        raise InputError(f"{path} has no pair of words")
    if not arguments.json:
        print(summary.format(right, total))
    return status or (YES if right == total else NO)


def _expectation(row: Row) -> tuple[list[str], bool]:
    if row.error:
        raise InputError(row.error)
    cells = [*row.cells.get("words", ()), *row.cells.get("expected", ())]
    cells = cells[0].split() if len(cells) == 1 else cells
    if len(cells) < 3:
        raise InputError("a row has two words, then same or different")
    mark = cells[2] if cells[2] in _MARKS else unaccented(cells[2])
    if mark not in _MARKS:
        raise InputError(f"{quoted(cells[2])} is neither same nor different")
    return cells[:2], _MARKS[mark]
