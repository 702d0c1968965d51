"""Choosing among a word's readings: by a cue, which is a line of the tables, or else by grammar."""

from collections.abc import Iterator

from phonoludic.g2p.phrase.categories import CATEGORIES, categories_of, categories_with
from phonoludic.g2p.phrase.classes import word_class
from phonoludic.g2p.phrase.context import Facts, deciding_line
from phonoludic.g2p.phrase.names import LONGEST_SMALL_WORD
from phonoludic.g2p.phrase.passage import Passage
from phonoludic.g2p.pronouncer import Readings
from phonoludic.g2p.tokens import Joint
from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.grammar import main_part
from phonoludic.messages import Message, in_context
from phonoludic.phonology.phonemes import SILENT, from_notation, printed

_FACTS = Facts("g2p/phrase/homographs.tsv", "g2p/phrase/agreement.tsv")
# The tagger learns each reading about as often as the other, so real text needs a nudge towards
# the commoner. A higher power starts to lose sentences that are kept out of its training.
_WEIGHT_OF_FREQUENCY = 0.2
_LEAST_FREQUENCY = 0.1  # uses in a million
_FINITE = categories_with(frozenset({"verb.finite"}))
_VERBS = categories_with(frozenset({"verb.finite", "verb.infinitive"}))
_DETERMINED = Message("no verb follows this determiner")
_NOMINAL_PARTS = frozenset({"noun", "adjective"})
_LISTED = Message("it stands in a list of nouns or adjectives")
_CAPITAL = Message("a capital inside a sentence starts no verb")
_USUAL = Message("nothing here tells, and this reading is the commonest")


def choose(passage: Passage, facts: Facts = _FACTS) -> Iterator[tuple[int, Message]]:
    """Give each word the reading that fits, from left to right, and yield the reasons."""
    for at, (word, readings) in enumerate(zip(passage.words, passage.readings, strict=True)):
        lines, rivals = facts.lines_about(word), len(readings) > 1 and _rivals(readings)
        if rivals and (noun := _by_capital(rivals, passage, at)):
            passage.entries[at] = noun
            yield at, _CAPITAL
        elif lines and (line := deciding_line(lines, passage, at)):
            passage.entries[at] = _fitting(readings, line.outcome)
            yield at, line.reason
        elif rivals:
            passage.entries[at], reason = _by_grammar(rivals, passage, at)
            yield at, reason


def _by_capital(rivals: list[Entry], passage: Passage, at: int) -> Entry | None:
    """Return the one reading that is no verb, if a capital stands where a verb would have none."""
    token = passage.tokens[at]
    if token.joint is Joint.PAUSE or not token.text.istitle():
        return None
    others = [entry for entry in rivals if not categories_of(entry.grammar) <= _FINITE]
    if len(others) != 1:
        return None
    words = (passage.tokens[place] for place in passage.sentence_of(at))
    # Some titles give every word a capital, but for the small ones.
    long = (one.text for one in words if len(one.text) > LONGEST_SMALL_WORD and not one.from_digits)
    return (
        others[0] if any(map(str.islower, long)) and passage.text[token.start - 1] in " '" else None
    )


def _rivals(readings: Readings) -> list[Entry]:
    """Return the readings in doubt, if they differ. Its case has told if it is a name."""
    usual = readings[0]
    for entry in readings:
        if entry.ipa != usual.ipa and entry.spelling.islower() == usual.spelling.islower():
            return [e for e in readings if e.spelling.islower() == usual.spelling.islower()]
    return []


def _by_grammar(rivals: list[Entry], passage: Passage, at: int) -> tuple[Entry, Message]:
    # A category belongs to the commonest reading that has it.
    owners = {one: entry for entry in reversed(rivals) for one in categories_of(entry.grammar)}
    has_choice = any(entry.ipa != rivals[0].ipa for entry in owners.values())
    if not has_choice:
        return rivals[0], _USUAL
    if len(passage.sentence_of(at)) == 1:
        return _like_its_list(rivals, passage, at)
    nominal = [entry for entry in rivals if not categories_of(entry.grammar) <= _VERBS]
    if len(nominal) == 1 and _follows_a_determiner(passage, at):
        return nominal[0], _DETERMINED
    odds = passage.odds(at)
    weights = dict.fromkeys(rivals, 0.0)
    for one, entry in owners.items():
        weights[entry] += odds[one] * (entry.frequency + _LEAST_FREQUENCY) ** _WEIGHT_OF_FREQUENCY
    best = max(weights, key=weights.__getitem__)
    own = (one for one, entry in owners.items() if entry is best)
    category = CATEGORIES[max(own, key=odds.__getitem__)]
    share = round(100 * weights[best] / sum(weights.values()))
    reason = Message("the tagger takes it for {category} ({share}%)")
    return best, reason.given(category=in_context("category", category.description), share=share)


def _like_its_list(rivals: list[Entry], passage: Passage, at: int) -> tuple[Entry, Message]:
    """A word alone on its line is of the same kind as those alone beside it: nord, sud, est."""
    beside = [place for place in (at - 1, at + 1) if 0 <= place < len(passage.tokens)]
    alone = [place for place in beside if len(passage.sentence_of(place)) == 1]
    parts = {main_part(passage.entries[place].grammar) for place in alone}
    if parts and parts <= _NOMINAL_PARTS:
        for entry in rivals:
            if not _NOMINAL_PARTS.isdisjoint(entry.tags):
                return entry, _LISTED
    return rivals[0], _USUAL


def _follows_a_determiner(passage: Passage, at: int) -> bool:
    is_joined = passage.tokens[at].joint is Joint.SPACE
    return is_joined and passage.words[at - 1] in word_class("only-determiner")


def _fitting(readings: Readings, outcome: str) -> Entry:
    usual = readings[0]
    if outcome.startswith("/"):
        return next((entry for entry in readings if entry.ipa == outcome.strip("/")), usual)
    if ">" in outcome:
        return with_form(usual, changed(usual.form, outcome))._replace(liaison_endings=())
    return usual


def changed(form: str, change: str) -> str:
    """Return a form with its last sounds changed, as in s>z."""
    old, _, new = from_notation(change).rpartition(">")
    return form.rstrip(SILENT).removesuffix(old) + new


def with_form(entry: Entry, form: str) -> Entry:
    """Return an entry that is said another way."""
    return entry._replace(form=form, ipa=printed(form, entry.spelling))
