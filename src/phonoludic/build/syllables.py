"""The usual readings of written syllables in each place: TER as in chanter and in terminer."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from phonoludic.build.source_tables import SourceTables
from phonoludic.build.sources.syllables import DOUBLED
from phonoludic.lexicon.entry import Draft, Source
from phonoludic.lexicon.grammar import Tag
from phonoludic.phonology.comparison import comparison
from phonoludic.phonology.phonemes import has_vowel
from phonoludic.phonology.underlying import sound_pattern, underlying
from phonoludic.resources import commented_rows

# The share of the lemmas with a syllable in some place that makes a reading usual there. At the
# start of words CHI is /ki/ in one in eight, which no player would accept.
_USUAL_SHARE = 0.3
_FEWEST = 3  # lemmas
_COMMON_SYLLABLE = 10
_Counts = defaultdict[tuple[str, str], Counter[str]]


def syllables(tables: SourceTables) -> Iterator[Draft]:
    """Yield each syllable's usual readings, commonest first. A frequency counts lemmas here."""
    lemmas: _Counts = defaultdict(Counter)
    no_verbs: _Counts = defaultdict(Counter)
    facts = commented_rows(str(tables.data / "unusual_syllables.tsv"))
    unusual = [(re.compile(letters), sound_pattern(sounds)) for letters, sounds, _ in facts]
    everywhere: Counter[str] = Counter()
    said_as: dict[tuple[str, str], str] = {}
    for letters, sounds, place, in_all, without_verbs in tables.table("syllables"):
        is_unusual = any(a.search(letters) and b.search(sounds.rstrip(DOUBLED)) for a, b in unusual)
        if has_vowel(sounds) and not is_unusual:
            reading = sounds.translate(comparison("syllables"))
            said_as.setdefault((letters, reading), sounds.rstrip(DOUBLED))
            lemmas[letters, place][reading] += int(in_all)
            no_verbs[letters, place][reading] += int(without_verbs)
            everywhere[letters] += int(in_all)
    places: defaultdict[tuple[str, str], dict[str, int]] = defaultdict(dict)
    for (letters, place), counts in lemmas.items():
        if counts.total() < _FEWEST and everywhere[letters] >= _COMMON_SYLLABLE:
            continue  # a word or two say nothing of this place
        # Thousands of verbs would outvote torrent and parent, so other words vote apart.
        apart = no_verbs[letters, place]
        enough = min(max(_USUAL_SHARE * counts.total(), _FEWEST), max(counts.values()))
        enough_apart = max(_USUAL_SHARE * apart.total(), _FEWEST)
        for reading, count in counts.items():
            if count >= enough or apart[reading] >= enough_apart:
                places[letters, reading][place] = count
    for (letters, reading), found in sorted(
        places.items(), key=lambda item: -sum(item[1].values())
    ):
        form = underlying(letters, said_as[letters, reading])
        grammar = ".".join([Tag.SYLLABLE, *sorted(found), *["doubled"] * reading.endswith(DOUBLED)])
        yield Draft(letters, form, Source.SYLLABLE, grammar=grammar, frequency=sum(found.values()))
