"""The phrase that is to be distorted: its words, its sounds, and how to write it changed."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, groupby
from typing import NamedTuple

from phonoludic.g2p.lattice import read
from phonoludic.g2p.phrase.passage import Passage
from phonoludic.g2p.speech import best_path
from phonoludic.g2p.tokens import Joint
from phonoludic.g2p.transcribe import unread_message
from phonoludic.lexicon.entry import Entry, Tier
from phonoludic.messages import InputError
from phonoludic.phonology.phonemes import MUTE_E, SILENT, WEAK_SCHWA, joined, said
from phonoludic.text.typed import lower
from phonoludic.wordplay.meaning import meanings
from phonoludic.wordplay.stock import Stock
from phonoludic.wordplay.terms import Term
from phonoludic.wordplay.word_order import BEFORE_A_NOUN, PAUSE, Habits, habits_of, uses_of

_WORD = re.compile(r"\w+")


class Place(NamedTuple):
    """One word of the original: where it is in the text, and where among the sounds."""

    term: Term
    span: tuple[int, int]
    start: int
    end: int
    after_pause: bool
    link: str  # a sound that it may add before the next word: a liaison, or its mute e


class Change(NamedTuple):
    """Some words in the place of the sounds from `start` to `end`."""

    start: int
    end: int
    terms: tuple[Term, ...]
    is_kept: bool = False
    is_twin: bool = False  # it only agrees with a new neighbour: la for le

    @property
    def is_new(self) -> bool:
        """Whether it brings words of its own."""
        return not (self.is_kept or self.is_twin)


Path = tuple[Change, ...]  # a whole pun


class Original:
    """A phrase, read aloud. The parts of a compound are words of their own: arc-en-miel."""

    def __init__(self, text: str, stock: Stock) -> None:
        self.text = text
        words = [*_words(text, stock)]
        ends = list(accumulate(len(term.sounds) for term, *_ in words))
        self.places = [
            Place(term, span, end - len(term.sounds), end, after_pause, link)
            for (term, span, after_pause, link), end in zip(words, ends, strict=True)
        ]
        self.sounds = "".join(place.term.sounds for place in self.places)
        self.starting = {place.start: place for place in self.places}
        self.ending = {place.end: place for place in self.places}
        self.pauses = {place.start for place in self.places if place.after_pause}
        self.meaningful_words = sum(not place.term.is_small for place in self.places)
        self.lemmas = {
            name.lower() for p in self.places for name in (p.term.entry.lemma, p.term.text)
        }
        self._vectors = meanings().vectors(place.term.entry.lemma for place in self.places)
        self.habits = cache(self._habits)
        self._closeness: dict[str, list[float]] = {}
        # What may also be said at a place between two sounds.
        self._extra = {place.end: place.link for place in self.places[:-1] if place.link}
        for place in self.places:
            form = place.term.entry.form
            for at in (at for at, symbol in enumerate(form) if symbol == WEAK_SCHWA):
                self._extra[place.start + len(said(form[:at]))] = "ə"

    def said_between(self, start: int, end: int) -> set[str]:
        """Return the ways of saying a stretch: with its liaisons and schwas, or without."""
        plain = self.sounds[start:end]
        if self._extra.keys().isdisjoint(range(start, end + 1)):
            return {plain}
        inner = "".join(self._extra.get(at, "") + self.sounds[at] for at in range(start + 1, end))
        before, after = self._extra.get(start, ""), self._extra.get(end, "")
        inner = plain[:1] + inner
        return {plain, inner, before + inner, inner + after}

    def closeness(self, lemma: str, start: int, end: int) -> tuple[float, float]:
        """Return how close in meaning a lemma is to the words of a stretch, and to the others."""
        if lemma not in self._closeness:
            self._closeness[lemma] = meanings().closeness(lemma, self._vectors)
        inside = outside = 0.0
        for place, cosine in zip(self.places, self._closeness[lemma], strict=True):
            if place.start < end and place.end > start:
                inside = max(inside, cosine)
            else:
                outside = max(outside, cosine)
        return inside, outside

    def _habits(self, at: int) -> Habits:
        """Return the slots that the phrase itself puts in a row, where a word starts or ends."""
        before, after = self.ending.get(at), self.starting.get(at)
        if not (before or after):
            return frozenset()
        first, second = (place.term.uses if place else PAUSE for place in (before, after))
        if at in self.pauses:
            return habits_of(first, PAUSE) | habits_of(PAUSE, second)
        return habits_of(first, second)

    def is_whole(self, change: Change) -> bool:
        """Tell whether a change replaces exactly one word."""
        return change.start in self.starting and self.starting[change.start].end == change.end

    def kept(self, place: Place) -> Change:
        """Return a word as a part of a pun that leaves it alone."""
        return Change(place.start, place.end, (place.term,), is_kept=True)

    def written(self, changes: Sequence[Change]) -> str:
        """Return the text with its new words, which take the capitals of the old ones."""
        text, done = "", 0
        for is_kept, group in groupby(changes, lambda change: change.is_kept):
            if not is_kept:
                run = list(group)
                first, last = self.starting[run[0].start].span[0], self.ending[run[-1].end].span[1]
                text += self.text[done:first] + self._run(run)
                done = last
                if text.endswith("'"):
                    done += self.text.startswith((" ", "-"), done)
                elif self.text[last - 1] == "'":
                    text += " " * self.text[done : done + 1].isalnum()
        return text + self.text[done:]

    def _run(self, run: list[Change]) -> str:
        text = ""
        for change in run:
            old = next(place for place in self.places if place.end > change.start)
            if text and change.start in self.starting:
                gap = self.text[self.ending[change.start].span[1] : old.span[0]]
                text += gap if gap.strip() and not text.endswith("'") else ""
            for term in change.terms:
                is_opening = not text and not old.start
                has_capital = self.text[old.span[0]].isupper() and (
                    is_opening or (not term.is_small and change.start == old.start)
                )
                word = term.text[0].upper() + term.text[1:] if has_capital else term.text
                text += word if not text or text[-1] in "'- " else f" {word}"
        return text.upper() if self.text.isupper() else text


def _words(text: str, stock: Stock) -> Iterator[tuple[Term, tuple[int, int], bool, str]]:
    spaced = _without_title_case(text.replace("-", " "), stock)
    lattice = read(spaced, stock.store)
    if lattice.unread or not lattice.tokens:
        raise InputError(unread_message(lattice.unread or [text]))
    plain = best_path(spaced, lattice, stock.store, liaison=False)
    linked = best_path(spaced, lattice, stock.store, liaison="usual")
    passage = Passage(spaced, lattice.tokens, lattice.readings, stock.store)
    # The words that are said for one numeral are one place.
    for span, group in groupby(enumerate(lattice.tokens), lambda one: (one[1].start, one[1].end)):
        (at, token), *others = group
        last = at + len(others)
        entry = plain.entries[at]
        if others:
            form = joined([one.form for one in plain.entries[at : last + 1]])
            entry = entry._replace(spelling=text[slice(*span)], form=form)
        if text.startswith("'", span[1]):
            span = span[0], span[1] + 1
        if text[span[1] - 1] == "'":
            entry = entry._replace(spelling=f"{token.text}'")
        likeliest = max(passage.possible(at), key=passage.odds(at).__getitem__)
        term = stock.term(entry, likeliest)
        if term.sounds:
            link = _link(plain.entries[last], linked.entries[last])
            yield term, span, token.joint is Joint.PAUSE, link


def _without_title_case(text: str, stock: Stock) -> str:
    """Lower the capitals that make no name, so that Le Petit Prince has a noun to agree with."""
    is_in_noun_phrase = False
    for found in _WORD.finditer(text):
        word = lower(found[0])
        entries = [e for e in stock.store.spelled(word, Tier.COMMON) if e.spelling == word]
        if is_in_noun_phrase and entries and len(word) == len(found[0]):
            text = text[: found.start()] + word + text[found.end() :]
        is_in_noun_phrase = word == "l" or any(
            use.slot in BEFORE_A_NOUN for entry in entries for use in uses_of(entry)[0]
        )
    return text


def _link(plain: Entry, linked: Entry) -> str:
    if linked.form != plain.form:
        return said(linked.form)[-1:]
    return "ə" * plain.form.rstrip(SILENT).endswith(MUTE_E)
