"""Applying a rule set to the words that cards form."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple

from phonoludic.g2p.cards import Card, check_cards, checked_card, read_card
from phonoludic.g2p.lookup import words_typed_as
from phonoludic.lexicon.entry import Entry, Tier, rank
from phonoludic.lexicon.store import Store, Vocabulary
from phonoludic.lexicon.word import Word, is_coarse_word, word_of
from phonoludic.matching.played import used_up_by
from phonoludic.matching.readings import Forms, forms_along, forms_as_spelled, usual_forms
from phonoludic.matching.reasons import Reason
from phonoludic.matching.rules import Rules, objections
from phonoludic.matching.spelled import spelled_by
from phonoludic.messages import InputError, Message
from phonoludic.phonology.accent import Accent
from phonoludic.search.keys import any_of
from phonoludic.search.walk import search_for
from phonoludic.text.typed import accents_agree, fold

MAX_CARDS = 8
NOTHING_PLAYED: frozenset[str] = frozenset()
_CARDS_KEPT = 8_192
_WORDS_KEPT = 4_096
_WAYS = Reason.BY_EAR, Reason.SILENT_LETTER, Reason.AS_SPELLED  # best first
_word_of = lru_cache(4 * _WORDS_KEPT)(word_of)  # making its Words is a third of an accepted match


class Formation(NamedTuple):
    """A word that cards form, in which way, and the form that they have for it."""

    entry: Entry
    way: Reason
    form: str


class Ruling(NamedTuple):
    """The reason for a yes or a no, each card's form, and the words that it is about."""

    reason: Reason
    forms: Forms
    words: tuple[Word, ...] = ()
    nearest: Word | None = None
    is_near_miss: bool = False  # `nearest` is familiar, and differs only by the height of a vowel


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
        self.used_up_by = lru_cache(_WORDS_KEPT)(partial(used_up_by, vocabulary, accent))
        self._words_typed = lru_cache(_WORDS_KEPT)(self._words_typed_as)
        self._words_claimed = lru_cache(_WORDS_KEPT)(self._words_claimed_by)
        self._card = lru_cache(_CARDS_KEPT)(self._read_card)
        self._may_object = rules != Rules()

    def cards(self, typed: Iterable[Any]) -> list[Card]:
        """Return cards, checked and read."""
        try:
            return [*map(self._card, typed)]
        except (InputError, TypeError):
            check_cards(typed)
            raise

    def formations(self, cards: Sequence[Card], claim: str | None = None) -> list[Formation]:
        """Return what the cards form, whatever the rules say of it."""
        if len(cards) == 2:
            first, last = cards
            starts, letters = first.leading, first.letters + last.letters
        else:
            first, *others, last = cards
            starts = self.search.starts([first.leading, *(card.middle for card in others)])
            letters = "".join([card.letters for card in cards])
        claimed = None if claim is None else self._words_claimed(claim)
        paths = self.search.along(starts, last.final, claimed)
        found = formations_on(paths) if paths else []
        if letters in self._spellings:
            among = self._words_typed(letters) if claimed is None else claimed
            found += self._spelled(cards, among, found)
        return found

    def counting(
        self,
        cards: Sequence[Card],
        formations: list[Formation],
        used_up: frozenset[str] = NOTHING_PLAYED,
    ) -> list[Formation]:
        """Keep the formations that the rules allow."""
        if not (used_up or self._may_object):
            return formations
        return [one for one in formations if not self._against(one, cards, used_up)]

    def ruling(
        self,
        cards: Sequence[Card],
        formations: list[Formation],
        claim: str | None,
        used_up: frozenset[str],
    ) -> Ruling:
        """Return the words that count, each in its best reading and way, or else why none does."""
        if not formations:
            return self._refusal(cards, claim, used_up)
        if len(formations) > 1:
            formations = sorted(formations, key=_merit)
        counting = self.counting(cards, formations, used_up)
        if not counting:
            return self._objection(cards, formations, used_up)
        entries: dict[str, Entry] = {}
        for formation in counting:
            entries.setdefault(formation.entry.spelling, formation.entry)
        words, best = tuple(map(_word_of, entries.values())), counting[0]
        forms = forms_along(cards, best.form) if best.form else forms_as_spelled(cards, best.entry)
        return Ruling(best.way, forms, words)

    def _against(
        self, formation: Formation, cards: Sequence[Card], used_up: frozenset[str]
    ) -> list[Reason]:
        played = [Reason.ALREADY_PLAYED] if formation.entry.spelling in used_up else []
        return played + objections(self.rules, formation.entry, formation.way, cards)

    def _objection(
        self, cards: Sequence[Card], formations: list[Formation], used_up: frozenset[str]
    ) -> Ruling:
        """Name the best word that the cards form in vain, in the way that has least against it."""
        ways: dict[Entry, list[list[Reason]]] = {}
        for formation in formations:
            ways.setdefault(formation.entry, []).append(self._against(formation, cards, used_up))
        against = {entry: min(reasons, key=len) for entry, reasons in ways.items()}
        only_played = [entry for entry in against if against[entry] == [Reason.ALREADY_PLAYED]]
        entry = next(iter(only_played or against))
        return Ruling(against[entry][0], usual_forms(cards), nearest=_word_of(entry))

    def _refusal(self, cards: Sequence[Card], claim: str | None, used_up: frozenset[str]) -> Ruling:
        """Say why cards form nothing, with the word that comes nearest."""
        forms = usual_forms(cards)
        for card in cards:
            if not card.leading:
                return Ruling(Reason.UNREADABLE, forms)
        for reason, referee in self._second_chances:
            read = cards[::-1] if referee is self else cards
            found = referee.formations(read, claim)
            if found and (counting := referee.counting(read, found, used_up)):
                best = min([one.entry for one in counting], key=rank)
                if reason is Reason.BARRED:
                    return self._bar(best, forms)
                nearest = _word_of(best)
                is_near_miss = reason is Reason.NO_WORD
                reason = Reason.NOT_THAT_WORD if is_near_miss and claim else reason
                return Ruling(reason, forms, nearest=nearest, is_near_miss=is_near_miss)
        if claim is None:
            return Ruling(Reason.NO_WORD, forms)
        store = self.vocabulary.store
        spellings = _spellings(claim, store)
        typed = [e for text in spellings for e in words_typed_as(text, store, Tier.ALL)]
        if known := self.vocabulary.allowed(typed) or self._words_claimed(claim):
            return Ruling(Reason.NOT_THAT_WORD, forms, nearest=_word_of(min(known, key=rank)))
        if typed:
            return self._bar(min(typed, key=rank), forms)
        return Ruling(Reason.UNKNOWN_WORD if spellings else Reason.NO_CLAIM, forms)

    def _bar(self, entry: Entry, forms: Forms) -> Ruling:
        """Say what keeps a word out. A coarse one is not named."""
        if self.vocabulary.store.bars_coarse and is_coarse_word(entry):
            return Ruling(Reason.COARSE, forms)
        return Ruling(Reason.BARRED, forms, nearest=_word_of(entry))

    @cached_property
    def _second_chances(self) -> list[tuple[Reason, "Referee"]]:
        """Who else to ask, and the reason if they find a word. This referee reads backwards.

        A word in the other order, or a familiar one that is only just missed, is better news than
        a very rare one.
        """
        store, tier, accent = self.vocabulary.store, self.vocabulary.tier, self.search.accent
        chances = []
        if store.barred or store.bars_coarse:
            chances.append((Reason.BARRED, Referee(self.rules, accent, self.vocabulary.unbarred())))
        if tier < Tier.DICTIONARY:
            dictionary = Referee(self.rules, accent, store.vocabularies[Tier.DICTIONARY])
            chances.append((Reason.WIDER_VOCABULARY, dictionary))
        deaf = Referee(self.rules, accent.deaf_to_height, store.vocabularies[Tier.COMMON])
        chances += (Reason.OTHER_ORDER, self), (Reason.NO_WORD, deaf)
        if tier < Tier.ALL:
            wider = Referee(self.rules, accent, store.beyond_dictionary)
            chances.append((Reason.WIDER_VOCABULARY, wider))
        return chances

    def _read_card(self, typed: str) -> Card:
        return read_card(checked_card(typed, Message("a card")), self.vocabulary.store)

    def _words_claimed_by(self, claim: str) -> list[Entry]:
        """Return the words that a claim may be: by its spelling, or by its sound if it is IPA."""
        vocabulary = self.vocabulary
        if not claim.isascii() or claim[0] == "/":
            from phonoludic.phonology.typed_ipa import is_ipa

            if is_ipa(claim):
                from phonoludic.g2p.named import readings_of

                search = search_for(vocabulary, self.search.accent)
                said = readings_of(claim, vocabulary.tier, vocabulary.store)
                return [entry for reading in said for entry in search.homophones_of(reading)]
        return [e for text in _spellings(claim, vocabulary.store) for e in self._words_typed(text)]

    def _words_typed_as(self, text: str) -> list[Entry]:
        """Return the words that a text may be, but for case and accents left untyped."""
        entries = self.vocabulary.allowed(self.vocabulary.by_letters(fold(text)))
        if not text.isascii():
            entries = [e for e in entries if e.spelling == text or accents_agree(text, e.spelling)]
        return sorted(entries, key=rank) if len(entries) > 1 else entries

    def _spelled(
        self, cards: Sequence[Card], among: list[Entry], heard: list[Formation]
    ) -> list[Formation]:
        """Return the words that cards spell, but for those that they form in a better way."""
        better = [
            one.entry for one in heard if self.rules.silent_letters or one.way is Reason.BY_EAR
        ]
        texts = [card.text for card in cards]
        spelled = (entry for entry in among if entry not in better and spelled_by(texts, entry))
        return [Formation(entry, Reason.AS_SPELLED, "") for entry in spelled]


def formations_on(paths: Iterable[tuple[Sequence[Entry], bool, str]]) -> list[Formation]:
    """Return a formation for each word that a search has found."""
    found = []
    for entries, sounds_silent_letter, form in paths:
        way = Reason.SILENT_LETTER if sounds_silent_letter else Reason.BY_EAR
        for entry in entries:
            found.append(Formation(entry, way, form))
    return found


def _spellings(claim: str, store: Store) -> tuple[str, ...]:
    """Return what a claim may be without its talk. A list of words claims none of them."""
    if claim.isalpha() and words_typed_as(claim, store, Tier.DICTIONARY):
        return (claim,)
    # Imported here, since most claims are one plain word and start-up time is scarce.
    from phonoludic.matching.claims import claims_in

    claims = claims_in(claim, store, likeliest=True)
    return claims[0] if len(claims) == 1 else ()


def _merit(formation: Formation) -> tuple[object, int]:
    return rank(formation.entry), _WAYS.index(formation.way)
