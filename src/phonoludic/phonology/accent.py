"""Accents: ordered rules that say which underlying forms sound alike."""

import os
from functools import cache, cached_property
from typing import Self

from phonoludic._errors import InputError
from phonoludic._record import Value
from phonoludic._resources import resource_path
from phonoludic.phonology.ear import Ear
from phonoludic.phonology.keys import Merges, further_merges
from phonoludic.phonology.rewrite import Rule
from phonoludic.phonology.rule_file import parse_rules
from phonoludic.text.typed import MAX_TEXT, quoted, unknown_choice

_FOLDER = resource_path("phonology/accents")
_SUFFIX = ".rules"
_DEEPEST = 8


class Accent(Value):
    """A set of sound rules, from the text of a rule file.

    >>> Accent("extends standard\\ndevoicing: b -> p").rules[-1]
    'devoicing: b -> p'
    """

    _fields = ("name", "rules")

    def __init__(self, text: str, *, name: str = "custom") -> None:
        if not isinstance(text, str) or len(text) > MAX_TEXT:
            raise InputError(f"an accent is a text of rules, of at most {MAX_TEXT:,} characters")
        self._set(name, parse_rules(text, name, lambda parent: list(named_accent(parent)._rules)))

    @classmethod
    def from_file(cls, path: str | os.PathLike[str]) -> Self:
        """Read a rule file. It may extend a shipped accent, or a file named from its own folder."""
        accent = cls.__new__(cls)
        path = os.fspath(path)
        accent._set(os.path.splitext(os.path.basename(path))[0], _file_rules(path, ()))
        return accent

    def _set(self, name: str, rules: list[Rule]) -> None:
        self._name = name
        self._rules = tuple(rules)
        self._hash = hash(self._rules)
        self._ear = Ear(self._rules)
        # Every card keeps its vowel: DE + DIRE is not "dire".
        self._card_ear = Ear(tuple(r for r in rules if not (r.optional and r.drops_vowel)))

    def _values(self) -> tuple[object, ...]:
        return self._name, self._rules  # the same text means other rules under other classes

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        return Accent, ("",), self._values()

    def __setstate__(self, state: tuple[str, list[Rule]]) -> None:
        self._set(*state)

    @property
    def name(self) -> str:
        """The accent's name."""
        return self._name

    @property
    def rules(self) -> tuple[str, ...]:
        """Each rule as `name: rule`, in the order in which they run."""
        return tuple(f"{rule.name}: {rule.text}" for rule in self._rules)

    @cached_property
    def _merges(self) -> Merges:
        return further_merges(self._rules)

    @cached_property
    def _ears_without(self) -> dict[Rule, Ear]:
        return {rule: Ear(tuple(r for r in self._rules if r is not rule)) for rule in self._rules}

    def _needs(self, rule: Rule, first: str, second: str) -> bool:
        """Tell whether two forms that sound alike would differ without a rule."""
        return not self._ears_without[rule].alike(first, second)

    def _merging_rules(self, first: str, second: str) -> list[str]:
        """Name the rules that make two forms alike. None does when only silent letters differ."""
        needed = [rule for rule in self._rules if self._needs(rule, first, second)]
        if needed or Ear(()).alike(first, second):
            return [rule.name for rule in needed]
        # Either of two rules would do, so name the one that gets there first.
        counts = range(1, len(self._rules) + 1)
        enough = (count for count in counts if Ear(self._rules[:count]).alike(first, second))
        return [self._rules[next(enough, 0) - 1].name]


def _file_rules(path: str, extending: tuple[str, ...]) -> list[Rule]:
    from phonoludic.text.files import read_text

    def inherit(parent: str) -> list[Rule]:
        if parent in accent_names():
            return list(named_accent(parent)._rules)
        parent_path = os.path.join(os.path.dirname(path), parent)
        if not os.path.exists(parent_path):
            raise InputError(f"{quoted(parent)} is neither a shipped accent nor a file")
        chain = (*extending, os.path.realpath(path))
        if os.path.realpath(parent_path) in chain or len(chain) >= _DEEPEST:
            raise InputError(f"{quoted(parent)} extends itself, or more than {_DEEPEST} files do")
        return _file_rules(parent_path, chain)

    return parse_rules(read_text(path), path, inherit)


def accent_names() -> list[str]:
    """Return the names of the shipped accents."""
    names = [name.removesuffix(_SUFFIX) for name in os.listdir(_FOLDER) if name.endswith(_SUFFIX)]
    return sorted(names, key=lambda name: (name != "standard", name))


def accent_text(name: str) -> str:
    """Return the rule file of a shipped accent."""
    if name not in accent_names():
        raise unknown_choice("accent", name, accent_names())
    with open(os.path.join(_FOLDER, name + _SUFFIX), encoding="utf-8") as file:
        return file.read()


@cache
def named_accent(name: str) -> Accent:
    """Return a shipped accent."""
    return Accent(accent_text(name), name=name)


def as_accent(accent: str | Accent) -> Accent:
    """Return the accent that an `accent=` argument stands for."""
    if isinstance(accent, os.PathLike) or (isinstance(accent, str) and accent.endswith(_SUFFIX)):
        raise InputError("accent takes a name or an Accent; read a file with Accent.from_file")
    return accent if isinstance(accent, Accent) else named_accent(str(accent))
