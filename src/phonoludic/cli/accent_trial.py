"""accent test: an accent against a file of pairs and of transcriptions."""

from argparse import Namespace
from collections import Counter

from phonoludic.cli import batch, user_files
from phonoludic.cli.output import BAD_INPUT, NO, YES, print_json, worded
from phonoludic.cli.sheet import Sheet
from phonoludic.matching.accent_trial import Trial, pair_trial, transcription_trial
from phonoludic.matching.telltales import one_more
from phonoludic.messages import InputError, Message, printable, quoted
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.typed_ipa import is_ipa
from phonoludic.progress import followed
from phonoludic.text.layout import YES_OR_NO, Layout
from phonoludic.text.table import Row
from phonoludic.text.typed import unaccented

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
    telltale=one_more("words", fewest=2, most=2),
    values=tuple(_MARKS),
)
_SHEET = Sheet("line words expected same rules said")
_COUNTS = {
    "paired": Message("{right} of {tried} pairs as expected"),
    "transcribed": Message("{right} of {tried} transcriptions as expected"),
}


def check(accent: Accent, path: str, arguments: Namespace) -> int:
    """Print each miss and a count, or in JSON or CSV every row."""
    status = YES
    total: Counter[str] = Counter()
    right: Counter[str] = Counter()
    if arguments.csv:
        _SHEET.print_header()
    for row in followed(user_files.rows_of(path, LAYOUT, encoding=arguments.encoding), "rows"):
        try:
            trial = _tried(row, accent, arguments)
        except InputError as error:
            batch.report(row, error, arguments, {})
            status = BAD_INPUT
            continue
        kind = "paired" if trial.said is None else "transcribed"
        total[kind] += 1
        right[kind] += trial.same == trial.expected
        if arguments.json:
            print_json({"line": row.line} | trial.to_dict())
        elif arguments.csv:
            _SHEET.print_row({"line": row.line} | trial.to_dict())
        elif trial.same != trial.expected:
            print(_miss(trial, row.line))
    if not total and status == YES:
        raise InputError("{path} has no pair of words", path=path)
    for kind in () if arguments.json or arguments.csv else sorted(total or ["paired"]):
        print(worded(_COUNTS[kind].given(right=right[kind], tried=total[kind])))
    return status or (YES if right == total else NO)


def _tried(row: Row, accent: Accent, arguments: Namespace) -> Trial:
    if row.error:
        raise InputError(row.error)
    cells = [*row.cells.get("words", ()), *row.cells.get("expected", ())]
    cells = cells[0].split() if len(cells) == 1 else cells
    if len(cells) == 2 and is_ipa(cells[1]):
        return transcription_trial(cells[0], cells[1], accent, arguments.lexicon)
    if len(cells) < 3:
        raise InputError("a row has two words, then same or different; or a text and its /IPA/")
    mark = cells[2] if cells[2] in _MARKS else unaccented(cells[2])
    if mark not in _MARKS:
        raise InputError("{cell} is neither same nor different", cell=quoted(cells[2]))
    return pair_trial(cells[0], cells[1], _MARKS[mark], accent, arguments.lexicon)


def _miss(trial: Trial, line: int) -> str:
    pair = [f"{word} /{form}/" for word, form in zip(trial.words, trial.forms, strict=False)]
    if trial.said is not None:
        text, expected = trial.words
        miss = Message("{text} is /{said}/, not {expected}", text=text, expected=expected)
    elif trial.expected:
        miss = Message("{pair} should be same")
    else:
        miss = Message("{pair} should be different")
    problem = miss.given(pair=pair, said=trial.said)
    rules = f"  [{', '.join(trial.rules)}]" if trial.rules else ""
    return worded(Message("line {line}: {problem}", line=line, problem=problem)) + printable(rules)
