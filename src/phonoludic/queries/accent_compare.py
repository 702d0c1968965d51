"""Which homophones does an accent gain and lose against another?"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from phonoludic.asking.query import JsonObject, Query, Style
from phonoludic.counts import check_count
from phonoludic.lexicon.store import vocabulary_of
from phonoludic.matching.contrasts import Contrast, contrasts, words_of
from phonoludic.messages import Message, printable
from phonoludic.phonology.accent import Accent, accent_names, as_accent
from phonoludic.phonology.idle_rules import idle_rule_remarks, why_no_pair

_MOST_REMARKS = 3  # each one runs the accent twice over the familiar words
_TITLES = {
    "gained": Message("Gained in {accent}: {pairs:,}"),
    "lost": Message("Lost in {accent}: {pairs:,}"),
}


class Changes(NamedTuple):
    """How many pairs each rule accounts for, and the commonest of them."""

    by_rule: Counter[str]
    pairs: list[Contrast]


def changes(
    accent: str | Accent,
    *,
    base: str | Accent = "standard",
    limit: int = 20,
    per_rule: bool = False,
    by_lemma: bool = False,
    vocabulary: str = "common",
    family: bool = False,
    **bounds: int,
) -> dict[str, Changes]:
    """Return the pairs that an accent gains against `base`, and those that it loses.

    `bounds` are for the server to set, and are no option of the query.
    """
    check_count("limit", limit, 0)
    lost, gained = sides = Changes(Counter(), []), Changes(Counter(), [])
    accents = as_accent(base), as_accent(accent)
    words = vocabulary_of(vocabulary, None, family)
    found = contrasts(accents, words, by_lemma=by_lemma, **bounds)
    for side, contrast in found:
        sides[side].by_rule[contrast.rule] += 1
        counted = sides[side].by_rule
        if (counted[contrast.rule] if per_rule else counted.total()) <= limit:
            sides[side].pairs.append(contrast)
    return {"gained": gained, "lost": lost}


class AccentCompare(Query[dict[str, Changes]]):
    """`accent-compare`, which in the shell is an action of `accent`."""

    function = changes
    summary = Message("list the homophones that an accent gains and loses against another")
    help = {
        "limit": Message("the most pairs to list each way"),
        "per_rule": Message("apply the limit to each rule"),
        "by_lemma": Message("count each two lemmas once"),
    }
    is_a_command = False

    def answer(self) -> JsonObject:
        """Return the count, the rules and the commonest pairs of each side."""
        return {
            side: {
                "count": by_rule.total(),
                "by_rule": dict(by_rule.most_common()),
                "pairs": [pair.to_dict() for pair in pairs],
            }
            for side, (by_rule, pairs) in self.result.items()
        } | {"remarks": [self.say(remark) for remark in self.remarks()]}

    def remarks(self) -> Iterator[Message]:
        """Say why each of the author's own rules that accounts for no pair has none."""
        accent, base = as_accent(self.asked["accent"]), as_accent(self.asked["base"])
        shipped = {rule for name in accent_names() for rule in as_accent(name).compiled}
        told = {remark.values["rule"] for remark in idle_rule_remarks(accent.compiled)}
        told.update(*(side.by_rule for side in self.result.values()))
        shipped.update(base.compiled)
        barren = [rule for rule in accent.compiled if rule not in shipped and rule.name not in told]
        for rule in barren[:_MOST_REMARKS]:
            cause = why_no_pair(rule, accent.listener, words_of(vocabulary_of("common", None)))
            yield Message("the rule {rule} changes no pair: {cause}", rule=rule.name, cause=cause)

    def lines(self, styled: Style) -> Iterator[str]:
        """Yield the commonest pairs of each side, under their count."""
        name = as_accent(self.asked["accent"]).name
        for side, (counts, pairs) in self.result.items():
            title = self.say(_TITLES[side].given(accent=name, pairs=counts.total()))
            by_rule = ", ".join(f"{rule} {count}" for rule, count in counts.most_common())
            yield styled(title, "strong") + (printable(f" ({by_rule})") if by_rule else "")
            for contrast in pairs:
                pair = f"{contrast.first.spelling} = {contrast.second.spelling}"
                yield f"  {pair:32} {styled(printable(contrast.rule), 'faint')}"


QUERY = AccentCompare
