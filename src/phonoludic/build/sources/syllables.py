"""How often each written syllable has each reading inside Lexique's words, and in which place."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from phonoludic.build.transcriptions import underlying_graphemes
from phonoludic.phonology.alignment import Grapheme, is_known
from phonoludic.phonology.phonemes import MUTE_E, SILENT, VOWELS, WEAK_SCHWA
from phonoludic.phonology.syllables import syllable_starts

DOUBLED = "+"  # ends a syllable cut inside a doubled letter: ROT in ca-rot-te
FIRST, MIDDLE, LAST = "first", "middle", "last"
_AS_SAID = str.maketrans(MUTE_E + WEAK_SCHWA, "əə", SILENT)
_VERBS = ("VER", "AUX")


def rows(lexique: Iterable[Sequence[str]]) -> Iterator[tuple[str, ...]]:
    """Yield letters, sounds, place, the lemmas that have them so, and those that are no verbs."""
    lemmas: defaultdict[tuple[str, str, str], set[str]] = defaultdict(set)
    no_verbs: defaultdict[tuple[str, str, str], set[str]] = defaultdict(set)
    for spelling, transcription, alignment, lemma, labels, *_ in lexique:
        graphemes = underlying_graphemes(spelling, transcription, alignment)
        if not spelling.isalpha() or len(syllables := _written_syllables(graphemes)) < 2:
            continue
        places = [FIRST, *[MIDDLE] * (len(syllables) - 2), LAST]
        (letters, sounds), last = syllables[-2:]
        if last.sounds.endswith("ə") and len(syllables) > 2:  # voi-ture as well as voi-tu-re
            said = sounds[:-2] if sounds.endswith(DOUBLED) else sounds
            syllables.append(Grapheme(letters + last.letters, said + last.sounds[:-1]))
            places.append(LAST)
        for (letters, sounds), place in zip(syllables, places, strict=True):
            lemmas[letters, sounds, place].add(lemma)
            if not labels.startswith(_VERBS):
                no_verbs[letters, sounds, place].add(lemma)
    for reading, found in lemmas.items():
        yield *reading, str(len(found)), str(len(no_verbs[reading]))


def _written_syllables(graphemes: list[Grapheme]) -> list[Grapheme]:
    """Cut a word as schools do: a mute e counts, and a doubled letter is split (mar-ron)."""
    alignment = [Grapheme(letters, symbols.translate(_AS_SAID)) for letters, symbols in graphemes]
    if not all(map(is_known, alignment)):
        return []
    chunks: list[Grapheme] = []
    doubled = set()
    for letters, sounds in alignment:
        if letters == letters[0] * 2 and len(sounds) == 1 and sounds not in VOWELS + "j":
            doubled.add(len(chunks))
            chunks += [Grapheme(letters[0], sounds)] * 2
        else:
            chunks.append(Grapheme(letters, sounds))
    starts = syllable_starts("".join(chunk.sounds for chunk in chunks))
    syllables = [Grapheme("", "")]
    position = 0
    for index, (letters, sounds) in enumerate(chunks):
        # A cut inside a grapheme (the x of taxi, the i of plier) moves to its end.
        if starts and position >= starts[0] and (sounds or letters == "h"):
            if index - 1 in doubled:
                syllables[-1] = syllables[-1]._replace(sounds=syllables[-1].sounds + DOUBLED)
            syllables.append(Grapheme("", ""))
            starts = [start for start in starts if start > position]
        syllables[-1] = Grapheme(syllables[-1].letters + letters, syllables[-1].sounds + sounds)
        position += len(sounds)
    return [
        Grapheme(letters, sounds.removesuffix("j") if letters.endswith(("i", "ï")) else sounds)
        for letters, sounds in syllables
    ]
