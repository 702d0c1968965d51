"""Deciding between the wordplay, its original and anything else."""

from rapidfuzz.distance import Indel, LCSseq

from phonoludic.g2p.tokens import Joint
from phonoludic.judging.evidence import Evidence
from phonoludic.judging.fit import Fitter, Likeness, Link, agree
from phonoludic.judging.result import Reason
from phonoludic.judging.words import TypedWord
from phonoludic.text.typed import accents_agree

Decision = tuple[Reason, str]  # with the words of the answer that decided
_EVEN = 0.015
_SAME_SOUND = 0.6  # the most that spelling alone adds to a cost
_MOST_EXTRA_WORDS = 2
_RESEMBLES = 0.6
_BY_EAR = (Likeness.BY_EAR, Likeness.ROUGHLY_BY_EAR)


def against_original(
    answer: list[TypedWord],
    wordplay: list[TypedWord],
    original: list[TypedWord],
    fitter: Fitter,
    *,
    spoken: bool,
) -> Decision:
    """Decide in the stretch where the wordplay and its original differ."""
    pun_words, plain_words = _differences(wordplay, original)
    pun = Evidence(answer, wordplay, pun_words, fitter, spoken)
    plain = Evidence(answer, original, plain_words, fitter, spoken)
    has_pun = pun.is_there
    if has_pun and plain.is_there and _apart(pun, plain):
        return Reason.BOTH, pun.quoted(pun.inside)
    if has_pun and plain.is_there and not (spoken and pun.cost <= plain.cost + _SAME_SOUND):
        lead = plain.cost - pun.cost
        if abs(lead) < _EVEN:
            lead = _written_lead(pun, plain)
        if not lead:
            return Reason.EVEN, pun.quoted(pun.inside)
        has_pun = lead > 0
        nearer = pun if has_pun else plain
        if _sounds_the_same(pun, plain) and any(
            _is_other_word(nearer, link) for link in nearer.inside
        ):
            return Reason.HOMOPHONE, pun.quoted(pun.inside)
    if has_pun:
        if not spoken and _is_mixed(pun, plain):
            return Reason.PARTIAL, pun.quoted(pun.inside)
        return _accepted(pun, [original[position] for position in plain_words])
    if plain.is_there:
        if not spoken and _is_mixed(plain, pun):
            return Reason.PARTIAL, pun.quoted(pun.found)
        if _offers_another(plain, [wordplay[position] for position in pun_words], only_rivals=True):
            return Reason.BOTH, plain.quoted(plain.inside)
        return Reason.ORIGINAL, plain.quoted(plain.inside)
    from_original = {position for link in plain.found for position in link.answer}
    strangers = [link for link in pun.replaced if not from_original.issuperset(link.answer)]
    has_some = any(not word.is_grammar for link in pun.found for word in pun.expected(link))
    if has_some and not strangers and from_original.issuperset(pun.extra):
        return Reason.PARTIAL, pun.quoted(pun.found)
    return _refused(pun, strangers or pun.replaced)


def without_original(
    answer: list[TypedWord], wordplay: list[TypedWord], fitter: Fitter, *, spoken: bool
) -> Decision:
    """Decide when any content word may be the pun."""
    content = {position for position, word in enumerate(wordplay) if not word.is_grammar}
    pun = Evidence(answer, wordplay, content or set(range(len(wordplay))), fitter, spoken)
    if pun.replaced or not pun.found or (pun.missing and pun.extra):
        return _refused(pun, pun.replaced)
    if pun.missing:
        return Reason.PARTIAL, pun.quoted(pun.found)
    if spoken:
        return _accepted(pun, [])
    if others := [link for link in pun.inside if _is_other_word(pun, link, strict=True)]:
        return Reason.HOMOPHONE, pun.quoted(others)
    # The original is often a name, or the same sounds cut into other words.
    doubtful = [
        link
        for link in pun.inside
        if link.likeness in (*_BY_EAR, Likeness.SLIP)
        and (
            len(link.answer) != len(link.phrase)
            or (link.likeness is not Likeness.BY_EAR and any(w.is_name for w in pun.typed(link)))
        )
    ]
    return (Reason.DOUBTFUL, pun.quoted(doubtful)) if doubtful else _accepted(pun, [])


def _differences(wordplay: list[TypedWord], original: list[TypedWord]) -> tuple[set[int], set[int]]:
    """Return the positions of the words that each has and the other lacks."""
    sides: tuple[set[int], set[int]] = set(), set()
    phrases = wordplay, original
    for mark in (lambda word: word.text, lambda word: (word.text, word.joint)):
        blocks = LCSseq.editops(*([mark(word) for word in phrase] for phrase in phrases))
        done = 0, 0
        for *starts, size in blocks.as_matching_blocks():
            gaps = [range(done[side], starts[side]) for side in (0, 1)]
            only_article = not done[0] + done[1] and all(
                phrases[side][position].is_article for side in (0, 1) for position in gaps[side]
            )
            if any(gaps) and not only_article:
                for side, gap in enumerate(gaps):
                    sides[side].update(gap)
            done = starts[0] + size, starts[1] + size
        if any(sides):
            break
    # Where one only adds words to the other, all the words of the shorter one decide.
    return sides[0] or set(range(len(wordplay))), sides[1] or set(range(len(original)))


def _apart(pun: Evidence, plain: Evidence) -> bool:
    """Tell whether the two are found in different words of the answer."""
    places = [
        {position for link in side.inside for position in link.answer} for side in (pun, plain)
    ]
    return places[0].isdisjoint(places[1]) and bool(pun.extra and plain.extra)


def _sounds_the_same(pun: Evidence, plain: Evidence) -> bool:
    """Tell whether the answer is by ear for both, and is cut into words like both."""
    return all(
        any(link.likeness in _BY_EAR for link in side.inside)
        and all(len(link.answer) == len(link.phrase) for link in side.inside)
        for side in (pun, plain)
    )


def _written_lead(pun: Evidence, plain: Evidence) -> int:
    """Where the letters are even, let accents and punctuation decide: above 0 for the wordplay."""

    def marks(side: Evidence) -> tuple[int, int, int]:
        pairs = [
            pair
            for link in side.inside
            for pair in zip(side.typed(link), side.expected(link), strict=False)
        ]
        return (
            sum(typed.text == expected.text for typed, expected in pairs) - len(pairs),
            sum(accents_agree(typed.text, expected.text) for typed, expected in pairs) - len(pairs),
            sum(typed.joint is expected.joint for typed, expected in pairs) - len(pairs),
        )

    ours, theirs = marks(pun), marks(plain)
    return (ours > theirs) - (ours < theirs)


def _is_other_word(side: Evidence, link: Link, *, strict: bool = False) -> bool:
    """Tell whether a link with the right sound is made of other real words: mer for mère."""
    typed, expected = side.typed(link), side.expected(link)
    if not all(word.is_familiar or (strict and word.is_name) for word in typed):
        return False
    if link.likeness is Likeness.SAME:
        return not accents_agree(typed[0].text, expected[0].text) and typed[0].lemmas.isdisjoint(
            expected[0].lemmas
        )
    if link.likeness is Likeness.RESPACED:
        return strict and all(word.joint is not Joint.HYPHEN for word in typed[1:] + expected[1:])
    return link.likeness in _BY_EAR and (
        len(typed) != len(expected)
        or not all(
            one.is_grammar or agree(one, other) for one, other in zip(typed, expected, strict=True)
        )
    )


def _is_mixed(side: Evidence, other: Evidence) -> bool:
    """Tell whether, of several puns, one that only spelling shows is spelled the other's way."""
    spelled = {link.answer for link in other.found if link.likeness is Likeness.SAME}
    return not other.is_there and any(
        link.answer in spelled and link.likeness is Likeness.BY_EAR
        for link in side.inside
        if not side.typed(link)[0].is_grammar
    )


def _offers_another(side: Evidence, rivals: list[TypedWord], *, only_rivals: bool = False) -> bool:
    """Tell whether the answer's extra words are a second guess."""
    extra = [side.answer[position].letters for position in side.extra]
    guesses = [word.letters for word in rivals if not word.is_grammar]
    if not only_rivals:
        if "ou" in extra or len(extra) > _MOST_EXTRA_WORDS:
            return True
        guesses += [word.letters for link in side.inside for word in side.expected(link)]
    return any(
        Indel.normalized_similarity(word, guess) >= _RESEMBLES
        for word in extra
        for guess in guesses
        if len(word) > 2
    )


def _accepted(pun: Evidence, rivals: list[TypedWord]) -> Decision:
    stretch = pun.quoted(pun.inside)
    if _offers_another(pun, rivals):
        return Reason.BOTH, stretch
    if not pun.has_the_rest:
        return Reason.PARTIAL, stretch
    worst = max(pun.inside, key=lambda link: link.likeness.value)
    if worst.likeness in _BY_EAR:
        return Reason.BY_EAR, pun.quoted([worst])
    if worst.likeness in (Likeness.SLIP, Likeness.AGREEMENT):
        return Reason.SLIP, pun.quoted([worst])
    return Reason.EXACT, stretch


def _refused(pun: Evidence, culprits: list[Link]) -> Decision:
    related = any(link.likeness.value <= Likeness.NEAR_WORD.value for link in pun.links)
    if culprits and related:
        return Reason.OTHER_WORD, pun.quoted(culprits)
    return Reason.UNRELATED, ""
