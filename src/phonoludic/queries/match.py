"""Do these cards form a word?"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from phonoludic.asking.listing import rarity
from phonoludic.asking.query import JsonObject, Query, Style
from phonoludic.lexicon.word import Word
from phonoludic.matching.match import match
from phonoludic.matching.referee import MAX_CARDS
from phonoludic.matching.result import Match
from phonoludic.matching.telltales import echo_of, one_more
from phonoludic.messages import Message, printable
from phonoludic.text.layout import Layout

_MOST_SHOWN = 4
CARD_HEADINGS = (
    "card cards carte cartes syllable syllables syllabe syllabes tile tuile first second third "
    "left right premiere deuxieme seconde troisieme gauche droite pair pairs paire paires "
    "firstcard secondcard premierecarte deuxiemecarte secondecarte "
    "carda cardb cardc cartea carteb cartec"
)


class MatchQuery(Query[Match]):
    """`match`."""

    function = match
    summary = Message("do these cards form a word?")
    help = {
        "cards": Message("2 to 8 cards"),
        "word": Message("accept only this word"),
        "exclude": Message("a word already played"),
    }
    examples = ("MÂT ROND", "PLAT HAUT --strict")
    layout = Layout(
        {"cards": CARD_HEADINGS, "word": "word mot claim annonce motannonce"},
        repeated="cards",
        telltale=one_more("cards", fewest=2, most=MAX_CARDS, otherwise=echo_of("word", "cards")),
    )
    columns = "cards ipa accepted reason words=words.spelling nearest=nearest.spelling"

    @classmethod
    def from_cells(cls, cells: Mapping[str, list[str]]) -> JsonObject:
        """Return a row's cards, which may share one cell, and its claim."""
        cards = cells.get("cards") or [""]
        listed = cards if len(cards) > 1 else cards[0].replace("+", " ").split()
        return super().from_cells(cells) | {"cards": listed}

    def call(self, **arguments: Any) -> Match:
        """Give each card as an argument of its own."""
        return match(*arguments.pop("cards"), **arguments)

    def lines(
        self,
        styled: Style,
        *,
        all: Annotated[bool, Message("list every word, however rare")] = False,
    ) -> Iterator[str]:
        """Yield the first word or the refusal, and then any other words."""
        yield verdict_line(self, self.result, styled)
        others = self.result.words[1:] if all else _worth_naming(self.result.words)
        if others:
            named = (printable(word.spelling) + rarity(self, word, styled) for word in others)
            yield f"  {self.say(Message('also:'))} {', '.join(named)}"


def verdict_line(query: Query[Any], result: Match, styled: Style) -> str:
    """Return the cards, with their first word or the reason why they make none."""
    cards = printable(" + ".join(result.cards))
    if not result:
        return (
            f"{cards}{styled(query.say(Message(': no.')), 'no')} {result.explain(query.language)}"
        )
    best = result.words[0]
    spelling = styled(printable(best.spelling), "yes")
    return f"{cards} = {spelling} /{best.ipa}/{rarity(query, best, styled)}"


def _worth_naming(words: tuple[Word, ...]) -> tuple[Word, ...]:
    """Return a few familiar words, one for each lemma but the first word's."""
    by_lemma = {word.lemma: word for word in words[:1]}
    for word in words[1:]:
        if not word.rare and word.spelling != words[0].lemma:
            by_lemma.setdefault(word.lemma, word)
    return tuple(by_lemma.values())[1 : 1 + _MOST_SHOWN]


QUERY = MatchQuery
