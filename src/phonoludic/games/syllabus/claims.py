"""Words that a player says: how to lay them, or else why not and how the table could allow them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from phonoludic.g2p.cards import read_card
from phonoludic.g2p.speech import speak
from phonoludic.games.engine import IllegalMoveError
from phonoludic.games.family import coarse_word_in
from phonoludic.games.syllabus.moves import Lay
from phonoludic.games.syllabus.scout import Scout
from phonoludic.games.syllabus.words import ALREADY_PLAYED, Edge
from phonoludic.lexicon.store import SHIPPED
from phonoludic.matching.match import match
from phonoludic.matching.reasons import SENTENCES, Reason
from phonoludic.matching.result import Match
from phonoludic.messages import Message, quoted
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.distance import distance
from phonoludic.phonology.phonemes import said
from phonoludic.text.typed import MAX_WORD_LENGTH, accents_agree, lower

_SENTENCES = {
    None: Message("The tile can be laid."),
    "game_over": Message("The game is over."),
    "resigned": Message("This player has resigned."),
    "coarse": SENTENCES[Reason.COARSE],
    "barred": Message("{word} is barred at this table."),
    "already_played": ALREADY_PLAYED,
    "no_word": Message("No two cards make {word}."),
    "no_claim": Message("Say one word for each edge, with no choice or denial."),
    "no_such_cards": Message("{cards}: those are not a card of a face-up tile and a free card."),
    "blocked": Message(
        "{cards} make {word}, but the tile would touch another card too. Say a word for each edge."
    ),
    "not_together": Message("No tile makes those words at once."),
}
_NO_APPEAL = ("game_over", "resigned", "coarse", "already_played")


@dataclass(frozen=True)
class Claim:
    """True when it has `lays`. Otherwise `reason` says why, and `overrules` would lay it anyway."""

    words: tuple[str, ...]
    lays: tuple[Lay, ...] = ()
    reason: str | None = None
    overrules: tuple[Lay, ...] = ()
    _word: str = field(default="", repr=False)  # the one that the reason is about
    _cards: tuple[str, ...] = field(default=(), repr=False)
    _ruling: Match | None = field(default=None, repr=False)

    def __bool__(self) -> bool:
        return bool(self.lays)

    def explain(self, language: str = "en") -> str:
        """Give the reason as a sentence, in "en" or "fr"."""
        if self._ruling is not None:
            return self._ruling.explain(language)
        word, cards = quoted(self._word, MAX_WORD_LENGTH), " + ".join(self._cards)
        return _SENTENCES[self.reason].given(word=word, cards=cards).explain(language)

    def to_dict(self) -> dict[str, Any]:
        """Return plain JSON data whose keys are the attribute names."""
        lays, overrules = ([lay.to_dict() for lay in own] for own in (self.lays, self.overrules))
        return {"words": [*self.words], "lays": lays, "reason": self.reason, "overrules": overrules}


def claim_of(scout: Scout, player: int, typed: Sequence[str]) -> Claim:
    """Rule on what a player says."""
    claims = scout.claims(typed)
    words = tuple(claims)
    if lays := tuple(scout.lays_making(player, typed, exactly=True)):
        return Claim(words, lays)
    position = scout.position
    if position.over or player in position.resigned:
        return Claim(words, reason="game_over" if position.over else "resigned")
    if len(words) < len(typed):
        return Claim(words, reason="already_played", _word=words[0])
    rulings = [_alone(scout, word, as_typed) for word, as_typed in claims.items()]
    rulings.sort(key=lambda one: (one[0] not in _NO_APPEAL, one[0] == "blocked"))
    reason, word, edges, ruling = rulings[0]
    reason = "not_together" if reason == "blocked" and len(words) > 1 else reason
    known = [own for _, _, own, _ in rulings if own]
    overrules = () if reason in _NO_APPEAL else tuple(_overrules(scout, player, words, known))
    return Claim(words, (), reason, overrules, word, edges[0] if edges else (), ruling)


def _alone(scout: Scout, word: str, as_typed: bool) -> tuple[str, str, list[Edge], Match | None]:
    """Return what stands against one word, the word, the cards that make it, and any ruling."""
    book = scout.book
    made = [one for edge in scout.open_edges for one in book.claimed(edge, word, as_typed)]
    if fresh := [one.cards for one in made if not scout.is_used_up(one.word)]:
        return "blocked", word, fresh, None
    is_a_slip = not as_typed and any(accents_agree(word, own) for own in scout.position.words)
    if made or is_a_slip or scout.is_used_up(word):
        return "already_played", word, [], None
    if book.house.family and coarse_word_in(word):
        return "coarse", word, [], None
    orders = [cards for edge in scout.open_edges for cards in (edge, edge[::-1])]

    def making_it(accent: Accent, vocabulary: str) -> list[Edge]:
        return [
            cards
            for cards in orders
            for found in match(*cards, word=word, accent=accent, vocabulary=vocabulary).words
            if not as_typed or lower(found.spelling) == lower(word)
        ]

    # A table may well allow a word that is missed only by the height of a vowel.
    accent = book.house.accent
    anywhere = making_it(accent, "all") or making_it(accent.deaf_to_height, "common")
    if not anywhere:
        return "no_word", word, [], None
    ruling = book.ruling(anywhere[0], word)
    if ruling or ruling.nearest is None or ruling.reason is Reason.BARRED:  # by a list, not a rule
        return "barred", word, anywhere, None
    return ruling.reason.value, word, anywhere, ruling


def _overrules(
    scout: Scout, player: int, words: tuple[str, ...], known: list[list[Edge]]
) -> Iterator[Lay]:
    """Yield the ways of forcing some words, those whose cards sound most like them first.

    A word that is known to be made by some cards is forced on no others.
    """
    sounds = [said(speech.form) for word in words if (speech := speak(word, SHIPPED)).entries]
    ways: dict[tuple[int, tuple[Edge, ...]], Lay] = {}
    for lay, edges in scout.fits(player, any_cards=True):
        touching = {cards for edge in edges for cards in (edge, edge[::-1])}
        if len(edges) == len(words) and all(touching.intersection(own) for own in known):
            ways.setdefault((lay.tile, tuple(edges)), replace(lay, words=words, overrule=True))
    for way in sorted(ways, key=lambda way: sum(_apart(edge, sounds) for edge in way[1])):
        try:
            scout.ruled(ways[way])
        except IllegalMoveError:
            continue
        yield ways[way]


def _apart(edge: Edge, sounds: list[str]) -> float:
    first, second = (
        "".join(said(v.form) for v in read_card(card, SHIPPED).leading[:1]) for card in edge
    )
    orders = first + second, second + first
    return min((distance(cards, word) for cards in orders for word in sounds), default=0)
