"""Which homophones does an accent gain and lose against another?"""

from collections import Counter
from typing import NamedTuple

from phonoludic.lexicon.store import widest_tier
from phonoludic.matching.contrasts import Contrast, contrasts
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.progress import followed
from phonoludic.queries import Command, JsonObject, Key
from phonoludic.text.typed import check_count


class Changes(NamedTuple):
    """How many pairs each rule accounts for, and the commonest of them."""

    by_rule: Counter[str]
    pairs: list[Contrast]


def _call(
    accent: str | Accent,
    base: str | Accent = "standard",
    limit: int = 20,
    by_lemma: bool = False,
    vocabulary: str = "common",
) -> dict[str, Changes]:
    check_count("limit", limit, 0)
    sides = Changes(Counter(), []), Changes(Counter(), [])
    accents = as_accent(base), as_accent(accent)
    found = contrasts(accents, widest_tier(vocabulary), by_lemma=by_lemma)
    for side, contrast in followed(found, "pairs"):
        sides[side].by_rule[contrast.rule] += 1
        if len(sides[side].pairs) < limit:
            sides[side].pairs.append(contrast)
    return {"gained": sides[1], "lost": sides[0]}


def _answer_for(result: dict[str, Changes]) -> JsonObject:
    return {
        side: {
            "count": by_rule.total(),
            "by_rule": dict(by_rule.most_common()),
            "pairs": [pair.to_dict() for pair in pairs],
        }
        for side, (by_rule, pairs) in result.items()
    }


COMMAND = Command(
    {
        "accent": Key(str, required=True),
        "base": Key(str),
        "limit": Key(int),
        "by_lemma": Key(bool),
        "vocabulary": Key(str),
    },
    _call,
    _answer_for,
)
