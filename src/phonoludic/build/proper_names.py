"""Merge first names, communes and proper nouns into one draft a name."""

from collections import defaultdict
from collections.abc import Container, Iterator
from typing import NamedTuple

from phonoludic.build.source_tables import SourceTables, is_acronym
from phonoludic.g2p.derivation import PLURAL
from phonoludic.lexicon.entry import Draft, Kind, Source, Tier
from phonoludic.lexicon.grammar import CONTENT_PARTS, Tag, tags_of
from phonoludic.phonology.alignment import UNEXPLAINED_COST, align_with_cost
from phonoludic.phonology.phonemes import said
from phonoludic.text.typed import accents_agree, fold

_WELL_KNOWN_RANK = 500
_IN_REAL_USE_RANK = 2_000  # given to about 500 people or more since 1900
_WELL_KNOWN_POPULATION = 20_000
_LARGE_POPULATION = 5_000
# No source counts names in text, so these estimates place them among the other words.
_COMMONEST_FIRST_NAME_USES = 50
_INHABITANTS_PER_USE = 30_000
_WELL_KNOWN_USES = 2.0


class _Claim(NamedTuple):
    tier: int
    frequency: float
    kind: Kind


def proper_names(tables: SourceTables) -> Iterator[Draft]:
    """Yield a draft for each name, as the source in which it is best known has it."""
    claims: defaultdict[str, list[_Claim]] = defaultdict(list)
    for source in (_well_known, _first_names, _communes, _grammalecte_names):
        for name, claim in source(tables):
            claims[name].append(claim)
    for name, known in claims.items():
        if not tables.is_barred(name):
            tier, frequency, kind = min(known, key=lambda claim: (claim.tier, -claim.frequency))
            if kind == Kind.PROPER:  # which says less than a first name or a place as well known
                alike = (c.kind for c in known if c.tier == tier or not frequency)
                kind = next((other for other in alike if other != Kind.PROPER), kind)
            grammar = Tag.FIRST_NAME if kind == Kind.FIRST_NAME else Tag.NAME
            uses = float(f"{frequency:.2g}")
            draft = Draft(name, *_reading(name, claims, tables), tier, kind, "", grammar, uses)
            corrected = [correction.form for correction in tables.corrections.get(name, [])]
            famous = tables.famous_names.get(name)
            written = corrected or (famous.forms if famous else [])
            yield from [draft._replace(form=f, source=Source.CORRECTION) for f in written] or [
                draft
            ]


def _reading(name: str, names: Container[str], tables: SourceTables) -> tuple[str, str]:
    """What people gave for an acronym (INSEE) or for a people (huns) beats a prediction."""
    is_a_plural = name.endswith(PLURAL) and name[:-1] in names
    twins = [name.upper(), name.lower()] if is_a_plural else [name.upper()]
    for form in () if tables.wiktionnaire_form(name) else map(tables.wiktionnaire_form, twins):
        if form and align_with_cost(name, said(form))[1] < UNEXPLAINED_COST:  # not spelled out
            return form, Source.DERIVED
    return tables.reading(name)


def _well_known(tables: SourceTables) -> Iterator[tuple[str, _Claim]]:
    for name, famous in tables.famous_names.items():
        yield name, _Claim(Tier.COMMON, _WELL_KNOWN_USES, famous.kind)


def _first_names(tables: SourceTables) -> Iterator[tuple[str, _Claim]]:
    ranks = {name: int(rank) for name, rank in tables.table("first_names")}
    checked = [name for name, tags in _capitalised(tables) if Tag.FIRST_NAME in tags]
    twins = defaultdict(list)
    for name in [*checked, *sorted(ranks, key=ranks.__getitem__)]:
        twins[fold(name)].append(name)
    is_checked = set(checked).__contains__
    for name, rank in ranks.items():
        if not is_checked(name):  # INSEE often drops accents: Emilie, Lea
            better = (twin for twin in twins[fold(name)] if len(twin) == len(name) and twin != name)
            name = next((twin for twin in better if accents_agree(name, twin)), name)
        tier = _tier(rank <= _WELL_KNOWN_RANK, rank <= _IN_REAL_USE_RANK)
        frequency = _COMMONEST_FIRST_NAME_USES / rank**0.8 if tier != Tier.ALL else 0
        yield name, _Claim(tier, frequency, Kind.FIRST_NAME)


def _communes(tables: SourceTables) -> Iterator[tuple[str, _Claim]]:
    for name, inhabitants in tables.table("communes"):
        population = int(inhabitants)
        tier = _tier(population >= _WELL_KNOWN_POPULATION, population >= _LARGE_POPULATION)
        frequency = population / _INHABITANTS_PER_USE if tier != Tier.ALL else 0
        if "(" not in name:
            yield name, _Claim(tier, frequency, Kind.PLACE)


def _grammalecte_names(tables: SourceTables) -> Iterator[tuple[str, _Claim]]:
    for name, tags in _capitalised(tables):
        # A title is no name: Mme.
        if not is_acronym(name) and not tags.isdisjoint(CONTENT_PARTS):
            kind = Kind.FIRST_NAME if Tag.FIRST_NAME in tags else Kind.PROPER
            if len(name) > 2 or kind == Kind.FIRST_NAME:
                yield name, _Claim(Tier.DICTIONARY, 0, kind)


def _capitalised(tables: SourceTables) -> Iterator[tuple[str, frozenset[str]]]:
    for name, _, analyses in tables.grammalecte:
        if name[0].isupper():
            yield name, tags_of(" ".join(analyses))


def _tier(well_known: bool, in_dictionary: bool) -> int:
    return Tier.COMMON if well_known else Tier.DICTIONARY if in_dictionary else Tier.ALL
