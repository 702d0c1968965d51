"""What the words around a phrase do to it: nothing, deny it, change it or offer another."""

import re

from rapidfuzz.distance import OSA, Prefix

from phonoludic.g2p.phrase.talk import Role, denies, offers_another, set_aside, terms_around
from phonoludic.g2p.tokens import Joint
from phonoludic.judging.evidence import Evidence
from phonoludic.judging.leniency import OTHER, amount
from phonoludic.judging.phrases import Script
from phonoludic.judging.roles import DROPPABLE_WORDS, NEGATIONS, UNITS
from phonoludic.judging.words import Phrase, TypedWord
from phonoludic.lexicon.grammar import Tag, main_part
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.phonemes import said

_RESEMBLES_GUESS = amount("resembles-guess")
_SHORTEST_GUESS = amount("shortest-guess")
_MOST_GUESS_WORDS = amount("most-guess-words")
_RHYME = int(amount("rhyme"))
_PICTURE = re.compile("[\u2600-\U0001faff]")


def asides_of(side: Evidence, other: Evidence | None, answer: Script) -> "Asides | None":
    """Return what stands around one phrase, if anything does."""
    has_talk = any(not link.phrase or link.likeness is OTHER for link in side.links)
    if has_talk or _PICTURE.search(answer.text):
        return Asides(side, answer, other.deciding_words if other else ())
    return None


class Asides:
    """The words of an answer that are not the phrase's. `rivals` are the other phrase's own."""

    def __init__(self, side: Evidence, script: Script, rivals: Phrase) -> None:
        self._pun, self._rivals = side, rivals
        self._span = span = side.span
        typed = [word for link in side.links if link.phrase for word in side.typed(link)]
        self._own = {word.letters for word in (*side.phrase, *typed)}  # a repeat has them
        self._inner = [
            link.answer.start
            for link in side.links
            if not link.phrase and link.answer.start in span
        ]
        talk = terms_around(script.text, script.spans[span.start][0], script.spans[span[-1]][1])
        self._roles = [term.role for term in talk]
        negated = {at for term in set_aside(talk) for at in range(term.start, term.end)}
        meant = {
            at
            for term in talk
            if term.role is Role.MEANINGFUL
            for at in range(term.start, term.end)
            if at not in negated
        }
        starts = [start for start, _ in script.spans]
        self.negated = {place for place, start in enumerate(starts) if start in negated}
        self._guesses = [
            place
            for place, start in enumerate(starts)
            if start in meant and self._is_new(word := side.answer[place]) and not word.is_number
        ]

    @property
    def denies(self) -> bool:
        """Whether the answer says that the phrase is not it."""
        added = {self._pun.answer[place].letters for place in self._inner} - self._own
        return not NEGATIONS.isdisjoint(added) or denies(self._roles)

    @property
    def alters_the_phrase(self) -> bool:
        """Whether a meaningful word is added inside the phrase, or a number is made longer."""
        answer, span = self._pun.answer, self._span
        if any(self._adds_meaning(answer[place]) for place in self._inner):
            return True
        added = {*self._inner, span.start - 1, span.stop}
        for place in range(max(span.start, 1), min(span.stop + 1, len(answer))):
            first, second = answer[place - 1], answer[place]
            is_one_number = first.is_number and (second.is_number or second.text in UNITS)
            if is_one_number and second.joint is not Joint.PAUSE and added & {place - 1, place}:
                return True
        # A number in the place of the article counts what follows: deux grands pneus.
        first = answer[span.start]
        is_counted = span.start > 0 and answer[span.start - 1].is_number
        return is_counted and not first.is_article and first.joint is not Joint.PAUSE

    @property
    def has_rival(self) -> bool:
        """Whether an extra word is one of the other phrase's, however it is typed."""
        extra = [self._pun.answer[at] for at in self._pun.extra if at not in self.negated]
        return any(
            _stands_for(word, rival)
            for word in extra
            if word.letters not in self._own
            for rival in self._rivals
        )

    @property
    def has_second_guess(self) -> bool:
        """Whether another answer is offered too."""
        clauses = set(map(self._clause, self._guesses))
        return (
            offers_another(self._roles)
            or any(self._starts_over(at) or self._is_bare_guess(at) for at in self._guesses)
            or any(map(self._has_the_shape, clauses))
            or sum(map(self._is_noun_phrase, clauses)) > 1
        )

    def _is_noun_phrase(self, clause: range) -> bool:
        """Tell whether a clause only names a thing. Two such are a list: tisane, la verveine."""
        words = [w for w in self._pun.answer[clause.start : clause.stop] if not w.is_slight]
        parts = [main_part(entry.grammar) for word in words for entry in word.entries[:1]]
        heads = [part for part in parts if part != Tag.ADJECTIVE]
        return len(parts) == len(words) and bool(heads) and {Tag.NOUN, Tag.NAME}.issuperset(heads)

    def _has_the_shape(self, clause: range) -> bool:
        """Tell whether a clause has the phrase's small words, and others between them."""
        ours, theirs = (
            [word.letters if word.is_small else "" for word in words]
            for words in (self._pun.phrase, self._pun.answer[clause.start : clause.stop])
        )
        return ours == theirs and sum(map(bool, ours)) > 1

    def _is_new(self, word: TypedWord) -> bool:
        is_empty = word.is_filler or word.is_slight or word.letters in self._own
        return not is_empty and len(word.letters) > 1

    def _adds_meaning(self, word: TypedWord) -> bool:
        # A preposition may be a filler in the talk (sans doute), but not inside the phrase.
        is_telling = word.is_small and word.text not in DROPPABLE_WORDS
        return self._is_new(word) or (is_telling and word.letters not in self._own)

    def _starts_over(self, place: int) -> bool:
        """Tell whether a word stands where the pun would, in some of the phrase said again."""
        answer, phrase, span = self._pun.answer, self._pun.phrase, self._span
        start, stop = (0, span.start) if place < span.start else (span.stop, len(answer))
        before, after = answer[start:place], answer[place + 1 : stop]
        clause = self._clause(place)
        # Small words are frame enough if the clause has no others: de la dune, de la prune.
        opening = [word.letters for word in answer[clause.start : place] if word.is_small]
        is_last = place == clause[-1] and len(opening) == place - clause.start
        return not answer[place].is_small and any(
            _has_the_frame(before[::-1], phrase[:changed][::-1])
            or _has_the_frame(after, phrase[changed + 1 :])
            or (is_last and _ends_with(phrase[:changed], opening))
            for changed, word in enumerate(phrase)
            if word in self._pun.deciding_words and not word.is_small
        )

    def _is_bare_guess(self, place: int) -> bool:
        """Tell whether a word is like the pun, in a clause that has little else: hublot, mulot."""
        word, clause = self._pun.answer[place], self._clause(place)
        # The start of one of the phrase's words is a stammer, if it is no word itself.
        if not word.is_common and any(own.startswith(word.letters) for own in self._own):
            return False
        models = (*self._pun.deciding_words, *self._rivals)
        is_short = len(clause) <= _MOST_GUESS_WORDS or set(clause).issubset(self._guesses)
        return is_short and any(_resembles(word, pun) or _rhymes(word, pun) for pun in models)

    def _clause(self, place: int) -> range:
        """Return the places of the talk between the pauses around a word."""
        answer, span = self._pun.answer, self._span
        pauses = [at for at, word in enumerate(answer) if word.joint is Joint.PAUSE]
        edges = [0, *pauses, span.start, span.stop, len(answer)]
        return range(max(e for e in edges if e <= place), min(e for e in edges if e > place))


def _ends_with(words: Phrase, letters: list[str]) -> bool:
    return bool(letters) and [word.letters for word in words[-len(letters) :]] == letters


def _stands_for(word: TypedWord, rival: TypedWord) -> bool:
    """Tell whether a word is a rival, or the half that a portmanteau takes from it: kangourou."""
    if not rival.entries and Prefix.similarity(word.letters, rival.letters) > _SHORTEST_GUESS:
        return True
    is_same = word.letters == rival.letters or not word.is_common or word.lemmas & rival.lemmas
    return bool(is_same) and _resembles(word, rival)


def _rhymes(word: TypedWord, other: TypedWord) -> bool:
    ours, theirs = (loosely(said(one.usual_form))[-_RHYME:] for one in (word, other))
    return not other.is_small and ours == theirs


def _has_the_frame(typed: Phrase, expected: Phrase) -> bool:
    """Tell whether the words on one side of a guess are the phrase's, going away from it."""
    has_meaning = False
    for one, other in zip(typed, expected, strict=False):
        if one.letters != other.letters:
            # With the indefinite article it is a remark: le chat beauté, un chat magnifique.
            is_remark = other.is_article and one.text in UNITS
            return has_meaning and not is_remark
        has_meaning = has_meaning or not (other.is_small or other.is_filler)
    return has_meaning


def _resembles(word: TypedWord, other: TypedWord) -> bool:
    return (
        not other.is_small
        and len(word.letters) >= _SHORTEST_GUESS
        and OSA.normalized_similarity(word.letters, other.letters) >= _RESEMBLES_GUESS
    )
