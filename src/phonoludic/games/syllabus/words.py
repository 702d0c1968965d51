"""The referee's part: which words the edges of a tile make."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from phonoludic.g2p.user_words import Lexicon
from phonoludic.games.engine import IllegalMoveError
from phonoludic.games.family import coarse_word_in
from phonoludic.games.syllabus.options import Options
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import as_store
from phonoludic.lexicon.word import Word
from phonoludic.matching.match import match, referee_for
from phonoludic.matching.result import Match
from phonoludic.matching.rules import Rules
from phonoludic.messages import Message, quoted
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.text.typed import accents_agree, lower

Edge = tuple[str, str]  # the new tile's card, and the one that it touches
WordFilter = Callable[[Word], bool]
ALREADY_PLAYED = Message("{word} has already been played.")


class Made(NamedTuple):
    """A word, and the cards that make it in reading order."""

    cards: Edge
    word: str


class House(NamedTuple):
    """All that decides which words count at a table."""

    rules: str | Rules
    vocabulary: str
    accent: Accent
    lexicon: Lexicon | None
    family: bool


def house_of(options: Options) -> House:
    """Return the options that a wordbook depends on, so that other tables can share it."""
    accent = as_accent(options.accent)
    family = options.family or options.vocabulary == "children"
    return House(options.rules, options.vocabulary, accent, options.lexicon, family)


class Wordbook:
    """Every word that two cards make, in either order. A pair is looked up when first asked for."""

    def __init__(self, house: House) -> None:
        self.house = house
        accent, lexicon = house.accent, house.lexicon
        self._store = as_store(lexicon)
        self._options: dict[str, Any] = {"rules": house.rules, "vocabulary": house.vocabulary}
        self._options |= {"accent": accent, "lexicon": lexicon}
        # The spellings that can't be played after a word, as `match(exclude=)` has them.
        self.used_up_by = referee_for("standard", accent, "dictionary", lexicon).used_up_by
        self.joins = lru_cache(maxsize=1 << 16)(self._joins)
        self.words = lru_cache(maxsize=1 << 14)(self._words)

    def ruling(self, cards: Edge, word: str | None = None) -> Match:
        """Return what this table's referee says of two cards."""
        return match(*cards, word=word, **self._options)

    def _joins(self, edge: Edge) -> bool:
        return bool(self.ruling(edge) or self.ruling(edge[::-1]))

    def _words(self, edge: Edge) -> list[tuple[Edge, Word]]:
        if not self.joins(edge):
            return []
        orders = dict.fromkeys([edge, edge[::-1]])
        found = [(cards, word) for cards in orders for word in self.ruling(cards).words]
        found = [pair for pair in found if not (self.house.family and pair[1].coarse)]
        # Stable, so that a lemma stays ahead of its forms.
        best = {
            cards: max((w.frequency for c, w in found if c == cards), default=0) for cards in orders
        }
        found.sort(key=lambda one: (one[1].spelling[0].isupper(), -best[one[0]]))  # rabat, Rabat
        return sorted(found, key=lambda one: (one[1].coarse, one[1].rare))

    def best(self, edges: Sequence[Edge], used: frozenset[str], admits: WordFilter) -> list[Made]:
        """Return a different word for each edge, or nothing if one edge has none."""
        made: list[Made] = []
        if not all(map(self.joins, edges)):
            return []
        for edge in edges:
            options = (pair for pair in self.words(edge) if pair[1].spelling not in used)
            chosen = next((pair for pair in options if admits(pair[1])), None)
            if chosen is None:
                return []
            made.append(Made(chosen[0], chosen[1].spelling))
            used |= self.used_up_by(chosen[1].spelling) if len(edges) > 1 else frozenset()
        return made

    def is_meant_as_typed(self, claim: str, edges: Sequence[Edge], used: frozenset[str]) -> bool:
        """Tell whether a claim is a word already, so that no accent may be added: latte, latté.

        A rare word counts only if it is in play: "cinema" could only be a slip.
        """
        typed = lower(claim)
        familiar = self._store.spelled(claim, Tier.COMMON)
        in_play = (word for edge in edges for _, word in self.words(edge))
        spellings = (one.spelling for words in (familiar, in_play) for one in words)
        return typed in used or typed in map(lower, spellings)

    def claimed(self, edge: Edge, claim: str, as_typed: bool) -> list[Made]:
        """Return the words of an edge that a typed word may be, the one typed exactly first."""
        words = self.words(edge)
        found = [Made(cards, w.spelling) for cards, w in words if accents_agree(claim, w.spelling)]
        exact = [made for made in found if _same_letters(made.word, claim)]
        return sorted(exact, key=lambda made: made.word != claim) or ([] if as_typed else found)

    def referee(
        self, edges: Sequence[Edge], claims: dict[str, bool], used: frozenset[str], overrule: bool
    ) -> tuple[list[Made], list[str]]:
        """Return the word of each edge and those that were said, or raise the rule that is broken.

        `claims` says of each whether it is meant as typed.
        """
        made: dict[int, Made] = {}
        unmatched, said = [], []
        for claim, as_typed in claims.items():
            options = [
                (number, option)
                for number, edge in enumerate(edges)
                if number not in made
                for option in self.claimed(edge, claim, as_typed)
            ]
            fresh = [pair for pair in options if pair[1].word not in used]
            if not fresh and (options or not used.isdisjoint((claim, lower(claim)))):
                raise IllegalMoveError("repeated_word", ALREADY_PLAYED.given(word=quoted(claim)))
            if fresh:
                made[fresh[0][0]] = fresh[0][1]
            elif self.house.family and coarse_word_in(claim):
                raise IllegalMoveError("coarse", "this is a family game, and that word is coarse")
            elif overrule:
                unmatched.append(claim)
            else:
                raise IllegalMoveError("not_a_word", self._why_not(edges[0], claim))
            said.append(fresh[0][1].word if fresh else claim)
            used |= self.used_up_by(said[-1])
        left = [number for number in range(len(edges)) if number not in made]
        # The table's words go first to the edges for which the referee has none.
        for number in sorted(left, key=lambda n: bool(self.best([edges[n]], used, any_word))):
            found = (
                [Made(edges[number], unmatched.pop(0))]
                if unmatched
                else self.best([edges[number]], used, any_word)
            )
            if not found:
                raise IllegalMoveError(
                    "every_edge",
                    "{cards} would touch too, and make no word",
                    cards=" + ".join(edges[number]),
                )
            made[number] = found[0]
            used |= self.used_up_by(found[0].word)
        return [made[number] for number in range(len(edges))], said

    def _why_not(self, edge: Edge, claim: str) -> Message:
        ruling = self.ruling(edge, claim)
        why = Message("The cards don't make {word}.", word=quoted(claim)) if ruling else ruling
        return Message("{cards}: {why}", cards=" + ".join(edge), why=why)


def _same_letters(word: str, claim: str) -> bool:
    """Case, hyphens and spaces may be left out even of a word that is meant as typed."""
    return [*filter(str.isalpha, lower(word))] == [*filter(str.isalpha, lower(claim))]


def any_word(word: Word) -> bool:
    """The filter that admits every word."""
    return True


@lru_cache(maxsize=32)
def wordbook(house: House) -> Wordbook:
    """Return the wordbook that every game with those options shares."""
    return Wordbook(house)
