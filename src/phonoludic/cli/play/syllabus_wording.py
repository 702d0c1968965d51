"""What the Syllabus screen says, in English and in French."""

from phonoludic.text.language import by_language

_PAIRS = {
    "help": (
        "Make a word from a card of a face-up tile and a free card of the table, in either order, "
        "and type it. Sound decides: MÂT + ROND = marron. Empty your pile and lay your last tile "
        "to win.\n"
        "A tile that fills a corner makes a word with each card there. Say them all, with commas, "
        "and you may give a tile away.\n"
        "Enter: pass   /hint   /overrule   /words   /table   /resign   /help   /quit",
        "Formez un mot avec une carte d'une tuile retournée et une carte libre de la table, dans "
        "un sens ou dans l'autre, et tapez-le. Seul le son compte : MÂT + ROND = marron. Videz "
        "votre pile et posez votre dernière tuile pour gagner.\n"
        "Dans un coin, la tuile fait un mot avec chaque carte touchée. Dites-les tous, avec des "
        "virgules, et vous pourrez donner une tuile.\n"
        "Entrée : passer  /indice  /contester  /mots  /table  /abandonner  /aide  /q",
    ),
    "strict": (
        "Forts en thème: the cards must spell the word, and a verb must be an infinitive.",
        "Forts en thème : les cartes doivent écrire le mot, et les verbes sont à l'infinitif.",
    ),
    "several": (
        'Put your number before your word, as in "2 marron". The players: {choices}.',
        "Mettez votre numéro devant votre mot, comme dans « 2 marron ». Joueurs : {choices}.",
    ),
    "free": ("Free cards:", "Cartes libres :"),
    "corners": ("Corners:", "Coins :"),
    "part": (
        "Around the last tile (/table shows it all):",
        "Autour de la dernière tuile (/table montre tout) :",
    ),
    "turned_up": ("Turned up:", "Tuile retournée :"),
    "unused_tiles": ("Unused tiles:", "Tuiles en attente :"),
    "piles": ("Tiles left:", "Tuiles restantes :"),
    "stock": ("stock", "pioche"),
    "prompt": ("Your word (Enter to pass): ", "Votre mot (Entrée pour passer) : "),
    "timed": (
        "Your word ({seconds} s, Enter to pass): ",
        "Votre mot ({seconds} s, Entrée pour passer) : ",
    ),
    "late": ("Time is up.", "Le temps est écoulé."),
    "who": ("Who found it? ({choices}): ", "Qui l'a trouvé ? ({choices}) : "),
    "which": ("Which one? (1 to {most}): ", "Lequel ? (1 à {most}) : "),
    "may_give": ("You may give one of your tiles away.", "Vous pouvez donner une de vos tuiles."),
    "give": ("To whom? ({seats}; Enter for none): ", "À qui ? ({seats} ; Entrée : aucun) : "),
    "may_overrule": (
        "If the table disagrees, type /overrule.",
        "Si la table en juge autrement : /contester.",
    ),
    "played": ("Words played ({count}):", "Mots joués ({count}) :"),
    "no_hint": (
        "No familiar word fits. Press Enter.",
        "Aucun mot courant ne va. Appuyez sur Entrée.",
    ),
    "cards": ('Which two cards make "{word}"? ', "Quelles deux cartes font « {word} » ? "),
    "bad_cards": (
        "Those two cards can't be laid against each other.",
        "Ces deux cartes ne peuvent pas se toucher.",
    ),
    "no_ruling": ("There is no ruling to overrule.", "Il n'y a rien à contester."),
    "word": ("{name}: {cards} = {word}", "{name} : {cards} = {word}"),
    "gave": ("{name} gives a tile to {to}.", "{name} donne une tuile à {to}."),
    "unused": (
        "Nobody finds a word. The tile stays face up.",
        "Personne ne trouve. La tuile reste en attente.",
    ),
    "turned": ("{name} turns up a tile.", "{name} retourne une tuile."),
    "vetoed": (
        "The table refuses it. The tile is taken back.",
        "La table refuse. La tuile est reprise.",
    ),
    "won": ("{name} wins!", "{name} gagne !"),
    "drawn": ("Nothing more can be played: a draw.", "Plus rien à jouer : partie nulle."),
}
WORDING = by_language(_PAIRS)
