"""How each card is read in a match."""

from collections.abc import Sequence
from itertools import accumulate

from phonoludic.g2p.cards import Card
from phonoludic.lexicon.entry import Entry
from phonoludic.phonology.alignment import align
from phonoludic.text.typed import fold

Forms = list[str]  # one for each card


def usual_forms(cards: Sequence[Card]) -> Forms:
    """Return each card's first form in its place. One that can't be read has an empty one."""
    forms = [card.leading[0].form if card.leading else "" for card in cards]
    forms[-1] = cards[-1].final[0].form if cards[-1].final else ""
    return forms


def forms_along(cards: Sequence[Card], path: str, *, is_start: bool = True) -> Forms:
    """Cut a path that the search has found into the cards' forms, or return none."""
    card, others = cards[0], cards[1:]
    if not others:
        return [path] if any(sound.form == path for sound in card.final) else []
    for sound in card.leading if is_start else card.middle:
        if path.startswith(sound.form) and (
            rest := forms_along(others, path[len(sound.form) :], is_start=False)
        ):
            return [sound.form, *rest]
    return []


def forms_as_spelled(cards: Sequence[Card], entry: Entry) -> Forms:
    """Give each card the sounds that its letters have in a word that the cards spell."""
    ends = list(accumulate(len(card.letters) for card in cards[:-1]))
    forms, written = [""] * len(cards), 0
    for letters, sounds in align(entry.spelling, entry.form):
        forms[sum(end <= written for end in ends)] += sounds
        written += len(fold(letters))
    return forms
