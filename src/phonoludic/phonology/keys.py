"""The coarse keys under which the index files sounds.

A key merges all that the shipped accents merge, so two forms that sound alike share a key.
"""

import re

from phonoludic.phonology.phonemes import MUTE_E, SILENT, WEAK_SCHWA

_COARSE = str.maketrans("ɑɛêɔœũjwɥ" + WEAK_SCHWA, "aeeoøẽiuyə", SILENT + MUTE_E)
_REPEATED = re.compile(r"(.)(?=\1)")


def sound_keys(form: str) -> list[str]:
    """Return a form's keys: one for each way of dropping its schwas or saying them as /ø/."""
    return [_REPEATED.sub("", key) for key in _schwa_choices(form.translate(_COARSE))]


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
