"""Applying a rule set to the words that cards form."""

from collections.abc import Sequence
from typing import NamedTuple

from phonoludic.g2p.lookup import words_typed_as
from phonoludic.lexicon.entry import Entry, Tier
from phonoludic.lexicon.store import Store
from phonoludic.lexicon.word import Word, ranked, word_of
from phonoludic.matching.cards import Card
from phonoludic.matching.quick import QuickCheck
from phonoludic.matching.reasons import Reason
from phonoludic.matching.rules import Rules, objections
from phonoludic.matching.search import Formation, Search
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.phonemes import printed
from phonoludic.text.typed import accents_agree

_WAYS = (Reason.BY_EAR, Reason.SILENT_LETTER, Reason.AS_SPELLED)


class Query(NamedTuple):
    """Cards, the word that a player claims, and the words already played."""

    cards: tuple[Card, ...]
    claim: str | None = None
    played: tuple[str, ...] = ()


class Ruling(NamedTuple):
    """The costly part of a Match."""

    ipa: str
    words: tuple[Word, ...]
    reason: Reason
    nearest: Word | None


class _Candidate(NamedTuple):
    formation: Formation
    objections: list[Reason]


class Referee:
    """Rules on cards for one set of options."""

    def __init__(self, rules: Rules, accent: Accent, tier: str, lexicon: Store) -> None:
        self.rules = rules
        self.search = Search(accent, tier, lexicon)
        self.cards = self.search.cards
        self.quick = QuickCheck(rules, self.search)
        self.accepts = self.quick.accepts
        self._wider: dict[str, Referee] = {}

    def words(self, query: Query) -> list[Formation]:
        """Return the words that are accepted, best first."""
        return [found.formation for found in self._candidates(query) if not found.objections]

    def ruling(self, query: Query, *, explain: bool = True) -> Ruling:
        """Return the words, or else the reason why there is none, which takes longer."""
        candidates = self._candidates(query)
        by_spelling: dict[str, Formation] = {}
        for formation, against in candidates:
            if not against:
                by_spelling.setdefault(formation.entry.spelling, formation)
        if by_spelling:
            best = next(iter(by_spelling.values()))
            words = tuple(word_of(formation.entry) for formation in by_spelling.values())
            return Ruling(_ipa(query, best.form), words, best.way, None)
        reason, nearest = self._refusal(query, candidates) if explain else (Reason.NO_WORD, None)
        return Ruling(_ipa(query), (), reason, word_of(nearest) if nearest else None)

    def _candidates(self, query: Query) -> list[_Candidate]:
        """Return every word that the cards form, best first, with what stands against it."""
        ways: dict[Entry, list[Formation]] = {}
        for formation in self.search.formations(query.cards):
            if query.claim is None or accents_agree(query.claim, formation.entry.spelling):
                ways.setdefault(formation.entry, []).append(formation)
        played = self._played(query.played) if ways else []
        candidates = []
        for entry in ranked(list(ways)):
            options = [
                _Candidate(formation, self._objections(formation, query, played))
                for formation in sorted(ways[entry], key=lambda found: _WAYS.index(found.way))
            ]
            candidates.append(min(options, key=lambda option: len(option.objections)))
        return candidates

    def _played(self, texts: Sequence[str]) -> list[Entry]:
        lexicon, tier = self.search.lexicon, self.search.tier
        return [entry for text in texts for entry in words_typed_as(text, lexicon, tier)]

    def _objections(self, formation: Formation, query: Query, played: list[Entry]) -> list[Reason]:
        entry, way, _ = formation
        letters = "".join([card.letters for card in query.cards])
        used_up = any(self._uses_up(other, entry) for other in played)
        return [Reason.ALREADY_PLAYED] * used_up + objections(self.rules, entry, way, letters)

    def _uses_up(self, played: Entry, entry: Entry) -> bool:
        """A word is used up with the forms of its lemma that sound the same: marron, marrons."""
        if played.spelling == entry.spelling:
            return True
        related = {played.spelling, played.headword} & {entry.spelling, entry.headword}
        return bool(related) and self.search.accent._ear.alike(played.form, entry.form)

    def _refusal(self, query: Query, candidates: list[_Candidate]) -> tuple[Reason, Entry | None]:
        if candidates:
            played = [found for found in candidates if found.objections == [Reason.ALREADY_PLAYED]]
            nearest = min(played or candidates, key=lambda found: found.formation.entry.tier)
            return nearest.objections[0], nearest.formation.entry
        if not all(card.openings for card in query.cards):
            return Reason.UNREADABLE, None
        # A word of the dictionary in the other order is better news than a very rare one.
        attempts = (
            (Reason.WIDER_VOCABULARY, Tier.DICTIONARY, query),
            (Reason.OTHER_ORDER, self.search.tier, query._replace(cards=query.cards[::-1])),
            (Reason.WIDER_VOCABULARY, Tier.ALL, query),
        )
        for reason, tier, attempt in attempts:
            is_new = reason is Reason.OTHER_ORDER or tier > self.search.tier
            if is_new and (found := self._widened(tier).words(attempt)):
                return reason, found[0].entry
        if query.claim is None:
            return Reason.NO_WORD, None
        lexicon = self.search.lexicon
        claimed = [*filter(lexicon._counts, words_typed_as(query.claim, lexicon, Tier.ALL))]
        return (
            (Reason.NOT_THAT_WORD, ranked(claimed)[0]) if claimed else (Reason.UNKNOWN_WORD, None)
        )

    def _widened(self, tier: str) -> "Referee":
        if tier == self.search.tier:
            return self
        if tier not in self._wider:
            self._wider[tier] = Referee(self.rules, self.search.accent, tier, self.search.lexicon)
        return self._wider[tier]


def _ipa(query: Query, form: str = "") -> str:
    *others, last = query.cards
    firsts = [card.openings[:1] for card in others] + [last.closings[:1]]
    return printed(form or "".join(voicing.form for first in firsts for voicing in first))
