"""Is this answer the expected pun, or only the phrase that it distorts?"""

from collections.abc import Iterable

from phonoludic.g2p.user_words import Lexicon
from phonoludic.judging.fit import Fitter
from phonoludic.judging.phrases import as_typed, question_marks, read_phrase, with_guesses
from phonoludic.judging.result import Judgement, Reason, Verdict, verdict_for
from phonoludic.judging.score import score
from phonoludic.judging.shorthand import written_out
from phonoludic.judging.transcript import sounds_the_same
from phonoludic.judging.verdict import Decision, against_original, without_original
from phonoludic.judging.weighing import weigh
from phonoludic.lexicon.store import as_store
from phonoludic.messages import InputError, Message, quoted
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.text.typed import checked_text, lower

# Both bound the time of a call, and are far above what a riddle needs.
MAX_PHRASE = 1_000  # characters
MAX_WORDPLAYS = 20
# Among several wordplays, one's "unclear" must not excuse the original.
_PRECEDENCE = (Verdict.CORRECT, Verdict.NO_WORDPLAY, Verdict.UNCLEAR, Verdict.WRONG)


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
    answer = checked_text(answer, Message("the answer"), MAX_PHRASE)
    original = (
        "" if original is None else checked_text(original, Message("the original"), MAX_PHRASE)
    )
    wordplays = checked_wordplays(wordplay, original)
    store, fitter = as_store(lexicon), Fitter(as_accent(accent).listener)
    riddle = [read_phrase(text, store) for text in (original, *wordplays)]
    plainly = written_out(answer, riddle, store)
    phrases = [read_phrase(plainly, store), *riddle]
    questions = question_marks(plainly, store)
    if spoken:  # sound is all that there is to go by, so the model is always worth its time
        phrases = with_guesses(phrases, store)
    typed, plain, *puns = phrases
    whole = as_typed(typed)
    judgements = []
    for text, expected in zip(wordplays, puns, strict=True):
        if not expected:
            raise InputError("the wordplay has no word: {text}", text=quoted(text))
        decision: Decision
        if not typed:
            decision = Reason.EMPTY, ""
        elif lower(answer) == lower(text):
            decision = Reason.EXACT, whole
        elif lower(answer) == lower(original) and not spoken:
            decision = Reason.ORIGINAL, ""
        elif spoken and sounds_the_same(typed, expected, fitter):
            decision = Reason.BY_EAR, whole
        else:
            pun, rival = weigh(typed, expected, plain, fitter, store, spoken=spoken)
            if rival:
                decision = against_original(pun, rival, questions, spoken=spoken)
            else:
                decision = without_original(pun, questions, spoken=spoken)
        reason, stretch = decision
        closeness = score(typed, expected, spoken=spoken)
        judgements.append(Judgement(verdict_for(reason), closeness, reason, stretch or whole))
    return min(judgements, key=lambda found: (_PRECEDENCE.index(found.verdict), -found.score))


def checked_wordplays(wordplay: str | Iterable[str], original: str) -> list[str]:
    """Return the right answers, tidied, refusing a riddle that can't be judged."""
    given = (
        list(wordplay)
        if isinstance(wordplay, Iterable) and not isinstance(wordplay, str)
        else [wordplay]
    )
    if not 1 <= len(given) <= MAX_WORDPLAYS:
        raise InputError(
            "a riddle has 1 to {most} wordplays, not {count:,}",
            most=MAX_WORDPLAYS,
            count=len(given),
        )
    texts = [checked_text(text, Message("the wordplay"), MAX_PHRASE) for text in given]
    for text in texts:
        if not text:
            raise InputError("the wordplay is empty")
        if lower(text) == lower(original):
            raise InputError("the wordplay is identical to its original: {text}", text=quoted(text))
    return texts
