"""Whether a whole transcript sounds like a phrase, however it was cut into words."""

from phonoludic.judging.fit import Fitter
from phonoludic.judging.words import Phrase
from phonoludic.phonology.comparison import comparison


def sounds_the_same(transcript: Phrase, phrase: Phrase, fitter: Fitter) -> bool:
    """Tell whether two phrases are said alike."""
    if fitter.stretch(transcript).written_sounds.isdisjoint(fitter.stretch(phrase).written_sounds):
        return False
    # Said as one word, a phrase loses the contrasts of each word's last vowel: sol, saule.
    heights = comparison("qualities")
    for pair in zip(transcript, phrase, strict=False):
        ours, theirs = (fitter.stretch((word,)).written_sounds for word in pair)
        blurred = {sound.translate(heights) for sound in ours}
        if ours.isdisjoint(theirs) and any(sound.translate(heights) in blurred for sound in theirs):
            return False
    return True
