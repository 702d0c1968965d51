// Which riddles, and how long a race.

import { about } from "../api.js";
import { Button, Choice, Folded, Switch } from "../kit/controls.js";
import { inContext, plural, say } from "../language.js";
import { Fragment, h } from "../preact.js";

const LENGTHS = [10, 20, 30, 40];
export const OPTIONS = { reader: "computer", finish: 30, themes: null, difficulty: null };

/** @returns {Record<string, string>} */
function difficulties() {
  return {
    1: inContext("riddles", "Easy"),
    2: inContext("riddles", "Medium"),
    3: inContext("riddles", "Hard"),
  };
}

/** @param {Options} options */
function themesOf(options) {
  return [options.themes ?? []].flat();
}

/**
 * @param {Options} options
 * @param {string[]} themes none for all
 */
function riddleCount({ difficulty, family }, themes) {
  return about.riddles
    .filter((some) => themes.length === 0 || themes.includes(some.theme))
    .filter((some) => (!difficulty || some.difficulty === difficulty) && !(family && some.coarse))
    .reduce((total, some) => total + some.count, 0);
}

/** @param {OptionsProps} props */
export function OptionFields({ options, change }) {
  return h(
    Fragment,
    {},
    h(
      "div",
      { class: "pair" },
      h(Choice, {
        label: inContext("option", "Riddles"),
        choices: [["", say("Of any difficulty")], ...Object.entries(difficulties())],
        value: `${options.difficulty ?? ""}`,
        onChoose: (level) => change({ difficulty: Number(level) || null }),
      }),
      h(Choice, {
        label: say("Length of the track"),
        choices: LENGTHS.map((count) => [`${count}`, squares(count)]),
        value: `${options.finish}`,
        onChoose: (count) => change({ finish: Number(count) }),
      }),
    ),
    h(Themes, { options, change }),
    h(Switch, {
      label: say("Take turns to be the reader"),
      help: say("The reader sees the solution, and doesn't answer"),
      isOn: options.reader === "player",
      onSwitch: (isOn) => change({ reader: isOn ? "player" : "computer" }),
    }),
  );
}

/** @param {OptionsProps} props */
function Themes({ options, change }) {
  const themes = themesOf(options);
  const buttons = about.themes.map((theme) => {
    const isChosen = themes.includes(theme);
    const next = isChosen ? themes.filter((own) => own !== theme) : [...themes, theme];
    const onPress = () => change({ themes: next.length > 0 ? next : null });
    const count = h("small", {}, riddleCount(options, [theme]));
    return h(
      Button,
      { class: "quiet", "aria-pressed": isChosen, onPress },
      h("span", { lang: "fr" }, theme),
      count,
    );
  });
  const which =
    themes.length > 0
      ? plural("{count} theme", "{count} themes", { count: themes.length })
      : say("All themes");
  const riddles = plural("{count} riddle", "{count} riddles", {
    count: riddleCount(options, themes),
  });
  return h(Folded, { summary: `${which} · ${riddles}` }, h("div", { class: "themes" }, buttons));
}

/** @param {number} count */
function squares(count) {
  return plural("{count} square", "{count} squares", { count });
}

/** @param {Options} options */
export function chosen(options) {
  const themes = themesOf(options);
  const levels = [options.difficulty ?? []].flat().map((level) => difficulties()[level]);
  return [
    themes.length > 0 ? themes.join(", ") : say("All themes"),
    ...(levels.length > 0 ? [say("Riddles: {levels}", { levels })] : []),
    squares(options.finish ?? OPTIONS.finish),
  ];
}
