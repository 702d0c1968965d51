"""What Déconnaissance says, in English and in French."""

from phonoludic.text.language import by_language

_SENTENCES = {
    "rules": (
        "Each riddle hides a well-known name or phrase, distorted by a pun: type the pun (Victor "
        "Hublot), not the original (Victor Hugo). A right answer moves you by the die. If nobody "
        "has it, even with the clue, {unsolved}. Landing on a DÉFI square (!) opens the next "
        "riddle to all at once. The first to ARRIVÉE wins.",
        "Chaque devinette cache un nom ou une expression connue, que déforme un jeu de mots : "
        "tapez le jeu de mots (Victor Hublot), pas l'original (Victor Hugo). Une bonne réponse "
        "fait avancer de la valeur du dé. Si personne ne trouve, même avec l'indice, {unsolved}. "
        "Une case DÉFI (!) ouvre la devinette suivante à tous. Le premier à l'ARRIVÉE gagne.",
    ),
    "reader_moves": ("the reader moves", "le lecteur avance"),
    "no_reader": ("nobody moves", "personne n'avance"),
    "commands": (
        "Enter: pass   /hint: first letters   /overrule   /resign   /help   /quit",
        "Entrée : passer   /indice   /contester   /abandonner   /aide   /quitter",
    ),
    "riddle_for_all": (
        "Riddle {number}. The die shows {roll}.",
        "Devinette {number}. Le dé fait {roll}.",
    ),
    "nobody_moves": ("Nobody has it, so nobody moves.", "Personne n'a trouvé : personne n'avance."),
    "rolls": ("Lowest roll reads first: {rolls}", "Le plus petit dé lit en premier : {rolls}"),
    "rolls_again": ("A tie, so again: {rolls}", "Égalité, on relance : {rolls}"),
    "riddle": (
        "Riddle {number}. {name} reads, so doesn't answer, and rolls {roll}.",
        "Devinette {number}. {name} lit, donc ne répond pas, et fait {roll} au dé.",
    ),
    "challenge": (
        "DÉFI! Open to all at once: {double} forward if right, {roll} back if wrong.",
        "DÉFI ! Tous en même temps : on avance de {double} si c'est juste, on recule de {roll} "
        "si c'est faux.",
    ),
    "theme": ("Theme: {text}", "Thème : {text}"),
    "definition": ("Definition: {text}", "Définition : {text}"),
    "clue": ("Clue: {text}", "Indice : {text}"),
    "no_hint": ("There is no hint to give.", "Il n'y a pas d'indice à donner."),
    "prompt": ("{name}, your answer> ", "{name}, votre réponse> "),
    "timed_prompt": (
        "{name} ({seconds} s before the bots)> ",
        "{name} ({seconds} s avant les bots)> ",
    ),
    "anyone": ("Anyone", "À tous"),
    "who": ("Who answered? {choices}> ", "Qui a répondu ? {choices}> "),
    "time": ("Time is up: the bots may answer.", "Temps écoulé : les bots peuvent répondre."),
    "passed": ("{name} passes.", "{name} passe."),
    "said": ('{name}: "{answer}".', "{name} : « {answer} »."),
    "correct": ("Right!", "Bravo !"),
    "wrong": ("No.", "Non."),
    "unclear": ("Close: one more try.", "Presque : encore un essai."),
    "no_wordplay": (
        "That is the original, without the pun: no more answers to this riddle.",
        "C'est l'original, sans le jeu de mots : tour perdu pour cette devinette.",
    ),
    "homophone": ("It sounds right, but isn't the word.", "Le son y est, mais pas le mot."),
    "partial": ("Give the whole phrase.", "Donnez toute la phrase."),
    "both": ("Give only one answer.", "Ne donnez qu'une réponse."),
    "denied": (
        "Say what it is, not what it isn't.",
        "Dites ce que c'est, pas ce que ce n'est pas.",
    ),
    "even": ("Spell out the pun.", "Écrivez bien le jeu de mots."),
    "doubtful": ("Spell out the pun.", "Écrivez bien le jeu de mots."),
    "wordplay": ("Answer: {text}", "Réponse : {text}"),
    "original": ("Original: {text}", "Original : {text}"),
    "author": ("Author: {text}", "Auteur : {text}"),
    "unsolved": (
        "Nobody has it, so the roll goes to the reader, {name}.",
        "Personne n'a trouvé : le dé revient au lecteur, {name}.",
    ),
    "go_on": ("Enter to go on> ", "Entrée pour continuer> "),
    "go_on_or_overrule": (
        "Enter to go on, or /overrule> ",
        "Entrée pour continuer, ou /contester> ",
    ),
    "forward": (
        "{name} moves from {start} to {end}.",
        "{name} avance de la case {start} à la case {end}.",
    ),
    "back": (
        "{name} goes back from {start} to {end}.",
        "{name} recule de la case {start} à la case {end}.",
    ),
    "stays": ("{name} stays on DÉPART.", "{name} reste au DÉPART."),
    "no_answer": (
        "This riddle has no answer to overrule.",
        "Cette devinette n'a aucune réponse à contester.",
    ),
    "accept": ('{number}. Accept "{answer}" ({name})', "{number}. Accepter « {answer} » ({name})"),
    "refuse": ('{number}. Refuse "{answer}" ({name})', "{number}. Refuser « {answer} » ({name})"),
    "which": ("Its number, or Enter to cancel> ", "Son numéro, ou Entrée pour annuler> "),
    "accepted": (
        'The judge is overruled: "{answer}" is accepted.',
        "Décision changée : « {answer} » est accepté.",
    ),
    "refused": (
        'The judge is overruled: "{answer}" is refused.',
        "Décision changée : « {answer} » est refusé.",
    ),
    "reshuffled": (
        "Every riddle has been solved, so the deck is shuffled again.",
        "Toutes les devinettes ont été trouvées : on rebat le paquet.",
    ),
    "limit": ("That was the last riddle.", "C'était la dernière devinette."),
    "won": ("{name} wins!", "{name} a gagné !"),
    "drawn": ("The game is drawn.", "Match nul."),
}
SENTENCES = by_language(_SENTENCES)
