// All that the app says, in English and in French.

import { recall } from "./memory.js";

export const language = recall("language") ?? (navigator.language.startsWith("fr") ? "fr" : "en");

const WORDING = {
  play: ["Play", "Jouer"],
  referee: ["Referee", "Arbitre"],
  workshop: ["Workshop", "Atelier"],
  other_language: ["Passer en français", "Switch to English"],
  offline: ["The server can't be reached. Nothing is lost.", "Serveur injoignable. Rien n'est perdu."],
  retry: ["Try again", "Réessayer"],

  syllabus: ["Syllabus", "Syllabus"],
  deconnaissance: ["Déconnaissance", "Déconnaissance"],
  "pitch.syllabus": [
    "Join two syllables by ear, before the others do.",
    "Assemblez deux syllabes à l'oreille, avant les autres.",
  ],
  "pitch.deconnaissance": [
    "Find the pun behind each riddle, and race to the finish.",
    "Trouvez le jeu de mots de chaque devinette, et filez vers l'arrivée.",
  ],
  "rules.syllabus": [
    "Make a word from a card of a face-up tile and a free card of the table, in either order. " +
      "Sound decides: MÂT + ROND = marron. In a corner, say a word for each edge, with commas. " +
      "Two words at once, or an unused tile, let you give a tile away. Lay your last tile to win.",
    "Formez un mot avec une carte d'une tuile retournée et une carte libre de la table, dans un " +
      "sens ou dans l'autre. Seul le son compte : MÂT + ROND = marron. Dans un coin, dites un mot " +
      "par bord, avec des virgules. Deux mots à la fois, ou une tuile en attente, permettent de " +
      "donner une tuile. Posez votre dernière tuile pour gagner.",
  ],
  "rules.deconnaissance": [
    "Answer with the pun (Victor Hublot), not the original (Victor Hugo). A right answer moves " +
      "you by the die. A red square opens the next riddle to all at once: double if you are " +
      "right, and back if you are wrong. The first to ARRIVÉE wins.",
    "Répondez par le jeu de mots (Victor Hublot), pas par l'original (Victor Hugo). Une bonne " +
      "réponse fait avancer de la valeur du dé. Une case rouge ouvre la devinette suivante à " +
      "tous : le double si c'est juste, et on recule si c'est faux. Le premier à l'ARRIVÉE gagne.",
  ],
  how_to_play: ["How to play", "Règles"],
  against_bots: ["Play against bots", "Jouer contre les robots"],
  open_table: ["Open a table", "Ouvrir une table"],
  join_table: ["Join a table", "Rejoindre une table"],
  your_tables: ["Your tables", "Vos tables"],
  code: ["Table code", "Code de la table"],
  join: ["Join", "Rejoindre"],
  name: ["Your name", "Votre nom"],
  nameless: ["Player", "Joueur"],
  bots: ["Bots", "Robots"],
  level: ["Bots' level", "Niveau des robots"],
  easy: ["Easy", "Facile"],
  normal: ["Normal", "Moyen"],
  hard: ["Hard", "Difficile"],
  accent: ["Accent", "Accent"],
  "accent.standard": ["Standard", "Standard"],
  "accent.belgium": ["Belgium", "Belgique"],
  "accent.conservative": ["Conservative", "Classique"],
  "accent.midi": ["Midi", "Midi"],
  "accent.quebec": ["Québec", "Québec"],
  "accent.swiss": ["Switzerland", "Suisse"],
  family: ["Family game: no coarse words", "En famille : pas de gros mots"],
  hints: ["Allow hints", "Autoriser les coups de pouce"],
  strict: ["Forts en thème", "Forts en thème"],
  common_words: ["Familiar words only", "Mots courants seulement"],
  player_reads: ["Take turns to be the reader", "Un lecteur à tour de rôle"],
  theme: ["Theme", "Thème"],
  difficulty: ["Difficulty", "Difficulté"],
  any: ["Any", "Au hasard"],
  length: ["Squares", "Cases"],

  invite: ["Scan this, or type the code at {address}", "Scannez, ou tapez le code sur {address}"],
  qr: ["QR code of the table's link", "QR code du lien de la table"],
  local_only: [
    "Phones can't reach this server until it is started with --host 0.0.0.0.",
    "Pour que les téléphones le joignent, lancez le serveur avec --host 0.0.0.0.",
  ],
  players: ["Players", "Joueurs"],
  start: ["Start the game", "Commencer la partie"],
  sit: ["Take a seat", "Prendre place"],
  waiting_for_host: ["The host will start the game.", "L'hôte va lancer la partie."],
  own_deal: ["The host chose the deck, the words or the seed.", "L'hôte a choisi le paquet, les mots ou la donne."],
  watching: ["You are watching.", "Vous regardez la partie."],
  you: ["you", "vous"],
  log: ["What has happened", "Fil de la partie"],
  pass: ["Pass", "Passer"],
  hint: ["Hint", "Coup de pouce"],
  no_hint: ["No hint to give.", "Pas de coup de pouce ici."],
  resign: ["Resign", "Abandonner"],
  sure: ["Leave this game for good?", "Quitter cette partie pour de bon ?"],
  again: ["Play again", "Rejouer"],
  won: ["{name} wins!", "{name} gagne !"],
  drawn: ["It is a draw.", "Partie nulle."],
  "clock.bots": ["Bots in {seconds} s", "Robots dans {seconds} s"],
  "clock.patience": ["Turn passes in {seconds} s", "Le tour passe dans {seconds} s"],
  "clock.vote": ["Vote ends in {seconds} s", "Fin du vote dans {seconds} s"],
  "motion.accept": ["{name} asks the table to accept “{text}”.", "{name} demande d'accepter « {text} »."],
  "motion.refuse": ["{name} asks the table to refuse “{text}”.", "{name} demande de refuser « {text} »."],
  agree: ["Agree", "D'accord"],
  disagree: ["Disagree", "Pas d'accord"],
  voting: ["The table is voting.", "La table vote."],

  table: [
    "The table. Drag or use the arrow keys to move it; pinch or use plus and minus to zoom.",
    "La table. Faites-la glisser ou utilisez les flèches ; pincez, ou plus et moins, pour zoomer.",
  ],
  zoom_in: ["Zoom in", "Agrandir"],
  zoom_out: ["Zoom out", "Réduire"],
  zoom_fit: ["Show the whole table", "Voir toute la table"],
  turned: ["Turned up", "Retournée"],
  unused: ["Unused", "En attente"],
  free_cards: ["Free cards", "Cartes libres"],
  corners: ["Corners", "Coins"],
  words: ["Words played", "Mots joués"],
  tiles: ["{count} tiles", "{count} tuiles"],
  your_word: ["Your word", "Votre mot"],
  lay: ["Lay", "Poser"],
  give_to: ["When I earn a gift, give to", "Si je peux donner une tuile, c'est à"],
  leader: ["The leader", "Qui est en tête"],
  nobody: ["Nobody", "Personne"],
  veto: ["Contest “{text}”", "Contester « {text} »"],
  appeal: ["Ask the table", "Demander à la table"],
  with_cards: ["With the cards", "Avec les cartes"],

  track: ["The track", "La piste"],
  square: ["square {count}", "case {count}"],
  die: ["The die shows {roll}", "Le dé fait {roll}"],
  reads: ["{name} is the reader.", "{name} lit la devinette."],
  challenge: ["DÉFI! Everyone at once.", "DÉFI ! Tous en même temps."],
  clue: ["Clue", "Indice"],
  your_answer: ["Your answer", "Votre réponse"],
  answer: ["Answer", "Répondre"],
  your_turn: ["Your turn!", "À vous !"],
  their_turn: ["Waiting for {name}.", "Au tour de {name}."],
  next: ["Next riddle", "Devinette suivante"],
  contest: ["Contest", "Contester"],
  "verdict.correct": ["Right!", "Bravo !"],
  "verdict.wrong": ["No.", "Non."],
  "verdict.unclear": ["Close: one more try.", "Presque : encore un essai."],
  "verdict.no_wordplay": ["That is the original, without the pun.", "C'est l'original, sans le jeu de mots."],
  "verdict.passed": ["passes", "passe"],

  "event.joined": ["{name} takes a seat.", "{name} prend place."],
  "event.turned": ["{name} turns up {cards}.", "{name} retourne {cards}."],
  "event.word": ["{name}: {sum} = {word}", "{name} : {sum} = {word}"],
  "event.gave": ["{name} gives a tile to {to}.", "{name} donne une tuile à {to}."],
  "event.unused": ["Nobody finds a word.", "Personne ne trouve."],
  "event.vetoed": ["The tile is taken back.", "La tuile est reprise."],
  "event.riddle": ["Riddle: {definition}", "Devinette : {definition}"],
  "event.answered": ["{name}: “{answer}”. {verdict}", "{name} : « {answer} ». {verdict}"],
  "event.clue": ["Clue: {clue}", "Indice : {clue}"],
  "event.revealed": ["Answer: {wordplay}", "Réponse : {wordplay}"],
  "event.overruled": ["The ruling on “{answer}” is reversed.", "La décision sur « {answer} » est changée."],
  "event.moved": ["{name} goes from {start} to {end}.", "{name} va de la case {start} à la case {end}."],
  "event.resigned": ["{name} resigns.", "{name} abandonne."],
  "event.timed_out": ["{name} has run out of time.", "Le temps de {name} est écoulé."],
  "event.carried": ["The table overrules the referee.", "La table déjuge l'arbitre."],
  "event.dropped": ["The referee's ruling stands.", "La décision de l'arbitre est maintenue."],

  "refused.table": ["There is no table with this code.", "Aucune table n'a ce code."],
  "refused.late": ["Too late: someone was quicker.", "Trop tard : quelqu'un a été plus rapide."],
  "refused.voting": ["The table is voting.", "La table est en train de voter."],
  "refused.started": ["The game has already started.", "La partie a déjà commencé."],
  "refused.full": ["The table is full.", "La table est complète."],
  "refused.players": ["It takes one more player, or a bot.", "Il faut un joueur de plus, ou un robot."],
  "refused.name_taken": ["Someone here has that name.", "Ce nom est déjà pris ici."],
  "refused.coarse": ["No coarse words in a family game.", "Pas de gros mots en famille."],
  "refused.table_decides": ["Only the other players can decide that.", "Seuls les autres joueurs peuvent en décider."],
  "refused.asked_already": ["You have already asked for a vote.", "Vous avez déjà demandé un vote."],
  "refused.already_passed": ["You have already passed.", "Vous avez déjà passé."],
  "refused.order": ["It is not your turn.", "Ce n'est pas votre tour."],
  "refused.rate": ["Too many requests. Wait a little.", "Trop de requêtes. Patientez un peu."],
  "refused.busy": ["The server is busy. Try again.", "Le serveur est occupé. Réessayez."],
  "refused.time": ["That takes too long. Ask for less.", "C'est trop long. Demandez moins."],

  cards: ["Do these cards make a word?", "Ces cartes font-elles un mot ?"],
  card: ["Card {count}", "Carte {count}"],
  add_card: ["One more card", "Une carte de plus"],
  also: ["Also: {text}", "Aussi : {text}"],
  rare: ["a rare word", "mot rare"],
  no_word: ["No word", "Pas de mot"],
  pun: ["Is this the pun?", "Est-ce le bon jeu de mots ?"],
  wordplay: ["Expected pun", "Jeu de mots attendu"],
  original: ["Original", "Original"],
  given: ["Answer given", "Réponse donnée"],

  transcribe: ["Transcribe", "Transcrire"],
  text: ["French text", "Texte"],
  unread: ["Left out: {text}", "Non lu : {text}"],
  find: ["Find", "Chercher"],
  subject: ["Word or phrase", "Mot ou expression"],
  rhymes: ["Rhymes", "Rimes"],
  splits: ["Charades", "Charades"],
  puns: ["Puns", "Jeux de mots"],
  nothing: ["Nothing found.", "Rien trouvé."],
  rule_file: ["Write an accent", "Écrire un accent"],
  rules: ["Rule file", "Fichier de règles"],
  line: ["Line {count}", "Ligne {count}"],
  gained: ["Now sound alike: {count}", "Paires confondues : {count}"],
  lost: ["No longer sound alike: {count}", "Paires désormais distinctes : {count}"],
};

export const hasWording = (key) => Object.hasOwn(WORDING, key);

export function say(key, values = {}) {
  const sentence = WORDING[key][Number(language === "fr")];
  // French sets some marks off by a space, at which a line must not break.
  return sentence.replace(/(«) | (?=[»:;!?])/g, "$1\u00a0").replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const accentChoices = (names) =>
  names.map((name) => [name, hasWording(`accent.${name}`) ? say(`accent.${name}`) : name]);
