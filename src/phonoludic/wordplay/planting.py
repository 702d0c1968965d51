"""The words to plant in a pun: those of a theme, and those that a topic brings to mind."""

import re
from collections.abc import Iterable
from functools import cache

from phonoludic.counts import first_of
from phonoludic.g2p.named import readings_of
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.grammar import Tag
from phonoludic.messages import InputError, Message, quoted
from phonoludic.resources import resource_rows
from phonoludic.text.typed import checked_text, lower
from phonoludic.wordplay.meaning import meanings
from phonoludic.wordplay.stock import Stock
from phonoludic.wordplay.terms import Term, is_small

MAX_THEME = 50
MAX_TOPIC = 100
_LESS_SURE = 0.42  # the cosine that a word counts for at most, beside those of the table
_ON_TOPIC = 0.6  # the cosine past which a word is no more on topic
_FAULTS_ON_TOPIC = ("unfamiliar", "scrap", "name", "verb", "inflected")  # being dull is none
_WORD = re.compile(r"\w+(?:-\w+)*")


def theme_words(theme: str | Iterable[str]) -> list[str]:
    """Return a theme as a list."""
    if not isinstance(theme, Iterable):
        raise InputError("theme must be a list of words, not {kind}", kind=type(theme).__name__)
    words = [theme] if isinstance(theme, str) else list(first_of(theme, MAX_THEME + 1))
    if len(words) > MAX_THEME:
        raise InputError("a theme has at most {most} words", most=MAX_THEME)
    return words


def theme_forms(word: str, stock: Stock, *, family: bool = False) -> list[Term]:
    """Return a theme's word as it was typed, and then its other forms at a small cost."""
    readings = readings_of(word, Tier.DICTIONARY, stock.store)
    readings = [entry for entry in readings if entry.spelling == readings[0].spelling][:2]
    if not stock.allows(readings[0]):
        if family:
            return []
        raise InputError("{word} is a coarse word; ask for those with coarse", word=quoted(word))
    terms = [*map(stock.term, readings)]
    for term in terms:
        term.weigh({"planted word": 1})
    for other in stock.forms_of(readings[0].lemma):
        if other.text != terms[0].text:
            other.weigh({"planted word": 1, "another form": 1 + other.factors.get("rare tense", 0)})
            terms.append(other)
    return terms


def topic_forms(topic: str, stock: Stock, count: int) -> list[list[Term]]:
    """Return the forms of each word that is related to a topic. The furthest cost most."""
    text = checked_text(topic, Message("the topic"), MAX_TOPIC)
    lemmas = [lemma for word in _WORD.findall(text) if (lemma := _lemma(word, stock))]
    if not lemmas:
        raise InputError(
            "the meaning of {topic} is unknown; try a commoner word, or give a theme",
            topic=quoted(text),
        )
    listed = [word for lemma in lemmas for word in (lemma, *_listed_words().get(lemma, ()))]
    related = meanings().nearest(lemmas, listed, count)
    if len(listed) > len(lemmas):  # the vectors' words are less sure than the table's
        related = {lemma: min(closeness, _LESS_SURE) for lemma, closeness in related.items()}
    found = []
    for lemma, closeness in (related | dict.fromkeys(listed, _ON_TOPIC)).items():
        forms = [form for form in stock.forms_of(lemma) if _is_plain(form)]
        forms = [form for form in forms if form.part == Tag.NOUN] or forms  # un menu, not menue
        for form in forms:
            own = {name: form.factors.get(name, 0) for name in _FAULTS_ON_TOPIC}
            form.weigh(own | {"planted word": 1, "off topic": max(0, 1 - closeness / _ON_TOPIC)})
        if forms:
            found.append(sorted(forms, key=lambda form: form.cost))
    return found


def _is_plain(form: Term) -> bool:
    return not (form.is_small or form.factors.get("rare tense"))


@cache
def _listed_words() -> dict[str, list[str]]:
    listed: dict[str, list[str]] = {}
    for names, words in resource_rows("wordplay/topics.tsv"):
        for name in names.split():
            listed.setdefault(name, []).extend(words.split())
    return listed


def _lemma(word: str, stock: Stock) -> str:
    """Return the lemma that a word of a topic stands for, or nothing for la, de and the like."""
    if word in _listed_words():
        return word
    entries = stock.store.spelled(word, Tier.DICTIONARY)
    entries.sort(key=lambda e: (lower(e.spelling) != lower(word), -e.frequency))
    if not entries or is_small(entries[0]) or len(word) < 2:
        return ""
    nouns_first = sorted(
        entries, key=lambda e: lower(e.spelling) != lower(word) or Tag.NOUN not in e.tags
    )
    return next((entry.lemma for entry in nouns_first if entry.lemma in meanings()), "")
