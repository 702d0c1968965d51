"""Finding puns."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import merge
from itertools import chain
from math import exp
from typing import NamedTuple

from phonoludic.g2p.named import readings_of
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import as_store
from phonoludic.messages import InputError, Message, quoted, unknown_choice
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.phonology.comparison import loosely
from phonoludic.progress import followed
from phonoludic.results import Result
from phonoludic.text.typed import check_count, checked_text, first_of
from phonoludic.wordplay.changes import Reach, best_changes, is_whole
from phonoludic.wordplay.costs import WEIGHTS
from phonoludic.wordplay.doubts import is_doubtful
from phonoludic.wordplay.known_phrases import known_phrases
from phonoludic.wordplay.mechanism import Mechanism
from phonoludic.wordplay.original import Change, Original
from phonoludic.wordplay.spoonerisms import spoonerisms
from phonoludic.wordplay.stock import Stock, stock_for
from phonoludic.wordplay.terms import Term

MAX_PHRASE = 200
MAX_THEME = 50
_MOST_SOUNDS = 150  # digits say much in few characters
_PHRASES_TRIED = 150
_USES_OF_A_WORD = 2  # among the puns on one phrase, unless it is planted or exchanged
_HALF_SCORE, _SCORE_SPREAD = 11.0, 2.5  # the cost that scores 50, and how fast scores fall
_FIRST_LINES = 7
_MOST_DELAY = 3.5  # a doubtful pun yields to none that costs this much more
_LOWEST_ODDS = 50  # past which exp would overflow
_REACH = {
    None: Reach(),
    Mechanism.HOMOPHONE: Reach(inexact=False, recut=False),
    Mechanism.NEAR: Reach(recut=False),
    Mechanism.RECUT: Reach(whole=False),
}
_QUICK_TRIES = 400


@dataclass(frozen=True)
class Pun(Result):
    """A wordplay, the phrase that it distorts, how it does so, and a score from 0 to 100."""

    wordplay: str
    original: str
    mechanism: Mechanism
    score: int


class _Found(NamedTuple):
    """A pun that is not yet scored. Those that sound the same have the same `sounds`."""

    cost: float
    wordplay: str
    original: str
    mechanism: Mechanism
    lemmas: tuple[str, ...]  # of its new words
    sounds: str
    is_doubtful: bool


def puns(
    phrase: str | None = None,
    *,
    mechanism: str | None = None,
    theme: str | Iterable[str] = (),
    coarse: bool = False,
    limit: int = 20,
    accent: str | Accent = "standard",
    lexicon: Lexicon | None = None,
) -> tuple[Pun, ...]:
    """Return puns on a phrase, best first. With no phrase, plant a theme's words in known ones.

    >>> puns("Victor Hugo", theme=["hublot"])[0].wordplay
    'Victor Hublot'
    """
    if mechanism is not None and mechanism not in tuple(Mechanism):
        raise unknown_choice(Message("mechanism"), mechanism, Mechanism)
    check_count("limit", limit, 0)
    text = None if phrase is None else checked_text(phrase, Message("the phrase"), MAX_PHRASE)
    words = _theme_words(theme)
    if text == "" or not (text or words):
        raise InputError("give a phrase, or a theme to plant in known phrases")
    stock = stock_for(as_store(lexicon), as_accent(accent), bool(coarse))
    themes = [theme_forms(word, stock) for word in words]
    wanted = None if mechanism is None else Mechanism(mechanism)
    if text:
        found = _on_phrase(text, stock, [term for forms in themes for term in forms], wanted)
    else:
        found = iter(sorted(_on_known_phrases(stock, themes, wanted), key=lambda one: one.cost))
    return tuple(
        first_of(_varied(found, may_repeat=bool(words) or wanted is Mechanism.SPOONERISM), limit)
    )


def _theme_words(theme: str | Iterable[str]) -> list[str]:
    if not isinstance(theme, Iterable):
        raise InputError("theme must be a list of words, not {kind}", kind=type(theme).__name__)
    words = [theme] if isinstance(theme, str) else list(first_of(theme, MAX_THEME + 1))
    if len(words) > MAX_THEME:
        raise InputError("a theme has at most {most} words", most=MAX_THEME)
    return words


def theme_forms(word: str, stock: Stock) -> list[Term]:
    """Return a theme's word as it was typed, and then its other forms at a small cost."""
    readings = readings_of(word, Tier.DICTIONARY, stock.store)
    readings = [entry for entry in readings if entry.spelling == readings[0].spelling][:2]
    if not stock.allows(readings[0]):
        raise InputError("{word} is a coarse word; ask for those with coarse", word=quoted(word))
    terms = [*map(stock.term, readings)]
    for term in terms:
        term.cost = WEIGHTS["planted word"]
    for other in stock.forms_of(readings[0].lemma):
        if other.text != terms[0].text:
            other.cost = WEIGHTS["planted word"] + WEIGHTS["another form"] * (
                1 + other.factors.get("rare tense", 0)
            )
            terms.append(other)
    return terms


def _on_phrase(
    text: str, stock: Stock, theme: Sequence[Term], wanted: Mechanism | None, *, quick: bool = False
) -> Iterator[_Found]:
    original = Original(text, stock)
    if len(original.sounds) > _MOST_SOUNDS:
        raise InputError("the phrase has more than {most} sounds", most=_MOST_SOUNDS)
    sources = []
    if wanted is not Mechanism.SPOONERISM:
        reach = _REACH[wanted]
        reach = reach._replace(inexact_filling=False, tries=_QUICK_TRIES) if quick else reach
        paths = best_changes(original, stock, theme, reach)
        sources.append((cost, path, _mechanism(original, path, stock)) for cost, path in paths)
    if wanted is Mechanism.SPOONERISM or (wanted is None and not quick):
        exchanges = spoonerisms(original, stock, theme)
        sources.append((cost, path, Mechanism.SPOONERISM) for cost, path in exchanges)
    for cost, path, mechanism in merge(*sources, key=lambda one: one[0]):
        if wanted in (None, mechanism) and (wordplay := original.written(path)) != text:
            new = (term for change in path if not change.is_kept for term in change.terms)
            lemmas = tuple(term.entry.lemma.lower() for term in new if not term.is_small)
            sounds = " ".join(loosely(term.sounds) for change in path for term in change.terms)
            yield _Found(
                cost, wordplay, text, mechanism, lemmas, sounds, is_doubtful(original, path)
            )


def _on_known_phrases(
    stock: Stock, themes: list[list[Term]], wanted: Mechanism | None
) -> Iterator[_Found]:
    share = max(_PHRASES_TRIED // len(themes), _PHRASES_TRIED // 10)
    known = known_phrases(stock)
    tries = [(text, forms) for forms in themes for text in known.likeliest(forms[:4], share)]
    for text, forms in followed(tries, "phrases", len(tries)):
        yield from first_of(_on_phrase(text, stock, forms, wanted, quick=True), 1)


def _mechanism(original: Original, path: tuple[Change, ...], stock: Stock) -> Mechanism:
    changes = [change for change in path if not change.is_kept]
    if not all(is_whole(original, change) for change in changes):
        return Mechanism.RECUT
    alike = (
        len(change.terms) == 1
        and stock.accent.listener.alike(
            original.starting[change.start].term.entry, change.terms[0].entry
        )
        for change in changes
    )
    return Mechanism.HOMOPHONE if all(alike) else Mechanism.NEAR


def _varied(found: Iterator[_Found], *, may_repeat: bool) -> Iterator[Pun]:
    """Leave out a pun that only inflects a better one, or that uses its word once too often."""
    seen: set[object] = set()
    uses: Counter[str] = Counter()
    for one in found if may_repeat else _doubtful_later(found):
        keys = (one.original, one.lemmas), one.wordplay.lower()
        is_worn = not may_repeat and any(uses[lemma] >= _USES_OF_A_WORD for lemma in one.lemmas)
        if seen.isdisjoint(keys) and not is_worn:
            seen.update(keys)
            uses.update(one.lemmas)
            score = 100 / (1 + exp(min((one.cost - _HALF_SCORE) / _SCORE_SPREAD, _LOWEST_ODDS)))
            yield Pun(one.wordplay, one.original, one.mechanism, round(score))


def _doubtful_later(found: Iterator[_Found]) -> Iterator[_Found]:
    """Keep the first lines for puns that read well, each with sounds of its own."""
    heard: set[str] = set()
    waiting: list[_Found] = []
    cost = 0.0
    for one in found:
        if len(heard) == _FIRST_LINES or (waiting and one.cost > waiting[0].cost + _MOST_DELAY):
            waiting.append(one)
            break
        if one.is_doubtful or one.sounds in heard:
            waiting.append(one)
        else:
            heard.add(one.sounds)
            cost = one.cost
            yield one
    yield from (one._replace(cost=max(one.cost, cost)) for one in chain(waiting, found))
