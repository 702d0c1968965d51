"""What the words around a phrase do to it: nothing, deny it, change it or offer another."""

import re
from functools import cache
from itertools import accumulate, groupby

from rapidfuzz.distance import OSA

from phonoludic.g2p.tokens import Joint
from phonoludic.judging.evidence import Evidence
from phonoludic.judging.leniency import amount
from phonoludic.judging.roles import DROPPABLE_WORDS, FILLERS, NEGATIONS, UNITS
from phonoludic.judging.words import Phrase, TypedWord
from phonoludic.resources import resource_rows

_RESEMBLES_GUESS = amount("resembles-guess")
_SHORTEST_GUESS = amount("shortest-guess")
_MOST_GUESS_WORDS = amount("most-guess-words")
_PHRASE, _PAUSE, _QUESTION = "@", ",", "?"  # as talk.tsv writes them


class Talk:
    """The words of an answer that are not the wordplay's."""

    def __init__(self, pun: Evidence, questions: set[int]) -> None:
        self._pun = pun
        self._span = pun.span
        self._own = _own_letters(pun)
        self._text = _outline(pun.answer, self._span, questions)
        for aside in _patterns("aside"):
            self._text = aside.sub(" _", self._text)
        self._inner = [
            link.answer.start
            for link in pun.links
            if not link.phrase and link.answer.start in self._span
        ]

    @property
    def denies(self) -> bool:
        """Whether the answer says that the wordplay is not it."""
        added = {self._pun.answer[place].letters for place in self._inner} - self._own
        return not NEGATIONS.isdisjoint(added) or self._says("denial")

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
    def has_second_guess(self) -> bool:
        """Whether another answer is offered too."""
        answer, span = self._pun.answer, self._span
        around = answer[: span.start], answer[span.stop :]
        return (
            self._says("alternative")
            or any(map(self._starts_over, around))
            or any(self._is_bare_guess(clause) for words in around for clause in _clauses(words))
        )

    def _says(self, role: str) -> bool:
        return any(pattern.search(self._text) for pattern in _patterns(role))

    def _is_new(self, word: TypedWord) -> bool:
        is_empty = word.is_filler or word.is_slight or word.letters in self._own
        return not is_empty and len(word.letters) > 1

    def _adds_meaning(self, word: TypedWord) -> bool:
        # A preposition may be a filler in the talk (sans doute), but not inside the phrase.
        is_telling = word.is_small and word.text not in DROPPABLE_WORDS
        return self._is_new(word) or (is_telling and word.letters not in self._own)

    def _starts_over(self, words: Phrase) -> bool:
        """Tell whether the phrase comes again with one word changed: claude sardine."""
        phrase, deciding = self._pun.phrase, self._pun.deciding_words
        return any(
            _has_the_frame(words[:place][::-1], phrase[:changed][::-1])
            or _has_the_frame(words[place + 1 :], phrase[changed + 1 :])
            for place, guess in enumerate(words)
            if not guess.is_small and self._is_new(guess)
            for changed, word in enumerate(phrase)
            if word in deciding and not word.is_small
        )

    def _is_bare_guess(self, clause: Phrase) -> bool:
        """Tell whether a clause is little more than a word like the pun: hublot, mulot."""
        new = [word for word in clause if self._is_new(word)]
        # The start of one of the phrase's words is a stammer, if it is no word itself.
        new = [w for w in new if w.is_common or not any(o.startswith(w.letters) for o in self._own)]
        return len(clause) <= _MOST_GUESS_WORDS and any(
            _resembles(word, pun) for word in new for pun in self._pun.deciding_words
        )


def offers(side: Evidence, rivals: Phrase) -> bool:
    """Tell whether an answer's extra words have one of the other phrase's, however it is typed."""
    extra = [side.answer[position] for position in side.extra]
    own = _own_letters(side) if extra else set()
    return any(
        _resembles(word, rival)
        and (word.letters == rival.letters or not word.is_common or word.lemmas & rival.lemmas)
        for word in extra
        if word.letters not in own
        for rival in rivals
    )


def _own_letters(side: Evidence) -> set[str]:
    """Return the phrase's words, as it spells them and as the answer does. A repeat has them."""
    typed = [word for link in side.links if link.phrase for word in side.typed(link)]
    return {word.letters for word in (*side.phrase, *typed)}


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


def _clauses(words: Phrase) -> list[Phrase]:
    pauses = accumulate(word.joint is Joint.PAUSE for word in words)
    numbered = groupby(zip(pauses, words, strict=True), key=lambda pair: pair[0])
    return [tuple(word for _, word in clause) for _, clause in numbered]


def _outline(answer: Phrase, span: range, questions: set[int]) -> str:
    """Write an answer as the patterns read it, with one sign in the place of the phrase."""
    signs = []
    for place, word in enumerate(answer):
        if span.start < place < span.stop:
            continue
        if place and word.joint is Joint.PAUSE:
            signs.append(_QUESTION if place in questions else _PAUSE)
        signs.append(_PHRASE if place == span.start else word.letters)
    if len(answer) in questions:
        signs.append(_QUESTION)
    return f" {' '.join(signs)} "


@cache
def _patterns(role: str) -> list[re.Pattern[str]]:
    terms = {"filler": "|".join(sorted(FILLERS))}
    patterns = []
    for kind, written, _ in resource_rows("judging/talk.tsv"):
        pattern = re.sub(r"<(\w+)>", lambda term: f"(?:{terms[term[1]]})", written)
        if kind == "term":
            name, _, terms[name] = pattern.partition("=")
        elif kind == role:
            # A pattern takes whole words: it ends before a space, or has just taken one.
            patterns.append(re.compile(f" (?:{pattern})(?:(?= )|(?<= ))"))
    return patterns
