"""Is this answer the expected pun, or only the phrase that it distorts?"""

import re
from collections.abc import Iterable
from functools import lru_cache

from phonoludic.g2p.user_words import Lexicon
from phonoludic.judging.doubts import may_hide_another
from phonoludic.judging.evidence import Evidence
from phonoludic.judging.fit import Fitter, fitter_for
from phonoludic.judging.leniency import BY_EAR, SPELLED_ALIKE
from phonoludic.judging.originals import likely_original
from phonoludic.judging.parts import Ties, parts_of, ties_of
from phonoludic.judging.phrases import MAX_PHRASE, Script, read_script, with_guesses
from phonoludic.judging.result import Judgement, Reason, Verdict, verdict_for
from phonoludic.judging.score import score
from phonoludic.judging.transcript import sounds_the_same
from phonoludic.judging.verdict import Decision, decide
from phonoludic.judging.weighing import weigh
from phonoludic.judging.written_out import written_out
from phonoludic.lexicon.store import Store, as_store
from phonoludic.messages import InputError, Message, quoted
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.text.typed import checked_text, fold, lower, tidy

__all__ = ["MAX_PHRASE", "checked_wordplays", "judge"]

MAX_WORDPLAYS = 20  # and as many alternatives. It bounds the time of a call.
_MAX_ALTERNATIVES = 4 * MAX_PHRASE  # characters in all, for the same reason
_RIDDLES_KEPT = 256  # a riddle gets several answers in a row
_LONGEST_QUOTE = 80  # characters: a line of a terminal
# Among several wordplays, one's "unclear" must not excuse the original.
_PRECEDENCE = (Verdict.CORRECT, Verdict.NO_WORDPLAY, Verdict.UNCLEAR, Verdict.WRONG)
_BEST_FIRST = tuple(Verdict)
_IN_DOUBT = (Reason.ORIGINAL, Reason.EVEN, Reason.HOMOPHONE, Reason.DOUBTFUL)
_SAME_SOUND = (*SPELLED_ALIKE, BY_EAR)
_OPTIONAL = re.compile(r"\([^()]*\)|\[[^][]*\]")
_ANSWER, _ORIGINAL = Message("the answer"), Message("the original")
_WORDPLAY = Message("the wordplay")
_Riddle = tuple[Script, Script]  # a wordplay, and its original


def judge(
    answer: str | Iterable[str],
    wordplay: str | Iterable[str],
    *,
    original: str | None = None,
    spoken: bool = False,
    accent: str | Accent = "standard",
    lexicon: Lexicon | None = None,
) -> Judgement:
    """Judge an answer against a wordplay, or against several that are all right.

    With `spoken`, the answer is a transcript, so only its sound counts. It may be a list of a
    recogniser's alternatives, of which the best counts.

    >>> judge("victor ubleau", "Victor Hublot", original="Victor Hugo").verdict.value
    'correct'
    """
    answers = _checked_answers(answer)
    original = "" if original is None else checked_text(original, _ORIGINAL, MAX_PHRASE)
    store, fitter = as_store(lexicon), fitter_for(as_accent(accent).listener)
    wordplays = checked_wordplays(wordplay, original)
    riddles = [riddle for text in wordplays for riddle in _riddles(text, original, store)]
    best = []
    for text in answers:
        typed = read_script(text, store)
        found = [_judged(typed, riddle, fitter, store, spoken) for riddle in riddles]
        best.append(min(found, key=lambda one: (_PRECEDENCE.index(one.verdict), -one.score)))
    return min(best, key=lambda one: (_BEST_FIRST.index(one.verdict), -one.score))


def _judged(
    answer: Script, riddle: _Riddle, fitter: Fitter, store: Store, spoken: bool
) -> Judgement:
    wordplay, original = riddle
    ties: Ties = {}
    is_heard = False
    judged = deciding = set(range(len(answer.words)))
    expected, typed = wordplay.words, answer.words
    if not typed:
        reason = Reason.EMPTY
    elif lower(answer.text) == lower(wordplay.text):
        reason, ties = Reason.EXACT, {place: ((place,), True) for place in judged}
    else:
        answer = written_out(answer, [original.words, expected], store)
        typed, plain = answer.words, original.words
        if spoken:  # the model takes longer over one word than the judge over several answers
            typed, expected, plain = with_guesses([typed, expected, plain], store)
        sides = weigh(typed, expected, plain, fitter, spoken)
        pun, (reason, links) = sides[0], decide(*sides, answer, wordplay)
        if not spoken and lower(answer.text) == lower(original.text):
            reason, links = Reason.ORIGINAL, sides[1].inside if sides[1] else []
        elif not (plain or spoken or (reason is Reason.EXACT and pun.has_its_words)):
            pun, (reason, links) = _with_a_likely_original(
                pun, (reason, links), answer, wordplay, fitter, store
            )
        is_heard = pun.is_there and all(k.likeness in _SAME_SOUND for k in pun.inside)
        ties = ties_of(pun, is_in_doubt=reason in _IN_DOUBT)
        judged = set(pun.span or range(len(typed)))
        deciding = {place for link in links for place in link.answer} or set(range(len(typed)))
        is_refused = verdict_for(reason) is not Verdict.CORRECT
        if spoken and is_refused and sounds_the_same(typed, expected, fitter.listener):
            is_both = plain and sounds_the_same(typed, plain, fitter.listener)
            reason = Reason.SAME_SOUND if is_both else Reason.BY_EAR
            judged = deciding = set(range(len(typed)))
            ties = {at: (ties.get(at, (judged,))[0], True) for at in range(len(expected))}
    verdict = verdict_for(reason)
    words = tuple(typed[place] for place in sorted(judged))
    closeness = score(words, expected, spoken=spoken, is_correct=verdict is Verdict.CORRECT)
    parts, stretch = parts_of(wordplay, answer, ties), answer.quoted(deciding)[:_LONGEST_QUOTE]
    return Judgement(verdict, closeness, reason, parts, stretch, is_heard)


def _with_a_likely_original(
    pun: Evidence, first: Decision, answer: Script, wordplay: Script, fitter: Fitter, store: Store
) -> tuple[Evidence, Decision]:
    """Judge again where no original is given, but one is plain to see. It never loses the turn."""
    if known := likely_original(wordplay.words, store):
        sides = weigh(answer.words, wordplay.words, known.words, fitter, spoken=False)
        second = decide(*sides, answer, wordplay)
        if verdict_for(second[0]) is Verdict.CORRECT and not may_hide_another(sides[0]):
            return sides[0], second
        if second[0] in _IN_DOUBT and verdict_for(first[0]) is Verdict.CORRECT:
            return pun, (Reason.DOUBTFUL, first[1])
    return pun, first


@lru_cache(maxsize=_RIDDLES_KEPT)
def _riddles(wordplay: str, original: str, store: Store) -> list[_Riddle]:
    """Return a riddle, and the same without any part in brackets, unless that part is the pun."""
    riddles = [(read_script(wordplay, store), read_script(original, store))]
    if not riddles[0][0].words:
        raise InputError("the wordplay has no word: {text}", text=quoted(wordplay))
    short = [tidy(_OPTIONAL.sub("", text)) for text in (wordplay, original)]
    if short != [wordplay, original] and fold(short[0]) != fold(short[1]):
        riddles.append((read_script(short[0], store), read_script(short[1], store)))
    return [(pun, plain) for pun, plain in riddles if pun.words]


def _listed(texts: str | Iterable[str]) -> list[str]:
    is_list = not isinstance(texts, str | bytes) and isinstance(texts, Iterable)
    return list(texts) if is_list else [texts]  # type: ignore[list-item]


def _checked_answers(answer: str | Iterable[str]) -> list[str]:
    given = _listed(answer)
    if not 1 <= len(given) <= MAX_WORDPLAYS:
        raise InputError(
            "an answer has 1 to {most} alternatives, not {count:,}",
            most=MAX_WORDPLAYS,
            count=len(given),
        )
    texts = [checked_text(text, _ANSWER, MAX_PHRASE) for text in given]
    if len(texts) > 1:
        checked_text("".join(texts), _ANSWER, _MAX_ALTERNATIVES)
    return texts


def checked_wordplays(wordplay: str | Iterable[str], original: str) -> list[str]:
    """Return the right answers, tidied, refusing a riddle that can't be judged."""
    given = _listed(wordplay)
    if not 1 <= len(given) <= MAX_WORDPLAYS:
        raise InputError(
            "a riddle has 1 to {most} wordplays, not {count:,}",
            most=MAX_WORDPLAYS,
            count=len(given),
        )
    texts = [checked_text(text, _WORDPLAY, MAX_PHRASE) for text in given]
    for text in texts:
        if not text:
            raise InputError("the wordplay is empty")
        if lower(text) == lower(original):
            raise InputError("the wordplay is identical to its original: {text}", text=quoted(text))
    return texts
