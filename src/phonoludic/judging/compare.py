"""Do two texts sound the same, how far apart are they, and do they rhyme?"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein, Postfix

from phonoludic.g2p.lattice import read
from phonoludic.g2p.lookup import words_named_by
from phonoludic.g2p.named import readings_of
from phonoludic.g2p.phrase.homographs import choose
from phonoludic.g2p.phrase.liaison import LEVELS, liaisons
from phonoludic.g2p.phrase.passage import Passage
from phonoludic.g2p.tokens import Joint
from phonoludic.g2p.user_words import Lexicon
from phonoludic.judging.echoes import Echo, best_echoes, whole_echoes
from phonoludic.judging.phrases import MAX_PHRASE
from phonoludic.judging.sayings import End, Saying, Sayings, sayings_of
from phonoludic.lexicon.entry import Draft, Entry, Source, Tier, finished
from phonoludic.lexicon.grammar import Tag
from phonoludic.lexicon.store import Store, as_store
from phonoludic.messages import InputError, Message, plural, quoted
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.phonology.distance import distance
from phonoludic.phonology.phonemes import EVERY_VOWEL, in_ipa, notation, said
from phonoludic.phonology.typed_ipa import is_ipa, typed_form
from phonoludic.results import Result
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_text, lower

_MOST_WORDS = MAX_PHRASE // 2  # only numerals make more, and the time grows as the square


@dataclass(frozen=True)
class Link(Result):
    """Words of the first text, and those that stand for them in the second. One may be empty."""

    first: str
    second: str
    first_ipa: str
    second_ipa: str
    same: bool


@dataclass(frozen=True)
class Comparison(Result):
    """True when two texts sound the same. `distance` is 0 to 1, and `rhyme` counts sounds."""

    same: bool
    distance: float
    rhyme: int
    links: tuple[Link, ...]

    def __bool__(self) -> bool:
        return self.same

    def explain(self, language: str = "en") -> str:
        """Say how the texts compare, in a language such as "en" or "fr"."""
        sentence = Message("They sound different, and don't rhyme.")
        if self.same:
            sentence = Message("They sound the same.")
        elif self.rhyme:
            sentence = plural(
                "They sound different, but rhyme on {count} sound.",
                "They sound different, but rhyme on {count} sounds.",
                count=self.rhyme,
            )
        return sentence.explain(language)


class _Text(NamedTuple):
    """A text, and for each word that is said, where it is written and how it may be heard."""

    text: str
    spans: list[tuple[int, int]]
    sayings: Sayings

    def written(self, start: int, count: int) -> str:
        """Return some words as they were typed."""
        spans = self.spans[start : start + count]
        return self.text[spans[0][0] : spans[-1][1]] if spans else ""


def compare(
    first: str, second: str, *, accent: str | Accent = "standard", lexicon: Lexicon | None = None
) -> Comparison:
    """Compare two words, phrases or IPA texts by ear, with any permitted liaison or schwa.

    >>> compare("Gall, amant de la reine", "galamment de l'arène").same
    True
    """
    heard, store = as_accent(accent), as_store(lexicon)
    one = _text(checked_text(first, Message("the first text"), MAX_PHRASE), heard, store)
    other = _text(checked_text(second, Message("the second text"), MAX_PHRASE), heard, store)
    whole = whole_echoes(one.sayings, other.sayings)
    runs = list(_runs(whole or best_echoes(one.sayings, other.sayings), one, other))
    links = []
    for (start, words), same in runs:
        ours, theirs = one.written(start[0], len(words[0])), other.written(start[1], len(words[1]))
        links.append(Link(ours, theirs, *_transcribed(words, heard, same), same))
    apart = 0.0 if whole else _distance(one.sayings, other.sayings)
    return Comparison(bool(whole), apart, _rhyme(runs, one, other, heard), tuple(links))


def _transcribed(sides: Iterable[Sequence[Saying]], accent: Accent, same: bool) -> tuple[str, str]:
    """Return both sides as the accent says them. What parts them may be unsaid: mɛʁ, mɛʁ<e>."""
    entries = [[word.entry for word in side] for side in sides]
    ours, theirs = (" ".join(map(in_ipa, accent.speaker.say(side))) for side in entries)
    if ours == theirs and not same:
        ours, theirs = (" ".join(notation(one.form) for one in side) for side in entries)
    return ours, theirs


def _text(text: str, accent: Accent, store: Store) -> _Text:
    spans, readings = [(0, len(text))], [_as_one_word(text, store)]
    if not readings[0]:
        tokens, options, unread = read(text, store)
        if not tokens or any(char.isalnum() for part in unread for char in part):
            raise InputError(
                "{text} can't be read as French", text=quoted(" ".join(unread) or text)
            )
        if len(tokens) > _MOST_WORDS:
            raise InputError("a text to compare has at most {most} words", most=_MOST_WORDS)
        elided = [token.joint is Joint.ELISION for token in tokens[1:]] + [False]
        spans = [(t.start, t.end + mark) for t, mark in zip(tokens, elided, strict=True)]
        readings = _in_context(Passage(text, tokens, options, store))
    return _Text(text, spans, sayings_of(readings, accent.listener))


def _as_one_word(text: str, store: Store) -> list[Entry]:
    """Return the readings that `homophones` gives a word or some IPA, and none for other text."""
    if is_ipa(text) and text[0] == "/" == text[-1] and text.count("/") == 2:
        if len(text) <= MAX_WORD_LENGTH:
            return readings_of(text, Tier.DICTIONARY, store)
        return [finished(Draft(text, typed_form(text), Source.USER))]
    named = [] if " " in text else words_named_by(text, store, Tier.DICTIONARY)
    return [entry for entry in named if text.isalpha() or lower(entry.spelling) == lower(text)]


def _in_context(passage: Passage) -> list[list[Entry]]:
    """Return each word's readings, the likeliest first, with the liaisons that grammar permits."""
    dict(choose(passage))
    links = {link.at: link for link in liaisons(passage, LEVELS["all"], every=True)}
    words = []
    for at, best in enumerate(passage.entries):
        own, link = [best, *passage.readings[at]], links.get(at)
        if link and link.form:
            linked = [best._replace(form=form) for form in (link.form, *best.liaison_forms)]
            others = [entry for entry in own if said(entry.form) != said(best.form)]
            own = linked + others if link.status == "obligatory" else own + linked
        if any(entry.takes_liaison for entry in passage.entries[at + 1 : at + 2]):
            # Any verb may link, in verse even over a comma, and a pun may hide it from the tagger.
            verbs = [entry for entry in passage.readings[at] if Tag.CONJUGATED in entry.tags]
            own += [verb._replace(form=form) for verb in verbs for form in verb.liaison_forms]
        words.append(own)
    return words


def _runs(echoes: list[Echo], one: _Text, other: _Text) -> Iterator[tuple[Echo, bool]]:
    """Yield the echoes, and between them the words that differ, said in their usual way."""
    row = column = 0
    for echo in [*echoes, Echo((len(one.spans), len(other.spans)), ((), ()))]:
        if echo.start != (row, column):
            ours = tuple(word[0] for word in one.sayings[row : echo.start[0]])
            theirs = tuple(word[0] for word in other.sayings[column : echo.start[1]])
            yield Echo((row, column), (ours, theirs)), False
        if echo.said[0]:
            yield echo, True
        row, column = echo.start[0] + len(echo.said[0]), echo.start[1] + len(echo.said[1])


def _distance(first: Sayings, second: Sayings) -> float:
    """Say each word in the way that is nearest to the other text, and measure what is left."""
    texts = sorted([first, second])  # so that their order changes nothing
    paths = [[word[0].sounds for word in text] for text in texts]
    for side in (0, 1, 0):
        path, target = paths[side], "".join(paths[1 - side])
        for at, word in enumerate(texts[side]):
            before, after = "".join(path[:at]), "".join(path[at + 1 :])
            options = [saying.sounds for saying in word if saying.end is End.ALONE]
            path[at] = min(options, key=lambda s: Levenshtein.distance(before + s + after, target))
    ours, theirs = map("".join, paths)
    share = distance(ours, theirs) / max(len(ours), len(theirs))
    return min(max(round(share, 3), 0.001), 1.0)


def _rhyme(runs: list[tuple[Echo, bool]], one: _Text, other: _Text, accent: Accent) -> int:
    """Count the final sounds shared, if they take in the last vowel. Any last reading may do."""
    endings = []
    for side, text in enumerate((one, other)):
        before = [word.entry for run, _ in runs for word in run.said[side]][:-1]
        start = "".join(accent.merging_speaker.say(before))
        lasts = accent.merging_speaker.say([word.entry for word in text.sayings[-1]])
        endings.append([start + last for last in lasts])
    shared = (a[len(a) - Postfix.similarity(a, b) :] for a in endings[0] for b in endings[1])
    return max((len(end) for end in shared if not set(end).isdisjoint(EVERY_VOWEL)), default=0)
