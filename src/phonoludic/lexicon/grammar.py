"""What a word is in a sentence.

An entry's grammar is its analyses, commonest first and with spaces between them. An analysis is a
part of speech and its features, joined by dots: "noun.feminine.singular verb.conjugated.1s.3s".
`data/lexique/grammar.tsv` lists them all.
"""

from functools import cache


class Tag:
    """The parts of speech and features that code asks about. Data files may name any other."""

    NOUN = "noun"
    ADJECTIVE = "adjective"
    ADVERB = "adverb"
    INTERJECTION = "interjection"
    VERB = "verb"
    INFINITIVE = "verb.infinitive"
    CONJUGATED = "verb.conjugated"
    NAME = "name"
    FIRST_NAME = "name.first"
    # These are no words.
    ACRONYM = "acronym"
    FOREIGN = "foreign"  # met in titles and names: the, world
    GUESS = "guess"  # what the model says for a name that no source has
    SYLLABLE = "syllable"
    FIRST_SYLLABLE = "syllable.first"  # the reading is usual in this place of a word
    MIDDLE_SYLLABLE = "syllable.middle"
    LAST_SYLLABLE = "syllable.last"
    DOUBLED_SYLLABLE = "syllable.doubled"  # it ends inside a doubled letter: ROT in carotte


CONTENT_PARTS = (Tag.NOUN, Tag.ADJECTIVE, Tag.ADVERB, Tag.INTERJECTION, Tag.VERB, Tag.NAME)
PARTS_OF_SPEECH = (Tag.NOUN, Tag.VERB, Tag.ADJECTIVE, Tag.ADVERB, Tag.NAME, "other")


@cache
def tags_of(grammar: str) -> frozenset[str]:
    """Return each part of speech of a grammar, alone and with each feature: noun, noun.plural."""
    tags = set()
    for analysis in grammar.split():
        part, *features = analysis.split(".")
        tags |= {part, *(f"{part}.{feature}" for feature in features)}
    return frozenset(tags)


def main_part(grammar: str) -> str:
    """Return the part of speech of the commonest analysis, or "" if there is none."""
    return grammar.partition(" ")[0].partition(".")[0]


@cache
def part_of_speech_of(grammar: str) -> str:
    """Return the part of speech that callers see: one of PARTS_OF_SPEECH."""
    part = main_part(grammar)
    return part if part in PARTS_OF_SPEECH else "other"


def is_feminine(grammar: str) -> bool:
    """Tell whether a word is only feminine as a noun, or as an adjective if it is mostly that."""
    parts = (analysis.partition(".")[0] for analysis in grammar.split())
    part = next((one for one in parts if one in (Tag.NOUN, Tag.ADJECTIVE)), "")
    tags = tags_of(grammar)
    return f"{part}.feminine" in tags and f"{part}.masculine" not in tags
