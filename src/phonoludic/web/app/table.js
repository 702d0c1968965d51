// The page of a table, with all that both games share: the clock, votes, the log and the ending.

import { about, call } from "./api.js";
import { deconnaissance } from "./deconnaissance.js";
import { button, fill, html, redraw } from "./dom.js";
import { lobby } from "./lobby.js";
import { Seat } from "./seat.js";
import { syllabus } from "./syllabus.js";
import { inContext, language, say } from "./language.js";
import { CLOCKS, EVENTS, MOTIONS, NAMES, RULES, VERDICTS } from "./names.js";

const SECONDS_SHOWN = 60;
const READING_MS = 2000; // "too late" comes just before the next tile, which must not wipe it

function sentenceFor(event, names) {
  const kind = event.event === "decided" ? (event.carried ? "carried" : "dropped") : event.event;
  if (kind === "ended") return endingFor(event.winner, names);
  if (!EVENTS[kind]) return null;
  const people = { name: names[event.player], to: names[event.to] };
  const cards = { cards: event.cards?.join(", "), sum: event.cards?.join(" + ") };
  return EVENTS[kind]({ ...event, ...people, ...cards, verdict: VERDICTS[event.verdict]?.() });
}

const endingFor = (winner, names) => (winner === null ? say("It is a draw.") : say("{name} wins!", { name: names[winner] }));

function ballot({ seat, attempt }, clock) {
  const { motion, view, names, player } = seat.table;
  const { move } = motion;
  const said = view.answers?.[move.turn];
  const refuses = move.move === "veto" || said?.verdict === "correct";
  const text = said?.text ?? (move.words ?? view.vetoable).join(", ");
  const edges = motion.edges?.map((edge) => edge.join(" + ")).join(", ");
  const hasVote = motion.voters.includes(player) && ![...motion.yes, ...motion.no].includes(player);
  const vote = (key, agrees) => button(NAMES[key](), () => attempt(() => seat.send("votes", { agrees })), { class: agrees && "main" });
  return html(
    "div",
    { class: "panel ballot" },
    html("p", {}, MOTIONS[refuses ? "refuse" : "accept"]({ name: names[move.player], text }), edges && ` (${edges})`),
    hasVote ? html("div", { class: "row" }, vote("agree", true), vote("disagree", false)) : html("p", {}, say("The table is voting.")),
    clock,
  );
}

function game(shared) {
  const { seat, attempt, notice } = shared;
  const [banner, leaving] = [html("div", { class: "banner", "aria-live": "assertive" }), html("div")];
  const log = html("ol", { class: "log", role: "log", tabindex: 0, "aria-label": say("What has happened") });
  const [clock, voteClock] = [0, 1].map(() => html("span", { class: "clock", role: "timer", "aria-live": "off" }));
  const hint = async () => {
    const { text } = await call(`${seat.path}/hint?lang=${language}`, { token: seat.token });
    fill(notice, text ?? say("No hint to give.")).className = "notice";
  };
  // The button is about to be disabled, which would drop a keyboard's focus.
  const pass = (click) => {
    if (click.detail === 0) click.target.form.querySelector("input").focus();
    attempt(() => seat.move("pass"));
  };
  const buttons = {
    pass: button(inContext("app", "Pass"), pass),
    hint: seat.table.options.hints && button(inContext("app", "Hint"), () => attempt(hint)),
  };
  const own = { syllabus, deconnaissance }[seat.table.game]({ ...shared, buttons, clock });
  const rules = html("details", {}, html("summary", {}, say("How to play")), html("p", {}, RULES[seat.table.game]()));
  const side = html("section", { class: "panel notes" }, own.notes, html("h2", {}, say("What has happened")), log, rules, leaving);
  const element = html("div", { class: `game ${seat.table.game}` }, banner, own.parts, side);
  let logged = 0;

  function tick() {
    const { clock: due } = seat.table;
    const seconds = due && Math.max(0, Math.ceil(due.seconds - (performance.now() - seat.seenAt) / 1000));
    const isShown = due && CLOCKS[due.kind] && (due.kind === "bots" || seconds <= SECONDS_SHOWN);
    clock.textContent = voteClock.textContent = isShown ? CLOCKS[due.kind]({ seconds }) : "";
  }
  const ticking = setInterval(tick, 500);
  seat.signal.addEventListener("abort", () => clearInterval(ticking));

  function update(table) {
    const { view, names, player, motion, over } = table;
    const isPlaying = player !== null && !view.resigned.includes(player) && !over;
    const ending = () =>
      html("div", { class: "panel ending" }, html("h2", {}, endingFor(view.winner, names)), html("a", { class: "button", href: "#/play" }, say("Play again")));
    redraw(banner, [motion, over], () => (motion ? ballot(shared, voteClock) : over && ending()));
    const resign = () => confirm(say("Leave this game for good?")) && attempt(() => seat.move("resign"));
    redraw(leaving, [isPlaying, over], () => (isPlaying ? button(inContext("app", "Resign"), resign) : !over && html("p", {}, say("You are watching."))));
    buttons.pass.disabled = Boolean(motion) || !view.waiting.includes(player);
    for (const event of seat.events.slice(logged)) {
      const sentence = event && sentenceFor(event, names);
      if (sentence) log.append(html("li", {}, sentence));
    }
    if (logged < seat.events.length) log.scrollTop = log.scrollHeight;
    logged = seat.events.length;
    own.update(table, isPlaying);
    tick();
  }
  return { element, update };
}

export async function tablePage(code, signal) {
  const seat = new Seat(code.toUpperCase(), signal);
  const [{ address }] = await Promise.all([about(), seat.look()]);
  const notice = html("div", { class: "notice", role: "status" });
  const [trouble, stage] = [html("p", { class: "notice no trouble", role: "alert" }), html("div")];
  let screen, hasStarted, moment, isSending;
  let refusedAt = -Infinity;

  // Do something on the server, and say why if it is refused. A double tap sends it once.
  async function attempt(action, offer = () => null) {
    if (isSending) return;
    isSending = true;
    fill(notice);
    await action().catch((error) => {
      fill(notice, html("p", {}, error.message), offer(error)).className = "notice no";
      refusedAt = performance.now();
    });
    isSending = false;
  }

  function update() {
    const { table } = seat;
    redraw(trouble, seat.problem, () => seat.problem);
    if (moment !== table.moment && performance.now() - refusedAt > READING_MS) fill(notice);
    moment = table.moment;
    if (hasStarted !== Boolean(table.view)) {
      hasStarted = Boolean(table.view);
      screen = (hasStarted ? game : lobby)({ seat, attempt, notice }, address);
      fill(stage, screen.element);
    }
    screen.update(table);
  }
  seat.addEventListener("change", update);
  seat.follow();
  update();
  return [html("h1", { class: "unseen" }, `${NAMES[seat.table.game]()} · ${seat.code}`), trouble, stage];
}
