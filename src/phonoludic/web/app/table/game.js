// A game in play. It fills the screen and never scrolls, so that nothing is out of sight.

import { LanguageChoice, Main } from "../frame.js";
import { Button } from "../kit/controls.js";
import { Dialog } from "../kit/dialog.js";
import { Icon } from "../kit/icons.js";
import { inContext, say } from "../language.js";
import { h, useState } from "../preact.js";
import { Clock } from "./clock.js";
import { Asking, closing, resigning } from "./leaving.js";
import { useMoves } from "./moves.js";
import { Announcer, Log } from "./news.js";
import { ChosenOptions } from "./options.js";
import { HOST, isPlaying, Players } from "./players.js";
import { RuleList } from "./rules.js";
import { storyOf } from "./story.js";

/** @param {{seat: Seat, game: Game}} props */
export function GameScreen({ seat, game }) {
  const { table } = seat;
  const moves = useMoves(seat, game.subject);
  const story = storyOf(seat, game);
  return h(
    Main,
    { title: `${game.title} · ${seat.code}`, class: "screen" },
    h(
      "div",
      { class: `game ${game.name}` },
      h(Bar, { seat, game, moves, story }),
      h(Players, { table, game }),
      h(game.Play, { seat, moves, story }),
      h(
        "section",
        { class: "panel aside" },
        h("h2", {}, say("What has happened")),
        h(Log, { story }),
      ),
    ),
    h(Announcer, { story, table }),
  );
}

/** @param {PlayProps & {game: Game}} props */
function Bar({ seat, game, moves, story }) {
  const { table } = seat;
  const { options } = table;
  const [sheet, setSheet] = useState("");
  const onClose = () => setSheet("");
  const menu = inContext("a game's", "Menu");
  const leave = {
    ...moves,
    run: (/** @type {() => Promise<unknown>} */ act) => moves.run(act).then(onClose),
  };
  return h(
    "div",
    { class: "rim" },
    h(
      "a",
      { class: "button bare", href: "#/play", "aria-label": say("Back to the games") },
      h(Icon, { name: "home" }),
    ),
    h("p", {}, h("b", {}, game.title), h("small", {}, game.mode(options))),
    h(Button, { class: "bare", onPress: () => setSheet("rules") }, inContext("of a game", "Rules")),
    h(
      Button,
      { class: "bare", onPress: () => setSheet("menu"), "aria-label": menu },
      h(Icon, { name: "menu" }),
    ),
    sheet === "rules" &&
      h(
        Dialog,
        { title: say("How to play"), onClose },
        table.clock && h("p", { class: "prompt" }, say("The game goes on."), h(Clock, { seat })),
        h(game.Lesson, { options }),
        h("h3", {}, say("All the rules")),
        h(RuleList, { game, options }),
      ),
    sheet === "menu" &&
      h(
        Dialog,
        { title: say("Table {code}", { code: seat.code }), onClose },
        h(ChosenOptions, { game, options }),
        isPlaying(table) && game.Preferences && h(game.Preferences, { seat }),
        h("h3", {}, say("What has happened")),
        h(Log, { story }),
        h(
          "div",
          { class: "row" },
          isPlaying(table) && !table.over && h(Asking, { ...resigning(seat), moves: leave }),
          table.player === HOST && h(Asking, { ...closing(seat), moves: leave }),
          h(LanguageChoice, {}),
        ),
      ),
  );
}
