// Déconnaissance: the track with its pawns, the riddle's card, the die and the answers.

import { button, field, form, html, redraw, textBox } from "./dom.js";
import { die, pawn, seatList } from "./pieces.js";
import { inContext, say } from "./language.js";
import { VERDICTS } from "./names.js";

const SQUARES_A_ROW = 8;

function track({ finish, challenges, positions, resigned }) {
  return [...Array(finish + 1).keys()].map((number) => {
    const [row, along] = [Math.floor(number / SQUARES_A_ROW), number % SQUARES_A_ROW];
    const [kind, label] =
      number === 0 ? ["end", "DÉPART"] : number === finish ? ["end", "ARRIVÉE"] : challenges.includes(number) ? ["red", "DÉFI"] : ["", number];
    const here = [...positions.keys()].filter((player) => positions[player] === number && !resigned.includes(player));
    const way = number === finish ? "" : along === SQUARES_A_ROW - 1 ? "down" : row % 2 ? "left" : "right";
    const square = html("div", { class: `square ${kind} ${way}` }, html("small", {}, label), html("div", {}, here.map(pawn)));
    square.style.gridArea = `${row + 1} / ${row % 2 ? SQUARES_A_ROW - along : along + 1}`; // the track winds
    return square;
  });
}

function riddle({ view, names }) {
  const { solution } = view;
  return [
    html("div", { class: view.challenge ? "heading red" : "heading" }, html("h2", { lang: "fr" }, view.theme), die(view.roll)),
    view.challenge && html("p", { class: "verdict no" }, say("DÉFI! Everyone at once.")),
    view.reader !== null && html("p", { class: "faint" }, say("{name} is the reader.", { name: names[view.reader] })),
    html("p", { class: "definition", lang: "fr" }, view.definition),
    view.clue && html("p", { class: "clue" }, html("b", {}, inContext("app", "Clue")), " ", html("span", { lang: "fr" }, view.clue)),
    solution &&
      html("p", { class: "solution", lang: "fr" }, html("b", {}, solution.wordplay), html("small", {}, solution.original)),
  ];
}

export function deconnaissance({ seat, attempt, notice, buttons, clock }) {
  const [people, card, answers] = [html("div", { class: "people" }), html("div"), html("ul", { class: "answers" })];
  const squares = html("div", { class: "track", role: "img", "aria-label": say("The track") });
  const turn = html("p", { class: "turn", role: "status" });
  const text = textBox({ required: true, maxlength: 200, enterkeyhint: "go" });
  const submit = html("button", { class: "main" }, inContext("app", "Answer"));
  const next = button(say("Next riddle"), () => attempt(() => seat.move("advance")), { class: "main" });
  const answer = async () => (await seat.move("answer", { text: text.value }), (text.value = ""));
  const speaking = form(
    () => attempt(answer),
    {},
    html("div", { class: "entry" }, field(say("Your answer"), text), submit),
    html("div", { class: "row" }, buttons.pass, buttons.hint, clock),
  );
  let number;

  function said({ turn, player, text, verdict }, table, isPlaying) {
    const contest = () => attempt(() => seat.move("overrule", { turn }, "motions"));
    const mayContest = isPlaying && verdict !== "passed" && (player !== table.player || table.people > 1);
    const words = [html("b", {}, table.names[player]), " ", text && html("q", { lang: "fr" }, text), " ", VERDICTS[verdict]()];
    const label = { class: "small", "aria-label": say("Contest “{text}”", { text }) };
    return html("li", { class: verdict }, html("span", {}, words), mayContest && button(inContext("app", "Contest"), contest, label));
  }

  function update(table, isPlaying) {
    const { view, names, player } = table;
    const isAwaited = view.waiting.includes(player);
    const hadFocus = [speaking, next].some((part) => part.contains(document.activeElement));
    if (number !== view.number) text.value = "";
    number = view.number;
    redraw(people, [view.positions, view.waiting, view.resigned], () =>
      seatList(table, (one) => say("square {count}", { count: view.positions[one] })),
    );
    redraw(squares, [view.positions, view.resigned], () => track(view));
    redraw(card, [view.number, view.clue, view.solution], () => riddle(table));
    redraw(answers, [view.answers, isPlaying], () => view.answers.map((one) => said(one, table, isPlaying)));
    const awaited = view.waiting.map((one) => names[one]).join(", ");
    redraw(turn, [awaited, view.closed], () => {
      if (table.over || (view.closed && isAwaited)) return null;
      return isAwaited ? say("Your turn!") : say("Waiting for {name}.", { name: awaited });
    });
    speaking.hidden = !isPlaying || view.closed || view.reader === player;
    submit.disabled = !isAwaited;
    next.hidden = !(view.closed && isAwaited);
    if (hadFocus) (speaking.hidden ? next : text).focus({ preventScroll: true });
  }
  const desk = html("section", { class: "panel desk" }, card, answers, turn, notice, speaking, next);
  return { parts: [people, html("div", { class: "cloth" }, squares), desk], update };
}
