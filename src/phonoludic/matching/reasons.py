"""Why cards are accepted or refused."""

from enum import StrEnum

from phonoludic.messages import Message


class Reason(StrEnum):
    """The first three accept; the others refuse."""

    BY_EAR = "by_ear"
    SILENT_LETTER = "silent_letter"
    AS_SPELLED = "as_spelled"
    ALREADY_PLAYED = "already_played"
    BARRED = "barred"
    COARSE = "coarse"
    CONJUGATED = "conjugated"
    PROPER_NOUN = "proper_noun"
    SPELLED_OTHERWISE = "spelled_otherwise"
    NEEDS_SILENT_LETTER = "needs_silent_letter"
    SOUNDS_OTHERWISE = "sounds_otherwise"
    WIDER_VOCABULARY = "wider_vocabulary"
    OTHER_ORDER = "other_order"
    NOT_THAT_WORD = "not_that_word"
    UNKNOWN_WORD = "unknown_word"
    NO_CLAIM = "no_claim"
    UNREADABLE = "unreadable"
    NO_WORD = "no_word"


SENTENCES = {
    Reason.BY_EAR: Message('The cards sound like "{word}".'),
    Reason.SILENT_LETTER: Message('The cards sound like "{word}" once a silent letter is sounded.'),
    Reason.AS_SPELLED: Message('The cards spell "{word}".'),
    Reason.ALREADY_PLAYED: Message('The word "{word}" has already been played.'),
    Reason.BARRED: Message('"{word}" is barred by your word list.'),
    Reason.COARSE: Message("This is a family game, and that word is coarse."),
    Reason.CONJUGATED: Message(
        '"{word}" is a conjugated form of "{lemma}", and only infinitives count.'
    ),
    Reason.PROPER_NOUN: Message('"{word}" is a name, and these rules bar names.'),
    Reason.SPELLED_OTHERWISE: Message(
        'It sounds like "{word}", but Forts en thème counts every letter: the cards spell '
        '"{letters}".'
    ),
    Reason.NEEDS_SILENT_LETTER: Message(
        '"{word}" needs a silent letter to be sounded, and these rules keep it silent.'
    ),
    Reason.SOUNDS_OTHERWISE: Message(
        'The cards spell "{word}", but they sound like /{ipa}/, and only sound counts.'
    ),
    Reason.WIDER_VOCABULARY: Message('"{word}" is too rare for this vocabulary.'),
    Reason.OTHER_ORDER: Message('The cards make "{word}" only in the other order.'),
    Reason.NOT_THAT_WORD: Message('The cards sound like /{ipa}/, and "{word}" is /{word_ipa}/.'),
    Reason.UNKNOWN_WORD: Message("The word claimed is not in the lexicon."),
    Reason.NO_CLAIM: Message("Claim one word, with no choice or denial."),
    Reason.UNREADABLE: Message("A card can't be read as a French syllable."),
    Reason.NO_WORD: Message("No word sounds like /{ipa}/."),
}
NEAR_MISS = Message(
    'The cards sound like /{ipa}/, and "{word}" is /{word_ipa}/. Only the height of a '
    "vowel differs, so the table may allow it."
)
