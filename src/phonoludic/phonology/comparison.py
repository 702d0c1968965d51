"""Looser ways of comparing sounds. Each is a rule file whose rules have no context."""

import re
from functools import cache

from phonoludic.messages import DataError
from phonoludic.phonology.listener import Listener
from phonoludic.phonology.phonemes import NEAREST_FRENCH
from phonoludic.phonology.rewrite import Rule
from phonoludic.phonology.rule_file import parse_rules
from phonoludic.resources import resource_text

_REPEATED = re.compile(r"(.)(?=\1)")


@cache
def comparison(name: str) -> dict[int, str]:
    """Return the table for `str.translate` that makes the sounds alike that a comparison merges."""
    listener = Listener(tuple(comparison_rules(name)))
    if not all(rule.is_substitution for rule in listener.rules):
        raise DataError(
            "the comparison {name} has a rule that is not a plain substitution", name=name
        )
    table = listener.first_pass
    return table | {ord(own): like.translate(table) for own, like in NEAREST_FRENCH.items()}


def comparison_rules(name: str) -> list[Rule]:
    """Return the rules of a comparison."""
    text = resource_text(f"phonology/comparisons/{name}.rules")
    return list(parse_rules(text, name, comparison_rules))


def undoubled(sounds: str) -> str:
    """Return sounds with each run of the same one said once."""
    return _REPEATED.sub("", sounds)


def loosely(form: str) -> str:
    """Return what two transcriptions of the same reading have in common."""
    return undoubled(form.translate(comparison("loose")))
