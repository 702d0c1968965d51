"""How written syllables are read inside Lexique's words: TER as in chanter and in terminer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from phonoludic.lexicon.entry import Tag
from phonoludic.phonology.alignment import UNEXPLAINED_COST, Chunk, align_with_cost
from phonoludic.phonology.phonemes import MUTE_E, SILENT, VOWELS, WEAK_SCHWA, has_vowel
from phonoludic.phonology.syllables import syllable_starts
from phonoludic.phonology.underlying import underlying

# A reading counts when a fair share of the lemmas with that syllable have it, or many do.
_FAIR_SHARE = 0.12
_MANY_LEMMAS = 40
_FEWEST_APART = 2
_DOUBLED = "+"  # ends a syllable cut inside a doubled letter: ROT in ca-rot-te
_AS_SCHWA = str.maketrans(MUTE_E + WEAK_SCHWA, "əə")
_MERGED = str.maketrans("ɛêœɑ", "eeøa", SILENT)


def rows(lexique: Iterable[Sequence[str]]) -> Iterator[tuple[str, str, str, str]]:
    """Yield letters, rank, form, and a tag for a reading that can't end a word."""
    lemmas: defaultdict[str, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    nouns: set[str] = set()
    for spelling, form, lemma, tag, *_ in lexique:
        if tag not in (Tag.CONJUGATED, Tag.INFINITIVE):
            nouns.add(lemma)
        if spelling.isalpha() and len(syllables := _written_syllables(spelling, form)) > 1:
            (letters, sounds), last = syllables[-2:]
            if last.sounds.endswith("ə") and len(syllables) > 2:  # voi-ture as well as voi-tu-re
                said = sounds[:-2] if sounds.endswith(_DOUBLED) else sounds
                syllables.append(Chunk(letters + last.letters, said + last.sounds[:-1]))
            for letters, sounds in syllables:
                lemmas[letters][sounds].add(lemma)
    for letters, by_sounds in lemmas.items():
        counts = {sounds: len(found) for sounds, found in by_sounds.items()}
        enough = min(_FAIR_SHARE * sum(counts.values()), _MANY_LEMMAS)
        # Thousands of verbs would outvote torrent and parent, so other words vote apart.
        apart = {sounds: len(found & nouns) for sounds, found in by_sounds.items()}
        enough_apart = max(_FAIR_SHARE * sum(apart.values()), _FEWEST_APART)
        forms: dict[str, str] = {}
        for sounds in sorted(counts, key=lambda sounds: (-counts[sounds], sounds)):
            if counts[sounds] >= enough or apart[sounds] >= enough_apart:
                form = underlying(letters, sounds.rstrip(_DOUBLED)) + _DOUBLED * (
                    _DOUBLED in sounds
                )
                forms.setdefault(form.translate(_MERGED), form)
        for rank, form in enumerate(forms.values()):
            if has_vowel(form):
                yield letters, str(rank), form.rstrip(_DOUBLED), Tag.INNER * form.endswith(_DOUBLED)


def _written_syllables(spelling: str, form: str) -> list[Chunk]:
    """Cut a word as schools do: a mute e counts, and a doubled letter is split (mar-ron)."""
    alignment, cost = align_with_cost(spelling, form.translate(_AS_SCHWA))
    if cost >= UNEXPLAINED_COST:
        return []
    chunks: list[Chunk] = []
    doubled = set()
    for letters, sounds in alignment:
        if letters == letters[0] * 2 and len(sounds) == 1 and sounds not in VOWELS + "j":
            doubled.add(len(chunks))
            chunks += [Chunk(letters[0], sounds)] * 2
        else:
            chunks.append(Chunk(letters, sounds))
    starts = syllable_starts("".join(chunk.sounds for chunk in chunks))
    syllables = [Chunk("", "")]
    position = 0
    for index, (letters, sounds) in enumerate(chunks):
        # A cut inside a grapheme (the x of taxi, the i of plier) moves to its end.
        if starts and position >= starts[0] and (sounds or letters == "h"):
            if index - 1 in doubled:
                syllables[-1] = syllables[-1]._replace(sounds=syllables[-1].sounds + _DOUBLED)
            syllables.append(Chunk("", ""))
            starts = [start for start in starts if start > position]
        syllables[-1] = Chunk(syllables[-1].letters + letters, syllables[-1].sounds + sounds)
        position += len(sounds)
    return [
        Chunk(letters, sounds.removesuffix("j") if letters.endswith(("i", "ï")) else sounds)
        for letters, sounds in syllables
    ]
