"""Finding puns."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import merge, nsmallest
from itertools import chain

from phonoludic.counts import check_count, first_of
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.store import as_store
from phonoludic.messages import InputError, Message, unknown_choice
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.progress import followed
from phonoludic.results import Result
from phonoludic.text.typed import checked_text
from phonoludic.wordplay.changes import Reach, best_changes, offers
from phonoludic.wordplay.costs import WEIGHTS
from phonoludic.wordplay.known_phrases import known_phrases
from phonoludic.wordplay.mechanism import Mechanism
from phonoludic.wordplay.original import Original, Path
from phonoludic.wordplay.planting import theme_forms, theme_words, topic_forms
from phonoludic.wordplay.portmanteaus import Portmanteau
from phonoludic.wordplay.ranking import Found, in_order
from phonoludic.wordplay.spoonerisms import spoonerisms
from phonoludic.wordplay.stock import Stock, stock_for
from phonoludic.wordplay.terms import Term

MAX_PHRASE = 200
_MOST_SOUNDS = 150  # digits say much in few characters
_FIRST_LINES = 10
_FIRST_LINES_WITH_A_THEME = 4  # a word fits a phrase in few ways: more sound ones would be padded
_PHRASES_TRIED = 150
_FOR_A_PHRASE, _FOR_ANY = 700, 250  # words of a topic: few of them will fit one given phrase
_PHRASES_FOR_A_WORD = 6  # of a topic
_PUNS_READ = 4  # on a known phrase, in search of a sound one
_REACH = {
    None: Reach(portmanteaus=True, spoonerisms=True),
    Mechanism.HOMOPHONE: Reach(inexact=False, recut=False),
    Mechanism.NEAR: Reach(recut=False),
    Mechanism.RECUT: Reach(whole=False),
    Mechanism.PORTMANTEAU: Reach(words=False, portmanteaus=True),
    Mechanism.SPOONERISM: Reach(words=False, spoonerisms=True),
}
_QUICK_TRIES = 400
_TOPIC_SLACK = 0.4  # nobody asked for these very words, so they must sound nearer than a theme's
_PER_DISTANCE = 4.0  # about what a unit of it costs a pun


@dataclass(frozen=True)
class Pun(Result):
    """A wordplay, the phrase that it distorts, how it does so, and a score from 0 to 100."""

    wordplay: str
    original: str
    mechanism: Mechanism
    score: int


def puns(
    phrase: str | None = None,
    *,
    mechanism: str | None = None,
    theme: str | Iterable[str] = (),
    topic: str | None = None,
    coarse: bool = False,
    family: bool = False,
    limit: int = 20,
    accent: str | Accent = "standard",
    lexicon: Lexicon | None = None,
) -> tuple[Pun, ...]:
    """Return puns on a phrase, best first. With no phrase, plant words in known ones.

    >>> puns("Victor Hugo", theme=["hublot"])[0].wordplay
    'Victor Hublot'
    """
    if mechanism is not None and mechanism not in tuple(Mechanism):
        raise unknown_choice(Message("mechanism"), mechanism, Mechanism)
    check_count("limit", limit, 0)
    text = None if phrase is None else checked_text(phrase, Message("the phrase"), MAX_PHRASE)
    words = theme_words(theme)
    if text == "" or not (text or words or topic is not None):
        raise InputError("give a phrase, or a theme or a topic to plant in known phrases")
    stock = stock_for(as_store(lexicon), as_accent(accent), bool(coarse) and not family)
    themes = [forms for word in words if (forms := theme_forms(word, stock, family=family))]
    related = (
        [] if topic is None else topic_forms(topic, stock, _FOR_A_PHRASE if text else _FOR_ANY)
    )
    planted = [*chain(*themes, *related)]
    wanted = None if mechanism is None else Mechanism(mechanism)
    if (words or topic is not None) and not planted:
        return ()
    if text:
        reach = _REACH[wanted]
        if not themes and related:
            reach = reach._replace(slack=_TOPIC_SLACK, inexact_filling=False)
        found = puns_on(text, stock, planted, wanted, reach)
    else:
        found = _on_known_phrases(stock, themes, related, wanted)
    if family:  # the phrase itself may have a coarse word
        found = (o for o in found if all(stock.allows(t.entry) for c in o.path for t in c.terms))
    ordered = in_order(found, _FIRST_LINES_WITH_A_THEME if text and themes else _FIRST_LINES)
    return tuple(
        Pun(one.wordplay, one.original.text, one.mechanism, score)
        for score, one in first_of(ordered, limit)
    )


def puns_on(
    text: str, stock: Stock, theme: Sequence[Term], wanted: Mechanism | None, reach: Reach
) -> Iterator[Found]:
    """Yield the puns on one phrase, by the cost of their changes."""
    original = Original(text, stock)
    if len(original.sounds) > _MOST_SOUNDS:
        raise InputError("the phrase has more than {most} sounds", most=_MOST_SOUNDS)
    paths = best_changes(original, offers(original, stock, theme, reach), reach.tries)
    sources = [((cost, path, _mechanism(original, path, stock)) for cost, path in paths)]
    if reach.spoonerisms:
        exchanges = spoonerisms(original, stock, theme, is_thorough=not reach.words)
        sources.append((cost, path, Mechanism.SPOONERISM) for cost, path in exchanges)
    for cost, path, mechanism in merge(*sources, key=lambda one: one[0]):
        if wanted in (None, mechanism):
            yield Found(cost, original, path, mechanism)


def _on_known_phrases(
    stock: Stock, themes: list[list[Term]], related: list[list[Term]], wanted: Mechanism | None
) -> Iterator[Found]:
    """Return one pun for each phrase. Each word of a theme has its share, and a topic's compete."""
    known = known_phrases(stock)

    def faint(text: str) -> float:
        return WEIGHTS["faint original"] * known.faintness(text)

    share = max(_PHRASES_TRIED // max(len(themes), 1), _PHRASES_TRIED // 10)
    tries = [(text, forms) for forms in themes for _, text in known.likeliest(forms[:4])[:share]]
    rivals = [
        (_PER_DISTANCE * apart + forms[0].cost + faint(text), text, forms)
        for forms in related
        for apart, text in known.likeliest(forms[:1], is_quick=True)[:_PHRASES_FOR_A_WORD]
    ]
    tries += [one[1:] for one in nsmallest(_PHRASES_TRIED, rivals, key=lambda one: one[0])]
    reach = _REACH[wanted]._replace(
        inexact_filling=False, tries=_QUICK_TRIES, spoonerisms=wanted is Mechanism.SPOONERISM
    )
    found: list[Found] = []
    for text, forms in followed(tries, "phrases", len(tries)):
        best = first_of(puns_on(text, stock, forms, wanted, reach), _PUNS_READ)
        if first := next(best, None):
            one = next((own for own in chain([first], best) if own.is_sound), first)
            one.factors["faint original"] = known.faintness(text)
            found.append(one)
    return iter(sorted(found, key=lambda one: one.cost))


def _mechanism(original: Original, path: Path, stock: Stock) -> Mechanism:
    changes = [change for change in path if not change.is_kept]
    if any(isinstance(change.terms[0], Portmanteau) for change in changes):
        return Mechanism.PORTMANTEAU
    if not all(change.is_twin or original.is_whole(change) for change in changes):
        return Mechanism.RECUT
    alike = (
        len(change.terms) == 1
        and stock.accent.listener.alike(
            original.starting[change.start].term.entry, change.terms[0].entry
        )
        for change in changes
    )
    return Mechanism.HOMOPHONE if all(alike) else Mechanism.NEAR
