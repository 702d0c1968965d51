// The frame of the app, and which page the address stands for.

import { about, call } from "./api.js";
import { button, fill, html } from "./dom.js";
import { homePage, optionsPage } from "./home.js";
import { recall, remember } from "./memory.js";
import { refereePage } from "./referee.js";
import { tablePage } from "./table.js";
import { language, say, speak } from "./language.js";
import { NAMES } from "./names.js";
import { workshopPage } from "./workshop.js";

const PAGES = { play: homePage, new: optionsPage, t: tablePage, referee: refereePage, workshop: workshopPage };
const main = document.getElementById("page");
let visit = new AbortController();

function drawRim(current) {
  const other = languages[(languages.indexOf(language) + 1) % languages.length];
  const link = (name) => html("a", { href: `#/${name}`, "aria-current": name === current && "page" }, NAMES[name]());
  const switchLanguage = () => (remember("language", other), location.reload());
  fill(
    document.getElementById("rim"),
    html("span", { class: "brand" }, html("img", { src: "app/icon.svg", alt: "" }), html("b", {}, "phonoludic")),
    html("nav", {}, ["play", "referee", "workshop"].map(link)),
    button(other.toUpperCase(), switchLanguage, { lang: other, "aria-label": new Intl.DisplayNames(other, { type: "language" }).of(other) }),
  );
}

async function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [, asked, argument] = location.hash.split("/");
  const name = Object.hasOwn(PAGES, asked) ? asked : "play";
  const section = ["new", "t"].includes(name) ? "play" : name;
  drawRim(section);
  document.title = `${NAMES[section]()} · phonoludic`;
  const page = await PAGES[name](argument ?? "", signal).catch((error) =>
    html("div", { class: "panel narrow" }, html("p", { role: "alert" }, error.message), button(say("Try again"), show)),
  );
  if (signal.aborted) return;
  fill(main, page).focus({ preventScroll: true });
  scrollTo(0, 0);
}

const { languages } = await about();
const wanted = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
speak(await call(`messages?lang=${wanted.find((one) => languages.includes(one)) ?? languages[0]}`));
addEventListener("hashchange", show);
show();
