"""Tables whose lines decide something about a word from its neighbours.

A line has the words that it is about, its conditions, its outcome and its reason. A condition is
`place=tests` or `place!=tests`, where any one of the tests, which `|` separates, is enough.

| A place | `earlier`, `previous`, `word`, `next`, `later`, or `clause` for any word before |
| A test | a word; `@class`; `@class-` for a compound that starts so; `*ending`; `:tag`, `:vowel` or
           `:untagged` for its reading; `+joint` or `+digits` for how it is written; `none` |

A line that starts with `?name` gives that name to its conditions, for other lines to use.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from phonoludic.errors import DataError
from phonoludic.g2p.phrase.classes import word_class
from phonoludic.g2p.tokens import Token
from phonoludic.lexicon.entry import Entry
from phonoludic.memo import Memo
from phonoludic.resources import resource_rows

_OFFSETS = {"earlier": -2, "previous": -1, "word": 0, "next": 1, "later": 2}
_CLAUSE = 30  # words; a negation is never further off
_WORDS_KEPT = 20_000
_OTHER_TESTS: dict[str, Callable[[Token, Entry], bool]] = {
    ":vowel": lambda _, entry: entry.takes_liaison,
    ":untagged": lambda _, entry: not entry.grammar,
    "+digits": lambda token, _: token.from_digits,
}


class Clause(NamedTuple):
    """The words between two pauses, in lower case, with their tokens and their readings so far."""

    words: list[str]
    tokens: Sequence[Token]
    entries: list[Entry]


class _Tests:
    """The tests of a condition, sorted by kind so that each kind is tried at once."""

    def __init__(self, text: str) -> None:
        tests = set(text.split("|"))
        self.passes_none = "none" in tests
        self._others = [_OTHER_TESTS[test] for test in tests & _OTHER_TESTS.keys()]
        marked: dict[str, list[str]] = {mark: [] for mark in ("@", "*", ":", "+", "")}
        for test in tests - {"none", *_OTHER_TESTS}:
            mark = test[0] if test[0] in marked else ""
            marked[mark].append(test.removeprefix(mark))
        compounds = [name[:-1] for name in marked["@"] if name.endswith("-")]
        classes = [name for name in marked["@"] if not name.endswith("-")]
        self.words = word_class(*classes).union(marked[""])
        self._starts = tuple(f"{word}-" for word in word_class(*compounds))
        self.endings = tuple(marked["*"])
        self._tags = frozenset(marked[":"])
        self._joints = frozenset(marked["+"])
        self._only_joints = len(self._joints) == len(tests)  # as in a line about every word

    def fit_spelling(self, word: str) -> bool:
        return word in self.words or word.endswith(self.endings) or word.startswith(self._starts)

    def fit(self, clause: Clause, at: int) -> bool:
        tokens = clause.tokens
        if not 0 <= at < len(tokens):
            return self.passes_none
        if tokens[at].joint in self._joints:
            return True
        if self._only_joints:
            return False
        if self.fit_spelling(clause.words[at]):
            return True
        entries = clause.entries
        if self._tags and not self._tags.isdisjoint(entries[at].tags):
            return True
        return bool(self._others) and any(test(tokens[at], entries[at]) for test in self._others)


# The offset of a place (None for the clause), its tests, and whether they must pass or fail.
_Condition = tuple[int | None, Callable[[Clause, int], bool], bool]


class Line(NamedTuple):
    """One fact of a table."""

    subject: _Tests
    conditions: list[_Condition]
    outcome: str
    reason: str


class Facts:
    """A file of lines, of which the first that fits a word decides."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._named: dict[str, list[_Condition]] = {}
        self._lines: list[Line] = []
        for subject, conditions, outcome, reason in resource_rows(name):
            parsed = [part for text in conditions.split() for part in self._conditions(text)]
            if subject.startswith("?"):
                self._named[subject] = parsed
            else:
                self._lines.append(Line(_Tests(subject), parsed, outcome, reason))
        self._named_words = frozenset[str]().union(*(line.subject.words for line in self._lines))
        self._general_lines = [line for line in self._lines if line.subject.endings]
        self._lines_by_word = Memo(self._lines_about, _WORDS_KEPT)

    def deciding_lines(self, clause: Clause, places: Iterable[int]) -> Iterator[tuple[int, Line]]:
        """Yield each of some places that a line fits, with the first such line."""
        words, lines_by_word = clause.words, self._lines_by_word
        for at in places:
            for line in lines_by_word[words[at]]:
                for offset, fit, wanted in line.conditions:
                    if offset is None:
                        fits = any(fit(clause, i) for i in range(max(0, at - _CLAUSE), at))
                    else:
                        fits = fit(clause, at + offset)
                    if fits != wanted:
                        break
                else:
                    yield at, line
                    break

    def _lines_about(self, word: str) -> list[Line]:
        last = word.rpartition("-")[2]  # the end of a compound decides: vingt-deux ans
        lines = self._lines if last in self._named_words else self._general_lines
        return [line for line in lines if line.subject.fit_spelling(last)]

    def _conditions(self, text: str) -> list[_Condition]:
        if text in self._named:
            return self._named[text]
        place, _, tests = text.partition("=")
        name = place.removesuffix("!")
        if not tests or name not in (*_OFFSETS, "clause"):
            raise DataError(f"{self._name}: {text} is no condition")
        return [(_OFFSETS.get(name), _Tests(tests).fit, name == place)]
