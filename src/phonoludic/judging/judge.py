"""Is this answer the expected pun, or only the phrase that it distorts?"""

from collections.abc import Iterable

from rapidfuzz.distance import Indel

from phonoludic.errors import InputError
from phonoludic.g2p.user_words import Lexicon
from phonoludic.judging.fit import Fitter
from phonoludic.judging.result import Judgement, Reason, Verdict, verdict_for
from phonoludic.judging.verdict import Decision, against_original, without_original
from phonoludic.judging.words import TypedWord, as_typed, typed_words
from phonoludic.lexicon.store import as_store
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.phonology.phonemes import said
from phonoludic.text.typed import checked_text, lower, quoted

MAX_PHRASE = 1_000
MAX_WORDPLAYS = 20


def judge(
    answer: str,
    wordplay: str | Iterable[str],
    *,
    original: str | None = None,
    spoken: bool = False,
    accent: str | Accent = "standard",
    lexicon: Lexicon | None = None,
) -> Judgement:
    """Judge an answer against a wordplay, or against several that are all right.

    With `spoken`, the answer is a transcript, so only its sound counts.

    >>> judge("victor ubleau", "Victor Hublot", original="Victor Hugo").verdict.value
    'correct'
    """
    answer = checked_text(answer, "the answer", MAX_PHRASE)
    original = "" if original is None else checked_text(original, "the original", MAX_PHRASE)
    wordplays = checked_wordplays(wordplay, original)
    store, fitter = as_store(lexicon), Fitter(as_accent(accent))
    typed, plain = typed_words(answer, store), typed_words(original, store)
    judgements = []
    for text in wordplays:
        expected = typed_words(text, store)
        if not expected:
            raise InputError(f"the wordplay has no word: {quoted(text)}")
        whole = as_typed(typed)
        decision: Decision
        if not typed:
            decision = Reason.EMPTY, ""
        elif lower(answer) == lower(text):
            decision = Reason.EXACT, whole
        elif lower(answer) == lower(original) and not spoken:
            decision = Reason.ORIGINAL, ""
        elif spoken and not fitter.stretch(typed).sounds.isdisjoint(
            fitter.stretch(expected).sounds
        ):
            decision = Reason.BY_EAR, whole
        elif plain:
            decision = against_original(typed, expected, plain, fitter, spoken=spoken)
        else:
            decision = without_original(typed, expected, fitter, spoken=spoken)
        reason, stretch = decision
        judgements.append(
            Judgement(
                verdict_for(reason), _score(typed, expected, spoken), reason, stretch or whole
            )
        )
    # One wordplay's "unclear" must not excuse the original.
    order = [Verdict.CORRECT, Verdict.NO_WORDPLAY, Verdict.UNCLEAR, Verdict.WRONG]
    return min(judgements, key=lambda found: (order.index(found.verdict), -found.score))


def checked_wordplays(wordplay: str | Iterable[str], original: str) -> list[str]:
    """Return the right answers, tidied, refusing a riddle that can't be judged."""
    given = (
        list(wordplay)
        if isinstance(wordplay, Iterable) and not isinstance(wordplay, str)
        else [wordplay]
    )
    if not 1 <= len(given) <= MAX_WORDPLAYS:
        raise InputError(f"a riddle has 1 to {MAX_WORDPLAYS} wordplays, not {len(given):,}")
    texts = [checked_text(text, "the wordplay", MAX_PHRASE) for text in given]
    for text in texts:
        if not text:
            raise InputError("the wordplay is empty")
        if lower(text) == lower(original):
            raise InputError(f"the wordplay is identical to its original: {quoted(text)}")
    return texts


def _score(typed: list[TypedWord], expected: list[TypedWord], spoken: bool) -> int:
    """The mean likeness of the letters and of the sounds. Only the sounds, in a transcript."""
    letters = Indel.normalized_similarity(
        *(" ".join(word.letters for word in words) for words in (typed, expected))
    )
    sounds = Indel.normalized_similarity(
        *(
            "".join(said(word.forms[0]) if word.forms else word.letters for word in words)
            for words in (typed, expected)
        )
    )
    return round(100 * (sounds if spoken else (letters + sounds) / 2))
