"""Tables whose lines decide something about a word from the words around it.

A line has the words that it is about, its conditions, its outcome, and its reason. A condition is
`place=tests` or `place!=tests`, where any one of the tests, which `|` separates, is enough.
Conditions are tried in order, so those that may need the tagger come last.

| A place | In the clause: `earlier`, `previous`, `word`, `next` or `later`; any word `before` or
            `after`. Or any word of the `sentence` |
| A test | a word; `two_words` in a row; `@class`; `%class` for its lemma; `*ending`; `:category`,
           as the tagger reads it there;
           `~tag`, if the lexicon allows it; `^part`, if that is its commonest part of
           speech; `+joint`, or a sign from `_SIGNS`; `none` |

A line that starts with `?name` gives that name to its conditions, for other lines to use.
"""

import re
from collections.abc import Callable, Iterable
from copy import copy
from functools import cache, lru_cache
from typing import NamedTuple

from phonoludic.g2p.phrase.categories import categories_with
from phonoludic.g2p.phrase.classes import word_class
from phonoludic.g2p.phrase.expressions import frozen_link
from phonoludic.g2p.phrase.passage import Passage
from phonoludic.g2p.tokens import Joint, Token
from phonoludic.lexicon.grammar import is_feminine, main_part
from phonoludic.messages import DataError, Message
from phonoludic.resources import resource_rows

_OFFSETS = {
    "earlier": range(-2, -1),
    "previous": range(-1, 0),
    "word": range(1),
    "next": range(1, 2),
    "later": range(2, 3),
    "before": range(-1, -13, -1),  # a negation is never further off
    "after": range(1, 7),
}
_SENTENCE = "sentence"
_SCORE = re.compile(r"\d[-–]").fullmatch
_WORDS_KEPT = 20_000
_SIGNS: dict[str, Callable[[Passage, int], bool]] = {
    "vowel": lambda passage, at: passage.entries[at].takes_liaison,
    "digits": lambda passage, at: passage.tokens[at].from_digits,
    "label": lambda passage, at: _is_a_label(passage.tokens[at], passage.text),
    "capital": lambda passage, at: passage.tokens[at].text[0].isupper(),
    "feminine": lambda passage, at: is_feminine(passage.entries[at].grammar),
    "abbreviated": lambda passage, at: (
        not passage.text.startswith(passage.tokens[at].text, passage.tokens[at].start)
    ),
    "linked-in-expression": lambda passage, at: frozen_link(passage, at) is True,
    "apart-in-expression": lambda passage, at: frozen_link(passage, at) is False,
}


def _is_a_label(token: Token, text: str) -> bool:
    """Tell whether a number counts nothing: that of G20, or the second of a score."""
    ends_a_score = token.joint is Joint.PAUSE and _SCORE(text, max(0, token.start - 2), token.start)
    return token.from_digits and bool(text[token.start].isalpha() or ends_a_score)


class _Tests:
    """The tests of a condition, sorted by kind so that each kind is tried at once."""

    def __init__(self, text: str) -> None:
        tests = set(text.split("|"))
        self.passes_none = "none" in tests
        by_prefix: dict[str, list[str]] = {
            prefix: [] for prefix in ("@", "%", "*", ":", "~", "^", "+", "")
        }
        for test in sorted(tests - {"none"}):
            prefix = test[0] if test[0] in by_prefix else ""
            by_prefix[prefix].append(test.removeprefix(prefix))
        self.words = word_class(*by_prefix["@"]).union(by_prefix[""])
        self._has_pairs = "_" in text
        self.endings = tuple(by_prefix["*"])
        self._lemmas = word_class(*by_prefix["%"])
        self._tags = frozenset(by_prefix["~"])
        self._main_parts = frozenset(by_prefix["^"])
        self._categories = categories_with(frozenset(by_prefix[":"]))
        self._signs = [_SIGNS[name] for name in by_prefix["+"] if name in _SIGNS]
        self._joints = frozenset(by_prefix["+"]).difference(_SIGNS)
        if by_prefix[":"] and not all(
            categories_with(frozenset([name])) for name in by_prefix[":"]
        ):
            raise DataError("{text} names a category that the tagger doesn't have", text=text)

    def fit_spelling(self, word: str) -> bool:
        return word in self.words or word.endswith(self.endings)

    def fit(self, passage: Passage, at: int) -> bool:
        word = passage.words[at]
        if self.fit_spelling(word):
            return True
        if self._has_pairs and "_".join(passage.words[at : at + 2]) in self.words:
            return True
        if self._lemmas and any(
            not self._lemmas.isdisjoint((word, e.lemma)) for e in passage.readings[at]
        ):
            return True
        if self._joints and passage.tokens[at].joint in self._joints:
            return True
        if self._tags and not self._tags.isdisjoint(passage.entries[at].tags):
            return True
        if self._main_parts and main_part(passage.entries[at].grammar) in self._main_parts:
            return True
        if self._signs and any(sign(passage, at) for sign in self._signs):
            return True
        return bool(self._categories) and passage.is_a(at, self._categories)


class _Condition(NamedTuple):
    offsets: range | None  # None for the whole sentence
    tests: _Tests
    wanted: bool


class Line(NamedTuple):
    """One fact of a table."""

    subject: _Tests
    conditions: list[_Condition]
    outcome: str
    reason: Message


class Facts:
    """Files of lines, of which the first that fits a word decides."""

    def __init__(self, *names: str) -> None:
        self._named: dict[str, list[_Condition]] = {}
        self.lines: list[Line] = []
        for name in names:
            for subject, conditions, *rest in resource_rows(name):
                parsed = [one for text in conditions.split() for one in self._parsed(text, name)]
                if subject.startswith("?"):
                    self._named[subject] = parsed
                else:
                    self.lines.append(Line(_Tests(subject), parsed, rest[0], Message(rest[1])))
        self._named_words = frozenset[str]().union(*(line.subject.words for line in self.lines))
        self._general_lines = [line for line in self.lines if line.subject.endings]
        self.lines_about = lru_cache(_WORDS_KEPT)(self._lines_about)

    def _lines_about(self, word: str) -> list[Line]:
        """Return the lines that name a word or its ending."""
        last = word.rpartition("-")[2]  # the end of a compound decides: vingt-deux ans
        lines = self.lines if last in self._named_words else self._general_lines
        return lines and [line for line in lines if line.subject.fit_spelling(last)]

    def without(self, line: Line) -> "Facts":
        """Return the same facts less one, to measure what it is worth."""
        facts = copy(self)
        facts.lines_about = cache(lambda word: [o for o in self.lines_about(word) if o is not line])
        return facts

    def words_with(self, sign: str) -> frozenset[str]:
        """Return the words named by the lines whose outcome holds a sign."""
        own = (line.subject.words for line in self.lines if sign in line.outcome)
        return frozenset[str]().union(*own)

    def _parsed(self, text: str, file: str) -> list[_Condition]:
        if text in self._named:
            return self._named[text]
        place, _, tests = text.partition("=")
        name = place.removesuffix("!")
        if not tests or name not in (*_OFFSETS, _SENTENCE):
            raise DataError("{file}: {text} is no condition", file=file, text=text)
        return [_Condition(_OFFSETS.get(name), _Tests(tests), name == place)]


def deciding_line(lines: Iterable[Line], passage: Passage, at: int) -> Line | None:
    """Return the first of some lines whose conditions a word meets."""
    for line in lines:
        for offsets, tests, wanted in line.conditions:
            if _fits(offsets, tests, passage, at) != wanted:
                break
        else:
            return line
    return None


def _fits(offsets: range | None, tests: _Tests, passage: Passage, at: int) -> bool:
    if offsets is None:
        return any(tests.fit(passage, place) for place in passage.sentence_of(at))
    clauses = passage.clauses
    for offset in offsets:
        place = at + offset
        if not 0 <= place < len(clauses) or clauses[place] != clauses[at]:
            return tests.passes_none
        if tests.fit(passage, place):
            return True
    return False
