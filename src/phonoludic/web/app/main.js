// Starting the app, and which page an address stands for.

import { loadAbout } from "./api.js";
import { CharadePage } from "./charade/page.js";
import { loadLanguage } from "./frame.js";
import { HomePage } from "./home/home.js";
import { NewTablePage, SoloPage } from "./home/opening.js";
import { ignoreSecondTaps } from "./kit/taps.js";
import { h, render } from "./preact.js";
import { RefereePage } from "./referee/page.js";
import { TablePage } from "./table/page.js";
import { WorkshopPage } from "./workshop/page.js";

const RETRY_MS = 2000;
/** @type {Record<string, Component<{argument: string}>>} by the NAME of `#/NAME/ARGUMENT` */
const PAGES = {
  solo: SoloPage,
  new: NewTablePage,
  t: TablePage,
  charade: CharadePage,
  referee: RefereePage,
  workshop: WorkshopPage,
};
const root = /** @type {HTMLElement} */ (document.getElementById("app"));

function draw() {
  const [, name, argument = ""] = location.hash.split("/");
  const Page = Object.hasOwn(PAGES, name) ? PAGES[name] : HomePage;
  render(h(Page, { argument, key: location.hash }), root);
}

// On an iPhone the keyboard covers the page instead of shortening it, so a game is told what shows.
function measureScreen() {
  if (visualViewport?.scale !== 1) return;
  root.style.setProperty("--visible-height", `${visualViewport.height}px`);
  root.style.setProperty("--visible-top", `${visualViewport.offsetTop}px`);
}

async function start() {
  try {
    await loadAbout();
    await loadLanguage();
  } catch (error) {
    render(
      h("p", { class: "notice no", role: "alert" }, /** @type {Error} */ (error).message),
      root,
    );
    setTimeout(start, RETRY_MS);
    return;
  }
  addEventListener("hashchange", draw);
  addEventListener("spoken", draw);
  draw();
}

visualViewport?.addEventListener("resize", measureScreen);
visualViewport?.addEventListener("scroll", measureScreen);
ignoreSecondTaps();
start();
