"""Running a list of rules over forms."""

from collections.abc import Callable
from functools import cached_property

from phonoludic.errors import InputError
from phonoludic.phonology.phonemes import MUTE_E, SILENT, SOUNDS, WEAK_SCHWA
from phonoludic.phonology.rewrite import MAX_VARIANTS, SAME_AS_TARGET, WORD_END, Rule, rewriter

_LONGEST_FORM = 1_000
# How many times its own length the rules may write for one form. Optional rules that feed each
# other would otherwise take hours over a vocabulary.
_MOST_REWRITES = 10_000


class Ear:
    """Hears forms through a list of rules. Two forms sound alike when they share a variant."""

    def __init__(self, rules: tuple[Rule, ...]) -> None:
        self.rules = rules
        mentioned = "".join(f"{rule.changes}{rule.left}{rule.right}" for rule in rules)
        mentioned = mentioned.replace(SAME_AS_TARGET, "").replace(WORD_END, "")
        # Silent consonants are out of sight unless a rule asks for them, so `#` ends what is said.
        self.sees_silent = any(symbol in mentioned for symbol in SILENT)
        table = {symbol: symbol for symbol in SOUNDS + MUTE_E} | {WEAK_SCHWA: "ə"}
        table |= {symbol: symbol if self.sees_silent else "" for symbol in SILENT}
        # The leading rules that ignore context run at once, as one translation.
        count = 0
        while count < len(rules) and rules[count].is_substitution:
            changes = str.maketrans(dict(rules[count].changes))
            table = {symbol: result.translate(changes) for symbol, result in table.items()}
            count += 1
        self.first_pass = str.maketrans(table)
        self._later_rules = rules[count:]

    def variants(self, form: str) -> list[str]:
        """Return the ways of saying a form."""
        return self.finish(form.translate(self.first_pass))

    def alike(self, first: str, second: str) -> bool:
        """Tell whether two forms sound the same."""
        return first == second or not set(self.variants(first)).isdisjoint(self.variants(second))

    def finish(self, heard: str) -> list[str]:
        """Like `variants`, for a form that is already translated by `first_pass`."""
        forms, lines, written = [heard], heard, 0
        for clue, fits, apply in self._steps:
            if clue not in lines:
                continue
            if len(forms) > 1:
                forms, written = _rewritten(forms, apply, written, len(heard))
            elif fits(lines):
                forms = apply(lines[:_LONGEST_FORM])
            else:
                continue
            lines = "\n".join(forms)
        if self.sees_silent:
            return [form.translate(_UNSOUNDED) for form in forms]
        return forms

    def needs(self, rule: Rule, first: str, second: str) -> bool:
        """Tell whether two forms that sound alike would differ without one of the rules."""
        return not self._without[rule].alike(first, second)

    def merging_rules(self, first: str, second: str) -> list[str]:
        """Name the rules that make two forms alike. None does when only silent letters differ."""
        needed = [rule for rule in self.rules if self.needs(rule, first, second)]
        if needed or Ear(()).alike(first, second):
            return [rule.name for rule in needed]
        # Either of two rules would do, so name the one that gets there first.
        counts = range(1, len(self.rules) + 1)
        enough = (count for count in counts if Ear(self.rules[:count]).alike(first, second))
        return [self.rules[next(enough, 0) - 1].name]

    @cached_property
    def _steps(self) -> list[tuple[str, Callable[[str], object], Callable[[str], list[str]]]]:
        """Compiled only when needed, which for most refusals is never."""
        rewriters = map(rewriter, self._later_rules)
        return [(step.clue, step.pattern.search, step.apply) for step in rewriters]

    @cached_property
    def _without(self) -> dict[Rule, "Ear"]:
        return {rule: Ear(tuple(r for r in self.rules if r is not rule)) for rule in self.rules}


def _rewritten(
    forms: list[str], apply: Callable[[str], list[str]], written: int, length: int
) -> tuple[list[str], int]:
    """Return what a rule makes of several forms, and the count of sounds written so far."""
    results: dict[str, None] = {}
    for form in forms:
        for result in apply(form[:_LONGEST_FORM]):
            results[result] = None
            written += len(result) + 1
        if written > _MOST_REWRITES * (length + 1):
            raise InputError("the accent's optional rules give a word too many ways of being said")
        if len(results) >= MAX_VARIANTS:
            break
    return list(results)[:MAX_VARIANTS], written


_UNSOUNDED = str.maketrans("", "", SILENT)
