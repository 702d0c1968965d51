"""The usual readings of written syllables: TER as in chanter and in terminer."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from phonoludic.build.source_tables import SourceTables
from phonoludic.build.sources.syllables import DOUBLED
from phonoludic.lexicon.entry import Draft, Source
from phonoludic.lexicon.grammar import Tag
from phonoludic.phonology.comparison import comparison
from phonoludic.phonology.phonemes import has_vowel
from phonoludic.phonology.underlying import underlying

# A reading counts when a fair share of the lemmas with that syllable have it, or many do.
_FAIR_SHARE = 0.12
_MANY_LEMMAS = 40
_FEWEST_APART = 2


def syllables(tables: SourceTables) -> Iterator[Draft]:
    """Yield each written syllable's usual readings, commonest first."""
    lemmas: defaultdict[str, Counter[str]] = defaultdict(Counter)
    no_verbs: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for letters, sounds, _, in_all, without_verbs in tables.table("syllables"):
        lemmas[letters][sounds] += int(in_all)
        no_verbs[letters][sounds] += int(without_verbs)
    for letters, counts in lemmas.items():
        enough = min(_FAIR_SHARE * counts.total(), _MANY_LEMMAS)
        # Thousands of verbs would outvote torrent and parent, so other words vote apart.
        apart = no_verbs[letters]
        enough_apart = max(_FAIR_SHARE * apart.total(), _FEWEST_APART)
        drafts: dict[tuple[str, str], Draft] = {}
        for sounds, count in counts.most_common():
            if (count >= enough or apart[sounds] >= enough_apart) and has_vowel(sounds):
                form = underlying(letters, sounds.rstrip(DOUBLED))
                grammar = Tag.INNER_SYLLABLE if sounds.endswith(DOUBLED) else Tag.SYLLABLE
                draft = Draft(letters, form, Source.SYLLABLE, grammar=grammar)
                drafts.setdefault((form.translate(comparison("syllables")), grammar), draft)
        yield from drafts.values()
