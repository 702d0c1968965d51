"""Accents: ordered rules that say how underlying forms are said, and which sound alike."""

import os
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import Self

from phonoludic.messages import InputError, Message, quoted, unknown_choice
from phonoludic.phonology.comparison import comparison_rules
from phonoludic.phonology.keys import KeyMergers, key_mergers_of
from phonoludic.phonology.listener import Listener
from phonoludic.phonology.phonemes import MUTE_E
from phonoludic.phonology.rewrite import LISTENERS, SPEAKERS, Rule
from phonoludic.phonology.rule_file import parse_rules, tens_named
from phonoludic.phonology.speaker import Speaker
from phonoludic.resources import resource_path, resource_text
from phonoludic.text.typed import MAX_TEXT, checked_path

_FOLDER = "phonology/accents"
_SUFFIX = ".rules"
_DEEPEST = 8
_State = tuple[str, dict[Rule, int], Sequence[str]]  # the name, each rule with its line, the texts


class Accent:
    """A set of sound rules, from the text of a rule file.

    >>> Accent("extends standard\\ndevoicing: b -> p").rules[-1]
    'devoicing: b -> p'
    """

    def __init__(self, text: str, *, name: str = "custom") -> None:
        if not isinstance(text, str) or len(text) > MAX_TEXT:
            raise InputError(
                "an accent is a text of rules, of at most {most:,} characters", most=MAX_TEXT
            )
        self.__setstate__((name, _text_rules([text], name), [text]))

    @classmethod
    def from_file(cls, path: str | os.PathLike[str], *, encoding: str | None = None) -> Self:
        """Read a rule file. It may extend a shipped accent, or a file named from its own folder."""
        path = checked_path(path)
        texts: list[str] = []
        rules = _file_rules(path, encoding, (), texts)
        return cls._of(os.path.splitext(os.path.basename(path))[0], rules, texts)

    @classmethod
    def from_texts(cls, name: str, texts: list[str]) -> Self:
        """Return the accent whose `texts` these are. Saved games use this."""
        are_texts = all(isinstance(text, str) and len(text) <= MAX_TEXT for text in texts)
        if not are_texts or not 1 <= len(texts) <= _DEEPEST:
            raise InputError("an accent has 1 to {most} texts of rules", most=_DEEPEST)
        return cls._of(name, _text_rules(texts, name), texts)

    @classmethod
    def _of(cls, name: str, rules: dict[Rule, int], texts: Sequence[str]) -> Self:
        accent = cls.__new__(cls)
        accent.__setstate__((name, rules, texts))
        return accent

    def __getstate__(self) -> _State:
        return self.name, {rule: self.lines[rule.name] for rule in self.compiled}, self.texts

    def __setstate__(self, state: _State) -> None:
        self._name, rules, texts = state
        self.texts = tuple(texts)  # its own, then that of each file that it extends
        self.lines = {rule.name: line for rule, line in rules.items()}  # in the first text
        self.compiled = tuple(rules)
        heard = tuple(rule for rule in rules if rule.role != SPEAKERS)
        self.listener = Listener(heard)
        # Every card keeps its vowel: DE + DIRE is not "dire".
        self.card_listener = Listener(tuple(r for r in heard if not (r.optional and r.drops_vowel)))
        self._hash = hash(self.compiled)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Accent):
            return NotImplemented
        # Not by `rules`: the same text means other rules under other classes.
        return (self.name, self.compiled, self.tens) == (other.name, other.compiled, other.tens)

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"Accent(name={self.name!r}, rules={self.rules!r})"

    def to_dict(self) -> dict[str, object]:
        """Return the name and the rules, as plain JSON data."""
        return {"name": self.name, "rules": list(self.rules)}

    @property
    def name(self) -> str:
        """The accent's name."""
        return self._name

    @property
    def rules(self) -> tuple[str, ...]:
        """Each rule as `name: rule`, in the order in which they run."""
        return tuple(f"{rule.name}: {rule.text}" for rule in self.compiled)

    @cached_property
    def tens(self) -> tuple[tuple[int, str], ...]:
        """The tens that have names of their own: (70, "septante")."""
        return _text_tens(self.texts) if self.texts else ()

    @cached_property
    def speaker(self) -> Speaker:
        """What a speaker says."""
        return Speaker(_spoken(rule) for rule in self.compiled if rule.role != LISTENERS)

    @cached_property
    def phonemic_speaker(self) -> Speaker:
        """The same, without the details that are for speakers alone: /ti/, not [t͡si]."""
        return Speaker((_spoken(rule) for rule in self.compiled if not rule.role), MUTE_E)

    @cached_property
    def merging_speaker(self) -> Speaker:
        """What a listener makes of that, with every merger: lait and les are one."""
        rules = (rule for rule in self.listener.rules if not (rule.optional and rule.role))
        return Speaker(rules, MUTE_E)

    @cached_property
    def key_mergers(self) -> KeyMergers | None:
        """What the rules do to the keys of the index. None if they keep them."""
        return key_mergers_of(self.listener.rules)

    @cached_property
    def deaf_to_height(self) -> "Accent":
        """The same accent, but for no longer telling the height of mid vowels: paume, pomme."""
        rules = [*self.listener.rules, *comparison_rules("height")]
        return Accent._of(self.name, dict.fromkeys(rules, 0), ())


def _spoken(rule: Rule) -> Rule:
    return rule._replace(spared=(*rule.spared, rule.unspoken)) if rule.unspoken else rule


def _text_rules(texts: Sequence[str], name: str) -> dict[Rule, int]:
    def inherit(parent: str) -> Iterable[Rule]:
        is_a_file = len(texts) > 1
        return _text_rules(texts[1:], parent) if is_a_file else named_accent(parent).compiled

    return parse_rules(texts[0], name, inherit)


def _text_tens(texts: Sequence[str]) -> tuple[tuple[int, str], ...]:
    def inherit(parent: str) -> Iterable[tuple[int, str]]:
        return _text_tens(texts[1:]) if len(texts) > 1 else named_accent(parent).tens

    return tuple(sorted(tens_named(texts[0], inherit).items()))


def _file_rules(
    path: str, encoding: str | None, extending: tuple[str, ...], texts: list[str]
) -> dict[Rule, int]:
    """`texts` gains the text of each file that is read."""
    from phonoludic.text.files import read_text

    def inherit(parent: str) -> Iterable[Rule]:
        if parent in accent_names():
            return named_accent(parent).compiled
        parent_path = os.path.join(os.path.dirname(path), parent)
        if not os.path.exists(parent_path):
            raise InputError("{name} is neither a shipped accent nor a file", name=quoted(parent))
        chain = (*extending, os.path.realpath(path))
        if os.path.realpath(parent_path) in chain or len(chain) >= _DEEPEST:
            raise InputError(
                "{name} extends itself, or more than {most} files do",
                name=quoted(parent),
                most=_DEEPEST,
            )
        return _file_rules(parent_path, encoding, chain, texts)

    texts.append(read_text(path, encoding=encoding))
    return parse_rules(texts[-1], path, inherit)


def accent_names() -> list[str]:
    """Return the names of the shipped accents."""
    files = os.listdir(resource_path(_FOLDER))
    names = [name.removesuffix(_SUFFIX) for name in files if name.endswith(_SUFFIX)]
    return sorted(names, key=lambda name: (name != "standard", name))


def accent_text(name: str) -> str:
    """Return the rule file of a shipped accent."""
    if name not in accent_names():
        raise unknown_choice(Message("accent"), name, accent_names())
    return resource_text(f"{_FOLDER}/{name}{_SUFFIX}")


def accent_summary(name: str) -> Message:
    """Return the sentence that opens the rule file of a shipped accent."""
    heading = accent_text(name).splitlines()[0].removeprefix("% ")
    return Message(heading[: heading.index(".") + 1])


@cache
def named_accent(name: str) -> Accent:
    """Return a shipped accent."""
    return Accent(accent_text(name), name=name)


def as_accent(accent: str | Accent) -> Accent:
    """Return the accent that an `accent=` argument stands for."""
    if isinstance(accent, os.PathLike) or (isinstance(accent, str) and accent.endswith(_SUFFIX)):
        raise InputError("accent takes a name or an Accent; read a file with Accent.from_file")
    return accent if isinstance(accent, Accent) else named_accent(str(accent))
