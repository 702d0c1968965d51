"""One rewrite rule, and what it does to a form, or to a text with one form a line."""

import re
from functools import lru_cache
from typing import NamedTuple

from phonoludic.phonology.phonemes import VOWELS, has_vowel
from phonoludic.phonology.word_lists import Named, WordList

# An optional rule doubles the results at each place, so a hostile one has to stop somewhere.
MAX_VARIANTS = 256
LISTENERS, SPEAKERS = "listeners", "speakers"
_LOOKED_AHEAD = 8  # sounds, by the edge of a syllable in a left context


class Rule(NamedTuple):
    """`target -> replacement / left _ right`, compiled, with its qualifiers."""

    name: str
    text: str
    changes: tuple[tuple[str, str], ...]  # each target with its replacement
    left: str  # the contexts, as regular expressions over a form
    right: str
    from_end: int | None = None  # the most sounds that can follow the target, if there is a limit
    unsaid: frozenset[str] = frozenset()  # the symbols that it names, and that are not said
    optional: bool = False
    role: str = ""  # LISTENERS or SPEAKERS, if it is for those alone
    only: WordList | None = None
    spared: tuple[WordList, ...] = ()
    unspoken: WordList | None = None  # the words in which it is for listeners alone

    @property
    def has_list(self) -> bool:
        """Whether it applies to some words and not to others."""
        return bool(self.only or self.spared)

    @property
    def is_substitution(self) -> bool:
        """Whether it always replaces single sounds, whatever is around them."""
        simple = all(len(target) == 1 for target, _ in self.changes)
        return simple and not (self.left or self.right or self.optional or self.has_list)

    @property
    def drops_vowel(self) -> bool:
        """Whether it can delete a vowel."""
        return any(
            not replacement and not set(target).isdisjoint(VOWELS)
            for target, replacement in self.changes
        )

    @property
    def clue(self) -> str:
        """What a form must contain for the rule to fit: quicker to test than its pattern."""
        (target, _), *others = self.changes
        is_one_sound = len(self.left) == len("[a]") and self.left.startswith("[")
        return "" if others else target or self.left[1:2] * is_one_sound

    def applies_to(self, word: Named) -> bool:
        """Tell whether its lists let it change a word."""
        for spared in self.spared:
            if spared.has(word):
                return False
        return self.only is None or self.only.has(word)


class Rewriter:
    """Applies a rule at every place where it fits, left to right."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        self._replacements = dict(rule.changes)
        targets = "|".join(sorted(self._replacements, key=len, reverse=True))
        pattern = f"(?P<target>{targets})" + (f"(?={rule.right})" if rule.right else "")
        self._left: re.Pattern[str] | None = None
        try:
            behind = f"(?<={rule.left})" if rule.left else ""
            self.pattern = re.compile(behind + pattern, re.MULTILINE)
        except re.error:  # a look-behind must have a fixed width
            self.pattern = re.compile(pattern, re.MULTILINE)
            here = rf"(?=(.{{0,{_LOOKED_AHEAD}}}+)\n\1\Z)"
            self._left = re.compile(f"(?:{rule.left}){here}", re.MULTILINE)
        replacements = set(self._replacements.values())
        is_plain = len(replacements) == 1 and not self._left
        self._replace = replacements.pop() if is_plain else self._replacement
        self.keeps_a_vowel = rule.optional and rule.drops_vowel  # de is never d

    def everywhere(self, text: str) -> str:
        """Return a form, or a text of them, with the rule applied at each place."""
        return self.pattern.sub(self._replace, text)

    def apply(self, form: str) -> list[str]:
        """Return what the rule makes of a form: one result, or several if it is optional."""
        if not self.rule.optional:
            return [self.pattern.sub(self._replace, form)]
        results, done = [""], 0
        for found in self.pattern.finditer(form):
            start, end = found.span()
            if self._left and not self._follows_left(found):
                continue
            between, target = form[done:start], found[0]
            changed = [result + between + self._replacements[target] for result in results]
            if len(results) < MAX_VARIANTS:
                changed += [result + between + target for result in results]
            results, done = changed, end
        results = [result + form[done:] for result in results]
        return (self.keeps_a_vowel and [*filter(has_vowel, results)]) or results

    def _replacement(self, found: re.Match[str]) -> str:
        return self._replacements[found[0]] if self._follows_left(found) else found[0]

    def _follows_left(self, found: re.Match[str]) -> bool:
        """The left context must end at the target, so what follows is written again to mark it."""
        if self._left is None:
            return True
        text, start = found.string, found.start()
        ahead = text[start : start + _LOOKED_AHEAD].partition("\n")[0]
        before = text[text.rfind("\n", 0, start) + 1 : start]
        return self._left.search(f"{before}{ahead}\n{ahead}") is not None


@lru_cache(maxsize=512)
def rewriter(rule: Rule) -> Rewriter:
    """Return a rule's rewriter, which accents that share the rule share too."""
    return Rewriter(rule)
