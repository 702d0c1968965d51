"""Rules that come too late, since an earlier one has removed the sound that they are about."""

from collections.abc import Iterator, Sequence

from phonoludic.phonology.phonemes import MUTE_E, notation
from phonoludic.phonology.rewrite import LISTENERS, SPEAKERS, Rule


def idle_rule_remarks(rules: Sequence[Rule]) -> Iterator[str]:
    """Yield what to tell the author. It is no error, since released files may have such a rule."""
    unheard = dict(_idle([rule for rule in rules if rule.role != SPEAKERS]))
    unspoken = dict(_idle([r for r in rules if r.role != LISTENERS and not r.unspoken]))
    for rule in rules:
        if cause := unheard.get(rule.name) or unspoken.get(rule.name):
            is_spoken = rule.role != LISTENERS and rule.name not in unspoken
            effect = "changes speech but merges nothing" if is_spoken else "does nothing"
            yield f"the rule {rule.name} {effect}: {cause}. Move it up, or above extends"


def _idle(rules: Sequence[Rule]) -> Iterator[tuple[str, str]]:
    gone: dict[str, str] = {}  # each symbol that no form has any more, with the rule that took it
    for rule in rules:
        missing = [next((s for s in target if s in gone), "") for target, _ in rule.changes]
        if all(missing):
            yield rule.name, f"{gone[missing[0]]} has removed {notation(missing[0])} by then"
            continue
        needs_e = f"[{MUTE_E}]" in rule.right and not set("|?*") & set(rule.right)
        if needs_e and MUTE_E in gone:
            yield rule.name, f"{gone[MUTE_E]} has removed {notation(MUTE_E)} by then"
            continue
        if rule.is_substitution:
            gone |= {target: rule.name for target, _ in rule.changes if target not in gone}
        for symbol in "".join(new for _, new in rule.changes):
            gone.pop(symbol, None)
