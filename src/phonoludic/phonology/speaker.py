"""Running a list of rules over words, to get one way of saying each."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count
from operator import ne

from phonoludic.phonology.listener import checked_growth, in_sight
from phonoludic.phonology.phonemes import MUTE_E, UNSAID, has_vowel
from phonoludic.phonology.rewrite import Rule, rewriter
from phonoludic.phonology.word_lists import Named

UNDERLYING, SILENT_STEP = "underlying", "silent"


class Speaker:
    """Says words through a list of rules. An optional rule applies wherever it can.

    What is still unsaid after the last rule is dropped, but for the symbols in `kept`.
    """

    def __init__(self, rules: Iterable[Rule], kept: str = "") -> None:
        self.rules, self.kept = tuple(rules), kept
        seen = in_sight(set(kept).union(*(rule.unsaid for rule in self.rules)))
        self._unseen = {old: new for old, new in seen.items() if old != new}
        shown = {symbol for symbol, own in in_sight(kept).items() if own} - {MUTE_E} | set(kept)
        self._dropped = dict.fromkeys(set(UNSAID) - shown, "")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Speaker) and (self.rules, self.kept) == (other.rules, other.kept)

    def __hash__(self) -> int:
        return hash((self.rules, self.kept))

    def say(self, words: Sequence[Named]) -> list[str]:
        """Return the sounds of each word."""
        for _, text in self._stages(words):  # noqa: B007 - only the last is wanted
            pass
        return text.split("\n") if words else []

    def stages(self, words: Sequence[Named]) -> Iterator[tuple[str, list[str]]]:
        """Yield the words' forms at first, then after each step, with the name of the step."""
        return ((name, text.split("\n")) for name, text in self._stages(words))

    def _stages(self, words: Sequence[Named]) -> Iterator[tuple[str, str]]:
        text = "\n".join([word.form for word in words])
        size = len(text)
        yield UNDERLYING, text
        text = _replaced(text, self._unseen)
        yield SILENT_STEP, text
        for rule in self.rules:
            text = checked_growth(_applied(rule, text, words), size)
            yield rule.name, text
        yield SILENT_STEP, _replaced(text, self._dropped)


def _replaced(text: str, table: dict[str, str]) -> str:
    for old, new in table.items():  # on a whole vocabulary, ten times as fast as translating
        text = text.replace(old, new)
    return text


def _applied(rule: Rule, text: str, words: Sequence[Named]) -> str:
    step = rewriter(rule)
    changed = step.everywhere(text)
    if changed == text or not (rule.has_list or step.keeps_a_vowel):
        return changed
    old, new = text.split("\n"), changed.split("\n")
    for at in list(compress(count(), map(ne, old, new))):
        if not rule.applies_to(words[at]) or (step.keeps_a_vowel and not has_vowel(new[at])):
            new[at] = old[at]
    return "\n".join(new)
