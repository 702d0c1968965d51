"""What an answer shows of one phrase: the wordplay, or its original."""

from rapidfuzz.distance import Indel

from phonoludic.judging.fit import Fitter, Link
from phonoludic.judging.leniency import NEAR_WORD, OTHER, RIVAL_WORD, ROUGHLY_BY_EAR, SAME, amount
from phonoludic.judging.roles import DROPPABLE_WORDS, NUMBER_LINKS, UNITS
from phonoludic.judging.slips import Slip, slip_between
from phonoludic.judging.words import Phrase, letters_of, meaningful


class Evidence:
    """An answer aligned with a phrase, some of whose words decide."""

    def __init__(
        self, answer: Phrase, phrase: Phrase, deciding: set[int], fitter: Fitter, spoken: bool
    ) -> None:
        self.answer = answer
        self.phrase = phrase
        self.spoken = spoken
        self.deciding_words = tuple(phrase[position] for position in sorted(deciding))
        self._fitter = fitter
        self.links = fitter.fit(answer, phrase)
        due = [link for link in self.links if link.phrase]
        if len(due) > 1 and not due[0].answer and phrase[0].is_article:
            del due[0]
        self.inside = [link for link in due if not deciding.isdisjoint(link.phrase)]
        self.outside = [link for link in due if deciding.isdisjoint(link.phrase)]
        self.found = [
            link
            for link in self.inside
            if (self._is_heard(link) if spoken else link.likeness.forgiven_typed)
        ]
        self.places = {place for link in self.inside for place in link.answer}
        self.replaced = [link for link in self.inside if link.answer and link not in self.found]
        # Added words of the answer, but for lead-ins and the like.
        self.extra = [
            link.answer.start
            for link in self.links
            if not link.phrase and not answer[link.answer.start].is_filler
        ]

    @property
    def deciding_sounds(self) -> set[str]:
        """The ways of saying the deciding words."""
        return self._fitter.stretch(self.deciding_words).written_sounds

    @property
    def is_there(self) -> bool:
        """Whether every deciding word is in the answer."""
        return bool(self.found) and len(self.found) == len(self.inside)

    @property
    def has_its_words(self) -> bool:
        """Whether the answer has the letters of every word, the small ones too."""
        return all(link.likeness is SAME for link in self.inside + self.outside)

    @property
    def is_cut_alike(self) -> bool:
        """Whether the answer has the breaks of the deciding words."""
        return all(len(link.answer) == len(link.phrase) == 1 for link in self.inside)

    @property
    def is_reordered(self) -> bool:
        """Whether the answer has all the meaningful words, though not in their places."""
        wanted, typed = (
            [word.letters.removesuffix("s") for word in meaningful(words)]
            for words in (self.phrase, self.answer)
        )
        own = [letters for letters in typed if letters in wanted]
        return not self.is_there and set(own) == set(wanted) and own[: len(wanted)] != wanted

    @property
    def cost(self) -> float:
        """How far the answer is from the phrase. An opening article counts for nothing."""
        first = self.links[0]
        lone = () if first.answer and first.phrase else self.typed(first) + self.expected(first)
        return sum(link.cost for link in self.links[bool(lone and lone[0].is_article) :])

    @property
    def has_the_rest(self) -> bool:
        """Whether the other words are there too, however loosely."""
        lapses = [link for link in self.outside if not self._is_loosely_there(link)]
        allowed = max(amount("small-lapses"), len(self.phrase) // amount("words-a-lapse"))
        return len(lapses) <= allowed and all(map(self._is_slight, lapses))

    @property
    def rivals_outside(self) -> list[Link]:
        """The links where a real word stands for a meaningful one, as no slip would make it."""
        return [
            link
            for link in self.outside
            if link.likeness in (NEAR_WORD, RIVAL_WORD, OTHER)
            and meaningful(self.expected(link))
            and all(word.is_familiar for word in self.typed(link))
            and self.slip(link) is Slip.OTHER
        ]

    @property
    def span(self) -> range:
        """The places of the answer's words that are the phrase. The rest is talk."""
        tied = [link for link in self.links if link.answer and link.phrase]
        # An opening article may have been tied to a word of the talk: le film, c'est grand pneu.
        if len(tied) > 1 and self._is_stray_article(tied[0], tied[1]):
            del tied[0]
        return range(tied[0].answer.start, tied[-1].answer.stop) if tied else range(0)

    def typed(self, link: Link) -> Phrase:
        """Return a link's words in the answer."""
        return self.answer[link.answer.start : link.answer.stop]

    def expected(self, link: Link) -> Phrase:
        """Return a link's words in the phrase."""
        return self.phrase[link.phrase.start : link.phrase.stop]

    def slip(self, link: Link) -> Slip:
        """Tell how a link's letters in the answer differ from those in the phrase."""
        return slip_between(letters_of(self.typed(link)), letters_of(self.expected(link)))

    def has(self, link: Link) -> bool:
        """Tell whether the answer has a link's words of the phrase, as closely as they need."""
        return link in self.found if link in self.inside else self._is_loosely_there(link)

    def _is_heard(self, link: Link) -> bool:
        # Words of the dictionary have a known sound, so nothing rough stands for it: paume, pomme.
        if link.likeness is ROUGHLY_BY_EAR and all(
            word.entries for word in self.typed(link) + self.expected(link)
        ):
            return False
        return link.likeness.forgiven_spoken

    def _is_stray_article(self, link: Link, following: Link) -> bool:
        is_article = link.phrase == range(1) and self.phrase[0].is_article
        return is_article and (link.likeness is OTHER or link.answer.stop < following.answer.start)

    def _is_slight(self, lapse: Link) -> bool:
        """Tell whether a lost or changed word leaves the meaning as it was."""
        typed, expected = self.typed(lapse), self.expected(lapse)
        if expected[0].text in UNITS:
            before = [w for w in self.phrase[: lapse.phrase.start] if w.text not in NUMBER_LINKS]
            if before and before[-1].is_number:
                return False
        if not typed:
            return all(word.text in DROPPABLE_WORDS for word in expected)
        return all(word.is_slight for word in expected) and (
            not lapse.phrase.start or all(word.is_slight or not word.is_common for word in typed)
        )

    def _is_loosely_there(self, link: Link) -> bool:
        if link.likeness.forgiven_outside:
            return True
        if all(word.is_familiar for word in self.typed(link)):
            return False
        typed, expected = letters_of(self.typed(link)), letters_of(self.expected(link))
        return Indel.normalized_similarity(typed, expected) >= amount("close-enough")
