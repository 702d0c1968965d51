"""The keys under which the index files sounds, and what an accent does to them.

A key is a form under the comparison `index`, written with one ASCII character a sound, which a trie
reads fastest. Two forms that a shipped accent merges share a key.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from phonoludic.messages import InputError
from phonoludic.phonology.comparison import comparison, undoubled
from phonoludic.phonology.patterns import SAME_AS_TARGET
from phonoludic.phonology.phonemes import SOUNDS
from phonoludic.phonology.rewrite import Rule

MOST_SCHWAS = 8  # each one doubles the keys
_ASCII = str.maketrans({sound: chr(ord("A") + number) for number, sound in enumerate(SOUNDS)})
_TO_KEY = {symbol: merged.translate(_ASCII) for symbol, merged in comparison("index").items()}
_SCHWA, _SAID_SCHWA = "ə".translate(_TO_KEY), "ø".translate(_TO_KEY)
_KEY_SYMBOLS = sorted(set(SOUNDS.translate(_TO_KEY)) - {_SCHWA})
_IGNORED = ""


def sound_keys(form: str, *, limited: bool = True) -> list[str]:
    """Return a form's keys: one for each way of dropping its schwas or saying them as /ø/."""
    merged = form.translate(_TO_KEY)
    if _SCHWA not in merged:
        return [undoubled(merged)]
    first, *others = merged.split(_SCHWA)
    if limited and len(others) > MOST_SCHWAS:
        raise InputError("a word can't have more than {most} schwas", most=MOST_SCHWAS)
    choices = [first]
    for part in others:
        choices = [choice + schwa + part for choice in choices for schwa in (_SAID_SCHWA, "")]
    return list(dict.fromkeys(map(undoubled, choices)))


def key_symbols(sounds: str) -> str:
    """Return some sounds as keys write them."""
    return sounds.translate(_TO_KEY)


class Groups:
    """The symbols of keys, in groups that some rules can't tell apart. One group is ignored."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        groups = {symbol: {symbol} for symbol in [_IGNORED, *_KEY_SYMBOLS]}
        for rule in rules:
            for target, replacement in _key_changes(rule):
                old, new = target.translate(_TO_KEY), replacement.translate(_TO_KEY)
                if len(old) == len(new) and _SCHWA not in old + new:
                    joined = [{one, other} for one, other in zip(old, new, strict=True)]
                else:
                    joined = [{_IGNORED, *(old + new).replace(_SCHWA, _SAID_SCHWA)}]
                for symbols in joined:
                    group = set().union(*(groups[symbol] for symbol in symbols))
                    groups.update(dict.fromkeys(group, group))
        self.members = {symbol: "".join(sorted(group)) for symbol, group in groups.items()}
        self.ignored = self.members[_IGNORED]
        self._leaders = str.maketrans({symbol: min(groups[symbol]) for symbol in _KEY_SYMBOLS})

    def merged(self, key: str) -> str:
        """Return what all the keys that these rules may confuse have in common."""
        return undoubled(key.translate(self._leaders))


class KeyMergers(NamedTuple):
    """How far the key of what an accent says may be from the key of the word."""

    anywhere: Groups
    at_end: Groups  # those too, and the groups of the rules that are tied to the end of the word
    reach: int  # how many final sounds such rules can touch


def key_mergers_of(rules: Iterable[Rule]) -> KeyMergers | None:
    """Return the mergers that rules make among keys, or None if they keep them, as most do."""
    changing = [rule for rule in rules if _key_changes(rule)]
    if not changing:
        return None
    reach = sum(
        rule.from_end + max(len(replacement) for _, replacement in rule.changes)
        for rule in changing
        if rule.from_end is not None
    )
    return KeyMergers(
        Groups(rule for rule in changing if rule.from_end is None), Groups(changing), reach
    )


def _key_changes(rule: Rule) -> list[tuple[str, str]]:
    return [change for change in rule.changes if not _keeps_key(rule, *change)]


def _keeps_key(rule: Rule, target: str, replacement: str) -> bool:
    # Keys say a doubled sound once, so a sound may come or go beside its twin.
    if rule.right == SAME_AS_TARGET and len(target) == 1 and not replacement and target != "ə":
        return True
    if set(sound_keys(replacement)) <= set(sound_keys(target)):
        return True
    sound = target + replacement
    twin = re.fullmatch(r"\[([^ə])\]", rule.left)
    if len(sound) != 1 or sound == "ə" or twin is None:
        return False
    return sound_keys(twin[1]) == sound_keys(sound)
