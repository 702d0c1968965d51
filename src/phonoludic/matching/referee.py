"""Applying a rule set to the words that cards form."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from typing import Any

from phonoludic.g2p.cards import Card, check_cards, checked_card, read_card
from phonoludic.g2p.lookup import words_typed_as
from phonoludic.lexicon.entry import Entry, Tier, rank
from phonoludic.lexicon.store import Vocabulary
from phonoludic.matching.played import used_up_by
from phonoludic.matching.reasons import Reason
from phonoludic.matching.rules import Rules, objections
from phonoludic.matching.spelled import spelled_by
from phonoludic.memo import Memo
from phonoludic.messages import InputError, Message
from phonoludic.phonology.accent import Accent
from phonoludic.search.keys import any_of
from phonoludic.search.walk import Find, search_for
from phonoludic.text.typed import accents_agree, fold

MAX_CARDS = 8
NOTHING_PLAYED: frozenset[str] = frozenset()
_CARDS_KEPT = 8_192
_WORDS_KEPT = 4_096
# Best first. Looking a member up in its enum is slow.
_WAYS = _BY_EAR, _SILENT_LETTER, _AS_SPELLED = (
    Reason.BY_EAR,
    Reason.SILENT_LETTER,
    Reason.AS_SPELLED,
)

_NO_WORD = Reason.NO_WORD

# Words that cards form, best first; in which way; and the form that the cards have for it.
Formation = tuple[Sequence[Entry], Reason, str]
Formed = tuple[Entry, Reason, str]  # the same, for one word


class Referee:
    """Rules on cards for one set of options.

    `claim` is the word that a player names, and `used_up` holds the spellings that can't be played.
    """

    def __init__(self, rules: Rules, accent: Accent, vocabulary: Vocabulary) -> None:
        self.rules = rules
        self.vocabulary = vocabulary
        self.search = search_for(vocabulary, accent, cards=True)
        self.spelling_tries = [shelf.spellings for shelf in vocabulary.shelves]
        self._spellings = any_of(self.spelling_tries)
        self._words_typed = Memo(self._words_typed_as, _WORDS_KEPT)
        self._card = Memo(self._read_card, _CARDS_KEPT).__getitem__
        self._may_object = rules != Rules()

    def cards(self, typed: Iterable[Any]) -> list[Card]:
        """Return cards, checked and read."""
        try:
            return [*map(self._card, typed)]
        except (InputError, TypeError):
            check_cards(typed)
            raise

    @cached_property
    def used_up_by(self) -> Memo[str, frozenset[str]]:
        """The spellings that each played word uses up."""
        search = search_for(self.vocabulary, self.search.accent)
        return Memo(partial(used_up_by, search=search), _WORDS_KEPT)

    def formations(self, cards: Sequence[Card], claim: str | None = None) -> list[Formation]:
        """Return what the cards form, whatever the rules say of it."""
        if len(cards) == 2:
            first, last = cards
            starts, letters = first.leading, first.letters + last.letters
        else:
            first, *others, last = cards
            starts = self.search.starts([first.leading, *(card.middle for card in others)])
            letters = "".join([card.letters for card in cards])
        claimed = None if claim is None else self._words_typed[claim]
        finds = self.search.along(starts, last.final, claimed)
        found = [*map(formation_of, finds)] if finds else []
        if letters in self._spellings and (
            spelled := self._spelled(cards, letters, claimed, found)
        ):
            found.append((spelled, _AS_SPELLED, ""))
        return found

    def accepts(
        self,
        cards: Sequence[Card],
        formations: Iterable[Formation],
        used_up: frozenset[str] = NOTHING_PLAYED,
    ) -> bool:
        """Tell whether any word that the cards form counts."""
        all_count = not (used_up or self._may_object)
        for entries, way, _ in formations:
            for entry in entries:
                if all_count or self._counts(entry, way, cards, used_up):
                    return True
        return False

    def accepted(
        self, cards: Sequence[Card], formations: list[Formation], used_up: frozenset[str]
    ) -> list[Formed]:
        """Return the words that count, best first, each in its best reading and way."""
        best: dict[str, Formed] = {}
        all_count = not (used_up or self._may_object)
        for entries, way, form in formations if len(formations) == 1 else _in_order(formations):
            for entry in entries:
                if all_count or self._counts(entry, way, cards, used_up):
                    best.setdefault(entry.spelling, (entry, way, form))
        return [*best.values()]

    def refusal(
        self,
        cards: Sequence[Card],
        formations: list[Formation],
        claim: str | None,
        used_up: frozenset[str],
    ) -> tuple[Reason, Entry | None, bool]:
        """Return why no word counts, the one that comes nearest, and whether it is a near miss."""
        if formations:
            return *self._objection(cards, formations, used_up), False
        for card in cards:
            if not card.leading:
                return Reason.UNREADABLE, None, False
        for reason, referee, step in self._second_chances:
            read = cards[::step]
            found = referee.formations(read, claim)
            if found and (accepted := referee.accepted(read, found, used_up)):
                is_near_miss = reason is _NO_WORD
                reason = Reason.NOT_THAT_WORD if is_near_miss and claim else reason
                return reason, accepted[0][0], is_near_miss
        if claim is None:
            return _NO_WORD, None, False
        known = self.vocabulary.allowed(words_typed_as(claim, self.vocabulary.store, Tier.ALL))
        if not known:
            return Reason.UNKNOWN_WORD, None, False
        return Reason.NOT_THAT_WORD, min(known, key=rank), False

    @cached_property
    def _second_chances(self) -> list[tuple[Reason, "Referee", int]]:
        """What else to try, and in which direction to read the cards for it.

        A word in the other order, or a familiar one that is only just missed, is better news than
        a very rare one.
        """
        store, tier = self.vocabulary.store, self.vocabulary.tier
        with_words = partial(Referee, self.rules, self.search.accent)
        chances = [(Reason.OTHER_ORDER, self, -1)]
        if tier < Tier.DICTIONARY:
            chances.insert(
                0, (Reason.WIDER_VOCABULARY, with_words(store.vocabularies[Tier.DICTIONARY]), 1)
            )
        deaf = Referee(
            self.rules, self.search.accent.deaf_to_height, store.vocabularies[Tier.COMMON]
        )
        chances.append((_NO_WORD, deaf, 1))
        if tier < Tier.ALL:
            chances.append((Reason.WIDER_VOCABULARY, with_words(store.beyond_dictionary), 1))
        return chances

    def _read_card(self, typed: str) -> Card:
        return read_card(checked_card(typed, Message("a card")), self.vocabulary.store)

    def _words_typed_as(self, text: str) -> list[Entry]:
        """Return the words that a text may be, but for case and accents left untyped."""
        entries = self.vocabulary.allowed(self.vocabulary.by_letters(fold(text)))
        if not text.isascii():
            entries = [e for e in entries if e.spelling == text or accents_agree(text, e.spelling)]
        return sorted(entries, key=rank) if len(entries) > 1 else entries

    def _spelled(
        self, cards: Sequence[Card], letters: str, among: list[Entry] | None, heard: list[Formation]
    ) -> list[Entry]:
        """Return the words that cards spell, but for those that they form in a better way."""
        if among is None:
            among = self._words_typed[letters]
        for entries, way, _ in heard:
            if way is _BY_EAR or self.rules.silent_letters:
                among = [entry for entry in among if entry not in entries]
        return among and [e for e in among if spelled_by([card.text for card in cards], e)]

    def _counts(
        self, entry: Entry, way: Reason, cards: Sequence[Card], used_up: frozenset[str]
    ) -> bool:
        return entry.spelling not in used_up and not objections(self.rules, entry, way, cards)

    def _objection(
        self, cards: Sequence[Card], formations: list[Formation], used_up: frozenset[str]
    ) -> tuple[Reason, Entry]:
        """Return the best word that the cards form in vain, with what stands against it."""
        against: dict[tuple[str, str], tuple[list[Reason], Entry]] = {}
        for (entry,), way, _ in _in_order(formations):
            reasons = [Reason.ALREADY_PLAYED] * (entry.spelling in used_up)
            reasons += objections(self.rules, entry, way, cards)
            known = against.get((entry.spelling, entry.form))
            if known is None or len(reasons) < len(known[0]):
                against[entry.spelling, entry.form] = reasons, entry
        only_played = [found for found in against.values() if found[0] == [Reason.ALREADY_PLAYED]]
        reasons, entry = next(iter(only_played or against.values()))
        return reasons[0], entry


def formation_of(find: Find) -> Formation:
    """Return the words along a path, with the way in which it forms them."""
    entries, sounds_silent_letter, form = find
    return entries, _SILENT_LETTER if sounds_silent_letter else _BY_EAR, form


def _in_order(formations: list[Formation]) -> list[Formation]:
    """Return a formation for each word and way, best first."""
    apart: list[Formation] = [
        ([e], way, form) for entries, way, form in formations for e in entries
    ]
    return sorted(apart, key=lambda one: (rank(one[0][0]), _WAYS.index(one[1])))
