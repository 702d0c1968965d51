"""The coarse keys under which the index files sounds.

A key merges all that the shipped accents merge, so two forms that sound alike share a key.
"""

import re
from collections.abc import Iterable

from phonoludic._errors import InputError
from phonoludic.phonology.phonemes import MUTE_E, SILENT, SOUNDS, WEAK_SCHWA
from phonoludic.phonology.rewrite import Rule

Merges = tuple[tuple[str, str], ...]  # each symbol with the one that stands for it, or ""
_COARSE = str.maketrans("ɑɛêɔœũjwɥ" + WEAK_SCHWA, "aeeoøẽiuyə", SILENT + MUTE_E)
MOST_SCHWAS = 8  # each one doubles the keys
_REPEATED = re.compile(r"(.)(?=\1)")


def sound_keys(form: str) -> list[str]:
    """Return a form's keys: one for each way of dropping its schwas or saying them as /ø/."""
    coarse = form.translate(_COARSE)
    if coarse.count("ə") > MOST_SCHWAS:
        raise InputError(f"a word can't have more than {MOST_SCHWAS} schwas")
    return [_REPEATED.sub("", key) for key in _schwa_choices(coarse)]


def join_keys(left: str, right: str) -> str:
    """Return the key of two forms end to end."""
    return left + right[1:] if left[-1:] == right[:1] else left + right


def many_sound_keys(forms: list[str]) -> tuple[list[int], list[str]]:
    """Return every key of every form, beside the position of its form. Much faster in bulk."""
    owners, keys = [], []
    for position, coarse in enumerate("\n".join(forms).translate(_COARSE).split("\n")):
        for key in _schwa_choices(coarse) if "ə" in coarse else (coarse,):
            owners.append(position)
            keys.append(key)
    return owners, _REPEATED.sub("", "\n".join(keys)).split("\n")


def _schwa_choices(coarse: str) -> list[str]:
    first, *others = coarse.split("ə")
    choices = [first]
    for part in others:
        choices = [choice + schwa + part for choice in choices for schwa in ("ø", "")]
    return choices


def further_merges(rules: Iterable[Rule]) -> Merges:
    """Return what keys must also merge or ignore, so that none of these rules changes a key."""
    groups = {symbol: {symbol} for symbol in ["", *_coarse(SOUNDS)]}  # "" gathers what is ignored
    for rule in rules:
        for target, replacement in rule.changes:
            if _keeps_key(rule, target, replacement):
                continue
            old, new = target.translate(_COARSE), replacement.translate(_COARSE)
            if len(old) == len(new) and "ə" not in old + new:
                joined = [{one, other} for one, other in zip(old, new, strict=True)]
            else:
                joined = [{"", *_coarse(old + new)}]
            for symbols in joined:
                group = set().union(*(groups[symbol] for symbol in symbols))
                groups.update(dict.fromkeys(group, group))
    return tuple((symbol, min(group)) for symbol, group in groups.items() if symbol != min(group))


def coarsened(keys: list[str], merges: Merges) -> list[str]:
    """Return keys with further merges applied."""
    merged = "\n".join(keys).translate(str.maketrans(dict(merges)))
    return _REPEATED.sub("", merged).split("\n")


def _coarse(sounds: str) -> str:
    return sounds.translate(_COARSE).replace("ə", "ø")


def _keeps_key(rule: Rule, target: str, replacement: str) -> bool:
    if set(sound_keys(replacement)) <= set(sound_keys(target)):
        return True
    # Keys collapse repeats, so a sound may come or go beside its twin.
    if rule.right == "(?P=target)" and len(target) == 1 and not replacement:
        return target != "ə"
    sound = target + replacement
    twin = re.fullmatch(r"\[([^ə])\]", rule.left)
    return (
        len(sound) == 1 and sound != "ə" and twin is not None and _coarse(twin[1]) == _coarse(sound)
    )
