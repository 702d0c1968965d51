"""Cutting a word at its apostrophes and hyphens: qu'a-t-il, arc-en-ciel."""

import re
from collections.abc import Iterator
from functools import lru_cache

from phonoludic.g2p.coined import pieces_of, punned_on
from phonoludic.g2p.lookup import exact, words_typed_as
from phonoludic.g2p.phrase.classes import word_class
from phonoludic.g2p.tokens import Joint, Token
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import Store
from phonoludic.resources import resource_rows
from phonoludic.text.typed import accents_agree

ELISIONS = {letters: form for letters, form, *_ in resource_rows("g2p/phrase/elisions.tsv")}
_FIRST_PART = re.compile("([^'-]*)(['-]?)(.*)")
_COMPOUNDS_KEPT = 2_000
_MOST_CLITICS = 3  # pronouns that are looked at after a hyphen: donne-le-moi


def parts(word: Token, store: Store, *, is_verbatim: bool) -> Iterator[Token]:
    """Yield a word's parts, until what is left is a word that the lexicon has whole.

    Each has a place of its own if the text has the word verbatim, rather than as a notation.
    """
    if word.form or word.text.isalpha():  # a table may give the sound of the whole: d'hab
        yield word
        return
    rest, joint, start = word.text, word.joint, word.start
    while True:
        text, separator, after = _FIRST_PART.findall(rest)[0]
        elided = ELISIONS.get(text.lower(), "") if separator == "'" else ""
        is_euphonic = joint is Joint.CLITIC and separator and text.lower() in word_class("euphonic")
        form = ELISIONS[text.lower()] if is_euphonic else elided
        is_object = is_euphonic and after.lower() not in word_class("subject")  # z-en, but t-il
        if separator and not is_object and (not elided or "-" in rest) and is_listed(rest, store):
            text, separator, form = rest, "", ""
        elif separator == "-" and not form and is_verbatim and _is_one_word(rest, store):
            text, separator = rest, ""
        elif separator == "'" and not form:  # it elides nothing, so the word is a coined one
            text, separator, after = rest.partition("-")
        span = (start, start + len(text)) if is_verbatim else (word.start, word.end)
        yield Token(text, joint, *span, form, word.from_digits)
        if not (separator and after):
            return
        joint = Joint.ELISION if separator == "'" or is_euphonic else _hyphen_before(after)
        rest, start = after, start + len(text + separator)


@lru_cache(maxsize=_COMPOUNDS_KEPT)
def _is_one_word(compound: str, store: Store) -> bool:
    """Tell whether hyphens only cut a word up (fan-tas-tique), or show a pun (Imagin-hair)."""
    pieces = pieces_of(compound)
    if pieces[-1].lower() in word_class("clitic", "pointing") or "'" in compound:
        return False
    are_words = all(words_typed_as(piece, store, Tier.COMMON) for piece in pieces)
    if are_words and len(pieces) == 2:
        return False
    whole = words_typed_as("".join(pieces), store, Tier.COMMON)
    is_pun = not store.has_word(pieces[0]) and punned_on(compound, store)
    return bool(is_pun) or any(entry.spelling.islower() for entry in whole)


def _hyphen_before(rest: str) -> Joint:
    following = re.split("['-]", rest.lower())[:_MOST_CLITICS]
    are_clitics = word_class("clitic", "elided-clitic").issuperset(following)
    return Joint.CLITIC if are_clitics else Joint.HYPHEN


@lru_cache(maxsize=_COMPOUNDS_KEPT)
def is_listed(compound: str, store: Store) -> bool:
    """Tell whether the lexicon has a compound as one word, but for accents left untyped."""
    entries = store.spelled(compound, Tier.ALL)
    return bool(exact(compound, entries)) or any(
        len(entry.spelling) == len(compound)
        and " " not in entry.spelling
        and accents_agree(compound, entry.spelling)
        for entry in entries
    )
