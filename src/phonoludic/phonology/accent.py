"""Accents: ordered rules that say which underlying forms sound alike."""

import os
from functools import cache

from phonoludic._record import Value
from phonoludic._resources import resource_path
from phonoludic.phonology.phonemes import MUTE_E, SILENT, SOUNDS, WEAK_SCHWA
from phonoludic.phonology.rewrite import MAX_VARIANTS, Rule, rewriter
from phonoludic.phonology.rule_file import parse_rules
from phonoludic.text.typed import unknown_choice

_FOLDER = resource_path("phonology/accents")
_SUFFIX = ".rules"
_LONGEST_FORM = 1_000


class Accent(Value):
    """A set of sound rules, from the text of a rule file."""

    _fields = ("name", "rules")

    def __init__(self, text: str, *, name: str = "custom") -> None:
        self._name = name
        self._rules = tuple(
            parse_rules(text, name, lambda parent: list(named_accent(parent)._rules))
        )
        self._ear = Ear(self._rules)
        # Every card keeps its vowel: DE + DIRE is not "dire".
        self._card_ear = Ear(tuple(r for r in self._rules if not (r.optional and r.drops_vowel)))

    @property
    def name(self) -> str:
        """The accent's name."""
        return self._name

    @property
    def rules(self) -> tuple[str, ...]:
        """Each rule as `name: rule`, in the order in which they run."""
        return tuple(f"{rule.name}: {rule.text}" for rule in self._rules)


class Ear:
    """Hears forms through a list of rules. Two forms sound alike when they share a variant."""

    def __init__(self, rules: tuple[Rule, ...]) -> None:
        self.rules = rules
        mentioned = "".join(f"{rule.changes}{rule.left}{rule.right}" for rule in rules)
        mentioned = mentioned.replace("(?P=target)", "").replace(r"\Z", "")
        # Silent consonants are out of sight unless a rule asks for them, so `#` ends what is said.
        self._sees_silent = any(symbol in mentioned for symbol in SILENT)
        table = {symbol: symbol for symbol in SOUNDS + MUTE_E} | {WEAK_SCHWA: "ə"}
        table |= {symbol: symbol if self._sees_silent else "" for symbol in SILENT}
        # The opening rules that ignore context run at once, as one translation.
        count = 0
        while count < len(rules) and rules[count].is_substitution:
            changes = str.maketrans(dict(rules[count].changes))
            table = {symbol: result.translate(changes) for symbol, result in table.items()}
            count += 1
        self.opening = str.maketrans(table)
        rewriters = map(rewriter, rules[count:])
        self._steps = [(step.clue, step.pattern.search, step.apply) for step in rewriters]

    def variants(self, form: str) -> list[str]:
        """Return the ways of saying a form."""
        return self.finish(form.translate(self.opening))

    def alike(self, first: str, second: str) -> bool:
        """Tell whether two forms sound the same."""
        return first == second or not set(self.variants(first)).isdisjoint(self.variants(second))

    def finish(self, opened: str) -> list[str]:
        """Like `variants`, for a form that is already translated by `opening`."""
        forms, lines = [opened], opened
        for clue, fits, apply in self._steps:
            if clue not in lines:
                continue
            if len(forms) > 1:
                results = [result for form in forms for result in apply(form[:_LONGEST_FORM])]
                forms = list(dict.fromkeys(results))[:MAX_VARIANTS]
            elif fits(lines):
                forms = apply(lines[:_LONGEST_FORM])
            lines = "\n".join(forms)
        if self._sees_silent:
            return [form.translate(_UNSOUNDED) for form in forms]
        return forms


_UNSOUNDED = str.maketrans("", "", SILENT)


def accent_names() -> list[str]:
    """Return the names of the shipped accents."""
    names = [name.removesuffix(_SUFFIX) for name in os.listdir(_FOLDER)]
    return sorted(names, key=lambda name: (name != "standard", name))


@cache
def named_accent(name: str) -> Accent:
    """Return a shipped accent."""
    if name not in accent_names():
        raise unknown_choice("accent", name, accent_names())
    with open(os.path.join(_FOLDER, name + _SUFFIX), encoding="utf-8") as file:
        return Accent(file.read(), name=name)


def as_accent(accent: "str | Accent") -> Accent:
    """Return the accent that an `accent=` argument stands for."""
    return accent if isinstance(accent, Accent) else named_accent(str(accent))
