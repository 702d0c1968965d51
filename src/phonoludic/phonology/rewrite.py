"""One rewrite rule, and what it does to a form."""

import re
from functools import lru_cache
from typing import NamedTuple

from phonoludic.phonology.phonemes import VOWELS

# An optional rule doubles the results at each place, so a hostile one has to stop somewhere.
MAX_VARIANTS = 256
SAME_AS_TARGET = "(?P=target)"
WORD_END = r"\Z"


class Rule(NamedTuple):
    """`target -> replacement / left _ right`, compiled."""

    name: str
    text: str
    changes: tuple[tuple[str, str], ...]  # each target with its replacement
    left: str  # the contexts, as regular expressions over a form
    right: str
    optional: bool
    from_end: int | None = None  # the most sounds that can follow the target, if there is a limit

    @property
    def is_substitution(self) -> bool:
        """Whether it always replaces single sounds, whatever is around them."""
        simple = all(len(target) == 1 for target, _ in self.changes)
        return simple and not (self.left or self.right or self.optional)

    @property
    def drops_vowel(self) -> bool:
        """Whether it can delete a vowel."""
        return any(
            not replacement and not set(target).isdisjoint(VOWELS)
            for target, replacement in self.changes
        )


class Rewriter:
    """Applies a rule at every place where it fits, left to right."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        self._replacements = dict(rule.changes)
        targets = "|".join(sorted(self._replacements, key=len, reverse=True))
        pattern = f"(?P<target>{targets})" + (f"(?={rule.right})" if rule.right else "")
        self._left: re.Pattern[str] | None = None
        try:
            self.pattern = re.compile((f"(?<={rule.left})" if rule.left else "") + pattern)
        except re.error:  # a look-behind must have a fixed width
            self.pattern = re.compile(pattern)
            self._left = re.compile(f"(?:{rule.left})\\Z")
        # What a form must contain for the rule to fit: quicker to test than the pattern.
        self.clue = targets if len(self._replacements) == 1 else ""
        if not targets and (neighbour := re.fullmatch(r"\[(.)\]", rule.left)):
            self.clue = neighbour[1]
        replacements = set(self._replacements.values())
        plain = len(replacements) == 1 and not (rule.optional or self._left)
        self._only_replacement = replacements.pop() if plain else None

    def apply(self, form: str) -> list[str]:
        """Return what the rule makes of a form: one result, or several if it is optional."""
        if self._only_replacement is not None:
            return [self.pattern.sub(self._only_replacement, form)]
        results, done = [""], 0
        for found in self.pattern.finditer(form):
            start, end = found.span()
            if self._left and not self._left.search(form, 0, start):
                continue
            between, target = form[done:start], found[0]
            changed = [result + between + self._replacements[target] for result in results]
            if self.rule.optional and len(results) < MAX_VARIANTS:
                changed += [result + between + target for result in results]
            results, done = changed, end
        return [result + form[done:] for result in results]


@lru_cache(maxsize=512)
def rewriter(rule: Rule) -> Rewriter:
    """Return a rule's rewriter, which accents that share the rule share too."""
    return Rewriter(rule)
