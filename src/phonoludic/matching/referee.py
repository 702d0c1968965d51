"""Applying a rule set to the words that cards form."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from phonoludic.g2p.lookup import words_typed_as
from phonoludic.lexicon.entry import Code, Entry, Tier
from phonoludic.lexicon.sieve import BITS
from phonoludic.lexicon.store import SHIPPED, Store, any_of
from phonoludic.lexicon.verified import sorts_mask, verified
from phonoludic.lexicon.word import Word, ranked, word_of
from phonoludic.matching.cards import Card, Voicing
from phonoludic.matching.reasons import Reason
from phonoludic.matching.rules import Rules
from phonoludic.matching.search import Formation, Search
from phonoludic.phonology.accent import Accent, named_accent
from phonoludic.phonology.keys import join_keys
from phonoludic.phonology.phonemes import printed
from phonoludic.text.typed import accents_agree, fold

_WAYS = (Reason.BY_EAR, Reason.SILENT_LETTER, Reason.AS_SPELLED)
_NAMES = (Code.FIRST_NAME, Code.PLACE, Code.PROPER)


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
        self._strict = rules.strict_spelling
        self._silent_letters = rules.silent_letters
        self._sieves = (*self.search.sounds.sieve, *lexicon._sieve("spellings", tier))
        self._keys = self.search.sounds.keys
        self.spelling_tries = lexicon._tries("spellings", tier)
        self._spellings = any_of(self.spelling_tries)
        self._barred_kinds = (() if rules.conjugated else (Code.VERB_FORM,)) + (
            () if rules.names else _NAMES
        )
        is_packed = accent is named_accent("standard") and lexicon is SHIPPED
        self._sorts = sorts_mask(tier, self._barred_kinds) if is_packed and tier != Tier.ALL else 0
        self._wider: dict[str, Referee] = {}

    def accepts_pair(self, first: Card, second: Card) -> bool:
        """The fast path of `ruling` for two cards: it stops at the first word."""
        letters_crc, starts = first.as_first
        letters, ends = second.as_second
        sounds, shift, spellings, spelling_shift = self._sieves
        for key, initial, rest, linked, closing in () if self._strict else ends:
            for key_crc, final, opening in starts[linked]:
                crc = crc32(rest if final == initial else key, key_crc)
                if sounds[crc >> shift] & BITS[crc & 7] and self.accepts_join(opening, closing):
                    return True
        crc = crc32(letters, letters_crc)
        if spellings[crc >> spelling_shift] & BITS[crc & 7]:
            return self.accepts_spelled(first, second)
        return False

    def accepts_join(self, opening: Voicing, closing: Voicing) -> bool:
        """Tell whether two voicings make a word, when spelling is free."""
        key = join_keys(opening.key, closing.key)
        if key not in self._keys or (opening.sounds_silent_letter and not self._silent_letters):
            return False
        heard = opening.heard + closing.heard
        if self._sorts:
            return verified().sorts(heard, closing.needs_mute_e) & self._sorts != 0
        found = self.search.sounding_like(key, heard, closing.needs_mute_e)
        return any(entry.kind not in self._barred_kinds for entry in found)

    def accepts_spelled(self, first: Card, second: Card) -> bool:
        """Tell whether two cards make a word that they spell."""
        if first.letters + second.letters not in self._spellings:
            return False
        if self._strict:
            return bool(self.words(Query((first, second))))
        return self.rules.as_spelled and any(
            entry.kind not in self._barred_kinds for entry in self.search.spelled((first, second))
        )

    def words(self, query: Query) -> list[Formation]:
        """Return the words that are accepted, best first."""
        return [found.formation for found in self._candidates(query) if not found.objections]

    def ruling(self, query: Query, *, explain: bool = True) -> Ruling:
        """Return the words, or else the reason why there is none, which takes longer."""
        candidates = self._candidates(query)
        by_spelling: dict[str, Formation] = {}
        for formation, objections in candidates:
            if not objections:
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
        rules = self.rules
        letters = "".join([card.letters for card in query.cards])
        checks = (
            (Reason.ALREADY_PLAYED, any(self._uses_up(other, entry) for other in played)),
            (Reason.CONJUGATED, not rules.conjugated and entry.kind == Code.VERB_FORM),
            (Reason.PROPER_NOUN, not rules.names and entry.kind in _NAMES),
            (Reason.SPELLED_OTHERWISE, rules.strict_spelling and fold(entry.spelling) != letters),
            (Reason.NEEDS_SILENT_LETTER, not rules.silent_letters and way is Reason.SILENT_LETTER),
            (Reason.SOUNDS_OTHERWISE, not rules.as_spelled and way is Reason.AS_SPELLED),
        )
        return [reason for reason, applies in checks if applies]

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
