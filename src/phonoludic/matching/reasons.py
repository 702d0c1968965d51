"""Why cards are accepted or refused, in English and in French."""

from enum import StrEnum


class Reason(StrEnum):
    """The first three accept; the others refuse."""

    BY_EAR = "by_ear"
    SILENT_LETTER = "silent_letter"
    AS_SPELLED = "as_spelled"
    ALREADY_PLAYED = "already_played"
    CONJUGATED = "conjugated"
    PROPER_NOUN = "proper_noun"
    SPELLED_OTHERWISE = "spelled_otherwise"
    NEEDS_SILENT_LETTER = "needs_silent_letter"
    SOUNDS_OTHERWISE = "sounds_otherwise"
    WIDER_VOCABULARY = "wider_vocabulary"
    OTHER_ORDER = "other_order"
    NOT_THAT_WORD = "not_that_word"
    UNKNOWN_WORD = "unknown_word"
    UNREADABLE = "unreadable"
    NO_WORD = "no_word"


SENTENCES = {
    Reason.BY_EAR: {
        "en": 'The cards sound like "{word}".',
        "fr": "Les cartes se prononcent comme « {word} ».",
    },
    Reason.SILENT_LETTER: {
        "en": 'The cards sound like "{word}" once a silent letter is sounded.',
        "fr": "Les cartes se prononcent comme « {word} » si l'on fait sonner une lettre muette.",
    },
    Reason.AS_SPELLED: {
        "en": 'The cards spell "{word}".',
        "fr": "Les cartes écrivent « {word} ».",
    },
    Reason.ALREADY_PLAYED: {
        "en": 'The word "{word}" has already been played.',
        "fr": "Le mot « {word} » a déjà été joué.",
    },
    Reason.CONJUGATED: {
        "en": '"{word}" is a conjugated form of "{lemma}", and only infinitives count.',
        "fr": "« {word} » est une forme de « {lemma} », et seuls les infinitifs comptent.",
    },
    Reason.PROPER_NOUN: {
        "en": '"{word}" is a name, and these rules bar names.',
        "fr": "« {word} » est un nom propre, et ces règles les interdisent.",
    },
    Reason.SPELLED_OTHERWISE: {
        "en": 'It sounds like "{word}", but Forts en thème counts every letter: '
        'the cards spell "{letters}".',
        "fr": "On entend « {word} », mais en Forts en thème chaque lettre compte : "
        "les cartes écrivent « {letters} ».",
    },
    Reason.NEEDS_SILENT_LETTER: {
        "en": '"{word}" needs a silent letter to be sounded, and these rules keep it silent.',
        "fr": "Pour « {word} », il faut dire une lettre muette, ce que ces règles refusent.",
    },
    Reason.SOUNDS_OTHERWISE: {
        "en": 'The cards spell "{word}", but they sound like /{ipa}/, and only sound counts.',
        "fr": "Les cartes écrivent « {word} », mais se prononcent /{ipa}/, et seul le son compte.",
    },
    Reason.WIDER_VOCABULARY: {
        "en": '"{word}" is only in a wider vocabulary.',
        "fr": "« {word} » ne figure que dans un vocabulaire plus large.",
    },
    Reason.OTHER_ORDER: {
        "en": 'The cards make "{word}" only in the other order.',
        "fr": "Les cartes ne font « {word} » que dans l'autre sens.",
    },
    Reason.NOT_THAT_WORD: {
        "en": 'The cards sound like /{ipa}/, and "{word}" is /{word_ipa}/.',
        "fr": "Les cartes se prononcent /{ipa}/, et « {word} » se prononce /{word_ipa}/.",
    },
    Reason.UNKNOWN_WORD: {
        "en": "The word claimed is not in the lexicon.",
        "fr": "Le mot annoncé n'est pas dans le lexique.",
    },
    Reason.UNREADABLE: {
        "en": "A card can't be read as a French syllable.",
        "fr": "Une carte ne se lit pas comme une syllabe française.",
    },
    Reason.NO_WORD: {
        "en": "No word sounds like /{ipa}/.",
        "fr": "Aucun mot ne se prononce /{ipa}/.",
    },
}
NEAR_MISS = {
    "en": 'The cards sound like /{ipa}/, and "{word}" is /{word_ipa}/. Only the height of a vowel '
    "differs, so the table may allow it.",
    "fr": "Les cartes se prononcent /{ipa}/, et « {word} » se prononce /{word_ipa}/. Seule "
    "l'ouverture d'une voyelle diffère : la table peut l'accepter.",
}
