// The track, which winds from DÉPART to ARRIVÉE, and the pawns on it.

import { Pawn } from "../kit/pieces.js";
import { say } from "../language.js";
import { h } from "../preact.js";

const COLUMNS = 9;

/** @typedef {{row: number, column: number, width: number, exit: string}} Square */

/**
 * Where each square lies. The two ends are twice as wide, for their names and for six pawns.
 * @param {number} finish
 * @returns {Square[]}
 */
function layOut(finish) {
  let cell = 0;
  return Array.from({ length: finish + 1 }, (_, number) => {
    const [row, along] = [Math.floor(cell / COLUMNS), cell % COLUMNS];
    // The square before ARRIVÉE takes the end of a row that is too short for it.
    const isWide =
      number === 0 || number === finish || (number === finish - 1 && along === COLUMNS - 2);
    const width = isWide ? 2 : 1;
    const goesLeft = row % 2 === 1;
    cell += width;
    const onward = goesLeft ? "left" : "right";
    const exit = cell % COLUMNS === 0 ? "down" : onward;
    return { row, column: goesLeft ? COLUMNS - along - width : along, width, exit };
  });
}

/**
 * Where the pawns stand. The one that a closed riddle moves is shown there already.
 * @param {DeconnaissanceView} view
 */
export function positionsIn({ positions, advance }) {
  return positions.map((square, player) => (player === advance?.player ? advance.end : square));
}

/** @param {{view: DeconnaissanceView}} props */
export function Track({ view }) {
  const { finish, challenges, resigned } = view;
  const squares = layOut(finish);
  const rows = squares[finish].row + 1;
  const positions = positionsIn(view);
  const playing = [...positions.keys()].filter((player) => !resigned.includes(player));

  const square = (
    /** @type {Square} */ { row, column, width, exit },
    /** @type {number} */ number,
  ) => {
    const end = { 0: "DÉPART", [finish]: "ARRIVÉE" }[number];
    const challenge = challenges.includes(number) && "DÉFI";
    const kind = end ? "end" : challenge ? "red" : "";
    const isTaken = playing.some((player) => positions[player] === number);
    const style = { gridArea: `${row + 1} / ${column + 1} / auto / span ${width}` };
    return h(
      "div",
      { class: `square ${kind}`, "data-exit": number < finish && exit, style },
      h("span", { class: isTaken && "taken" }, end || challenge || number),
    );
  };
  const pawn = (/** @type {number} */ player) => {
    const { row, column, width } = squares[positions[player]];
    const here = playing.filter((other) => positions[other] === positions[player]);
    const along = (here.indexOf(player) + 1) / (here.length + 1);
    const style = {
      left: `${(100 * (column + width * along)) / COLUMNS}%`,
      top: `${(100 * (row + 1)) / rows}%`,
    };
    return h(Pawn, { player, style, key: player });
  };
  const style = { "--columns": COLUMNS, "--rows": rows };
  const label = say("The track, of {count} squares", { count: finish });
  return h(
    "div",
    { class: "cloth", style },
    h(
      "div",
      { class: "track", role: "img", "aria-label": label },
      squares.map(square),
      playing.map(pawn),
    ),
  );
}
