"""Running a list of rules over forms, to tell which sound alike."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import compress, count

from phonoludic.messages import InputError
from phonoludic.phonology.phonemes import (
    ASPIRATED_H,
    E_AFTER_VOWEL,
    MUTE_E,
    NEAREST_FRENCH,
    SILENT_CONSONANTS,
    SOUNDS,
    UNSAID,
    WEAK_SCHWA,
)
from phonoludic.phonology.rewrite import MAX_VARIANTS, Rewriter, Rule, rewriter
from phonoludic.phonology.rule_file import sounds_made_by
from phonoludic.phonology.word_lists import Named, WordList, joined_lists

_Positions = tuple[int, ...]  # lists would make the garbage collector pause
_LONGEST_FORM = 1_000
# How many times its own length the rules may write for one form. Optional rules that feed each
# other would otherwise take hours over a vocabulary.
_MOST_REWRITES = 10_000
_MOST_GROWTH = 32  # the same for a text of forms, all its variants included
_LISTENERS_KEPT = 256
_UNSOUNDED = str.maketrans("", "", SILENT_CONSONANTS + ASPIRATED_H + WEAK_SCHWA)


def in_sight(named: Iterable[str]) -> dict[str, str]:
    """Return what rules see of each unsaid symbol, given those that they name.

    The others are out of sight, so that `#` is the edge of what is said.
    """
    seen = {MUTE_E, *named}
    if not seen.isdisjoint(SILENT_CONSONANTS):
        seen.update(SILENT_CONSONANTS)
    table = {symbol: symbol if symbol in seen else "" for symbol in UNSAID}
    return table | {E_AFTER_VOWEL: MUTE_E if E_AFTER_VOWEL in seen else ""}


def checked_growth(text: str, size: int) -> str:
    """Return what rules have made of a text of forms, unless it has grown out of bounds."""
    if len(text) > _MOST_GROWTH * size + _LONGEST_FORM:
        raise InputError("the accent's rules make words too long, or give them too many forms")
    return text


class Listener:
    """Hears forms through a list of rules. Two forms sound alike when they share a variant.

    `listed` holds the rules with a word list that apply. Until the word is known, any of them may.
    """

    def __init__(self, rules: tuple[Rule, ...], listed: tuple[Rule, ...] | None = None) -> None:
        self.rules = rules
        named = frozenset[str]().union(*(rule.unsaid for rule in rules)) - {MUTE_E}
        self.sees_silent = bool(named)
        made = sounds_made_by(rules)
        table = {symbol: symbol for symbol in SOUNDS} | in_sight(named)
        table |= {WEAK_SCHWA: table[WEAK_SCHWA] or "ə"}
        # Typed IPA may have sounds that these rules never make.
        table |= {own: own if own in made else like for own, like in NEAREST_FRENCH.items()}
        # The leading rules that ignore context run at once, as one translation.
        leading, results = 0, "\n".join(table.values())
        while leading < len(rules) and rules[leading].is_substitution:
            results = results.translate(str.maketrans(dict(rules[leading].changes)))
            leading += 1
        self.first_pass = str.maketrans(dict(zip(table, results.split("\n"), strict=True)))
        self._later_rules = [
            rule._replace(optional=True) if rule.has_list and listed is None else rule
            for rule in rules[leading:]
            if not rule.has_list or listed is None or rule in listed
        ]
        self._clues = [(rule.clue, at) for at, rule in enumerate(self._later_rules)]
        self._steps = cache(self._step)
        self.rules_with_lists = [rule for rule in rules if rule.has_list]
        self._by_lists = lru_cache(_LISTENERS_KEPT)(self._with_lists)

    def for_word(self, word: Named) -> "Listener":
        """Return the listener in which each rule with a list applies or not, as the list says."""
        if not self.rules_with_lists:
            return self
        if not self._every_listed.has(word):
            return self._for_unlisted
        return self._by_lists(tuple([rule.applies_to(word) for rule in self.rules_with_lists]))

    def variants(self, form: str) -> list[str]:
        """Return the ways of saying a form."""
        return self.finish(form.translate(self.first_pass))

    def word_variants(self, word: Named) -> list[str]:
        """Return the ways of saying a word."""
        return self.for_word(word).variants(word.form)

    def alike(self, first: Named, second: Named) -> bool:
        """Tell whether two words sound the same."""
        return not set(self.word_variants(first)).isdisjoint(self.word_variants(second))

    def finish(self, heard: str) -> list[str]:
        """Like `variants`, for a form that is already translated by `first_pass`."""
        forms, lines, written = [heard], heard, 0
        for clue, position in self._clues:
            if clue not in lines:
                continue
            fits, apply = self._steps(position)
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

    def all_variants(self, words: Sequence[Named]) -> Iterator[tuple[_Positions, str]]:
        """Yield the variants of many words, each with the positions of some words that have it."""
        heard = "\n".join([word.form for word in words]).translate(self.first_pass).split("\n")
        positions: dict[Listener, dict[str, _Positions]] = defaultdict(dict)
        for position, listener in enumerate(map(self.for_word, words)):
            by_form, form = positions[listener], heard[position]
            by_form[form] = (*by_form.get(form, ()), position)
        for listener, by_form in positions.items():
            owners = list(by_form.values())
            variants = listener.finish_all("\n".join(by_form), owners)
            yield from zip(owners, variants, strict=True)

    def finish_all(self, text: str, owners: list[_Positions]) -> list[str]:
        """Like `finish`, for one form a line. Further variants go last, and so do their owners."""
        size = len(text)
        for step in map(rewriter, self._later_rules):
            text = (
                _branched(text, step, owners, size) if step.rule.optional else step.everywhere(text)
            )
            checked_growth(text, size)
        return (text.translate(_UNSOUNDED) if self.sees_silent else text).split("\n")

    def merging_rules(self, first: Named, second: Named) -> list[str]:
        """Name the rules that make two words alike. None does when only silent letters differ."""
        needed = [rule for rule in self.rules if not self.without[rule].alike(first, second)]
        if needed or self.up_to[0].alike(first, second):
            return [rule.name for rule in needed]
        # Either of two rules would do, so name the one that gets there first.
        counts = range(1, len(self.rules) + 1)
        enough = (number for number in counts if self.up_to[number].alike(first, second))
        return [self.rules[next(enough, 0) - 1].name]

    def _step(self, at: int) -> tuple[Callable[[str], object], Callable[[str], list[str]]]:
        """A rule is compiled only when a form has its clue, which in one command few do."""
        step = rewriter(self._later_rules[at])
        return step.pattern.search, step.apply

    def _with_lists(self, applies: tuple[bool, ...]) -> "Listener":
        return Listener(self.rules, tuple(compress(self.rules_with_lists, applies)))

    @cached_property
    def _every_listed(self) -> WordList:
        """Most words are in no list, which one test tells."""
        return joined_lists([one for r in self.rules for one in (r.only, *r.spared) if one])

    @cached_property
    def _for_unlisted(self) -> "Listener":
        return self._by_lists(tuple(rule.only is None for rule in self.rules_with_lists))

    @cached_property
    def without(self) -> dict[Rule, "Listener"]:
        """The same listener, less each of its rules."""
        return {
            rule: Listener(tuple(r for r in self.rules if r is not rule)) for rule in self.rules
        }

    @cached_property
    def up_to(self) -> list["Listener"]:
        """The listeners with none of the rules, then the first, the first two, and so on."""
        return [Listener(self.rules[:count]) for count in range(len(self.rules) + 1)]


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
            raise _too_many_ways()
        if len(results) >= MAX_VARIANTS:
            break
    return list(results)[:MAX_VARIANTS], written


def _branched(text: str, step: Rewriter, owners: list[_Positions], size: int) -> str:
    lines = text.split("\n")
    for at in list(compress(count(), map(step.pattern.search, lines))):
        lines[at], *others = step.apply(lines[at])
        lines += others
        owners += [owners[at]] * len(others)
        if len(lines) > size + MAX_VARIANTS:  # a line for each sound of the first text
            raise _too_many_ways()
    return "\n".join(lines)


def _too_many_ways() -> InputError:
    return InputError("the accent's optional rules give a word too many ways of being said")
