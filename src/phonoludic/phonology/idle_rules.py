"""Why a rule has no effect: it comes too late, or it makes no two words sound alike."""

from collections.abc import Iterator, Sequence

from phonoludic.messages import Message
from phonoludic.phonology.listener import Listener
from phonoludic.phonology.phonemes import MUTE_E, notation
from phonoludic.phonology.rewrite import LISTENERS, SPEAKERS, Rule
from phonoludic.phonology.word_lists import Named

_WORDS_AT_ONCE = 5_000  # the first that a rule changes is enough
_NO_EFFECT = Message("the rule {rule} does nothing: {cause}. Move it up, or above extends")
_NO_MERGER = Message(
    "the rule {rule} changes speech but merges nothing: {cause}. Move it up, or above extends"
)


def idle_rule_remarks(rules: Sequence[Rule]) -> Iterator[Message]:
    """Yield what to tell the author, with the rule's name as the value `rule`. It is no error."""
    unheard = dict(_idle([rule for rule in rules if rule.role != SPEAKERS]))
    unspoken = dict(_idle([r for r in rules if r.role != LISTENERS and not r.unspoken]))
    for rule in rules:
        if cause := unheard.get(rule.name) or unspoken.get(rule.name):
            is_spoken = rule.role != LISTENERS and rule.name not in unspoken
            yield (_NO_MERGER if is_spoken else _NO_EFFECT).given(rule=rule.name, cause=cause)


def why_no_pair(rule: Rule, listener: Listener, words: Sequence[Named]) -> Message:
    """Say why one of an accent's rules makes no two of some words sound alike."""
    if rule.role == SPEAKERS:
        return Message("it is for speakers, and changes only transcriptions")
    without = listener.without[rule]
    for start in range(0, len(words), _WORDS_AT_ONCE):
        some = words[start : start + _WORDS_AT_ONCE]
        if changed := _variants(listener, some) - _variants(without, some):
            return Message(
                "it changes words such as {word}, but none into another",
                word=some[min(changed)[0]].spelling,
            )
    for other in without.rules:
        if other.optional and set(rule.changes) & set(other.changes):
            return Message("{rule} already allows that; drop it to see this one", rule=other.name)
    return Message("no word has its sounds in its context")


def _variants(listener: Listener, words: Sequence[Named]) -> set[tuple[int, str]]:
    return {(at, variant) for places, variant in listener.all_variants(words) for at in places}


def _idle(rules: Sequence[Rule]) -> Iterator[tuple[str, Message]]:
    """Yield the name of each idle rule, with the cause."""
    gone: dict[str, str] = {}  # each symbol that no form has any more, with the rule that took it

    def removal(symbol: str) -> Message:
        return Message(
            "{rule} has removed {sound} by then", rule=gone[symbol], sound=notation(symbol)
        )

    for rule in rules:
        missing = [next((s for s in target if s in gone), "") for target, _ in rule.changes]
        if all(missing):
            yield rule.name, removal(missing[0])
            continue
        needs_e = f"[{MUTE_E}]" in rule.right and not set("|?*") & set(rule.right)
        if needs_e and MUTE_E in gone:
            yield rule.name, removal(MUTE_E)
            continue
        if rule.is_substitution:
            gone |= {target: rule.name for target, _ in rule.changes if target not in gone}
        for symbol in "".join(new for _, new in rule.changes):
            gone.pop(symbol, None)
