// One browser's link to a table. The server holds the game, so nothing here can be lost.

import { call } from "../api.js";
import { say } from "../language.js";
import { forgetSeat, keepSeat, seats } from "../memory.js";

const RECONNECT_MS = 1500;
// A phone's connection can die without a word, and the server takes a long silence for absence.
const SILENCE_MS = 10_000;

/** @template {View} [GameView=View] */
export class Seat {
  /** @type {Table<GameView>} Unset until the first look. */
  table = /** @type {any} */ (undefined);
  /** @type {Refusal | null} Why the last look failed. */
  trouble = null;
  /** Whether this browser had a seat here, and has lost it. */
  isUnseated = false;
  /** When `table` came, by `performance.now()`. */
  seenAt = 0;
  /** @type {TableEvent[]} Each at its number, less one. */
  #events = [];
  /** @type {EventSource | undefined} */
  #stream;
  #onChange = () => {};
  #isFollowing = false;
  #isStale = false;
  /** @type {Promise<void> | null} */
  #looking = null;

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.path = `tables/${encodeURIComponent(code)}`;
  }

  /** Those that led to `table`, and no later ones. */
  get events() {
    return this.#events.slice(0, this.table.last_event).filter(Boolean);
  }

  /** How many rematches there have been. What was typed or hinted in one game ends with it. */
  get rematches() {
    return this.events.filter(({ event }) => event === "rematch").length;
  }

  get isGone() {
    return this.trouble?.status === 404;
  }

  /**
   * Keep `table` up to date, until the function returned is called.
   * @param {() => void} onChange
   */
  follow(onChange) {
    this.#onChange = onChange;
    this.#isFollowing = true;
    const listening = new AbortController();
    addEventListener("online", () => this.#listen(), listening);
    document.addEventListener("visibilitychange", () => this.#listen(), listening);
    const check = setInterval(() => this.#catchUp(), SILENCE_MS);
    this.#listen();
    return () => {
      this.#isFollowing = false;
      listening.abort();
      clearInterval(check);
      this.#stream?.close();
    };
  }

  /**
   * @param {string} route what follows the table's own path
   * @param {{method?: string, body?: object}} [request]
   */
  call(route, request) {
    return call(this.path + route, { ...request, token: seats()[this.code]?.token });
  }

  /** @param {string} name */
  async join(name) {
    const { token } = await this.call("/seats", { body: { name } });
    keepSeat(this.code, { token, game: this.table.game });
    this.isUnseated = false;
    await this.refresh();
  }

  /**
   * A move names the moment that it answers, so that a late one is refused and not misapplied.
   * @param {string} route
   * @param {object} body
   */
  async send(route, body = {}) {
    this.#take(await this.call(`/${route}?moment=${this.table.moment}`, { body }));
  }

  /** Look again. Events come in bursts, and one look after the last of them is enough. */
  refresh() {
    this.#isStale = true;
    this.#looking ??= this.#lookWhileStale();
    return this.#looking;
  }

  async #lookWhileStale() {
    while (this.#isStale) {
      this.#isStale = false;
      await this.call("").then(
        (table) => this.#take(table),
        (refusal) => this.#fail(refusal),
      );
    }
    this.#looking = null;
  }

  // A browser has six connections to a server for all its tabs, so a hidden one gives its own back.
  #listen() {
    this.#stream?.close();
    if (!this.#isFollowing || document.hidden || this.isGone) return;
    const stream = new EventSource(`api/${this.path}/events?after=${this.#events.length}`);
    this.#stream = stream;
    stream.onmessage = ({ data, lastEventId }) => {
      this.#events[Number(lastEventId) - 1] = { ...JSON.parse(data), number: Number(lastEventId) };
      this.refresh();
    };
    stream.onerror = () => {
      stream.close();
      this.refresh();
      setTimeout(() => this.#stream === stream && this.#listen(), RECONNECT_MS);
    };
    this.refresh();
  }

  async #catchUp() {
    if (document.hidden || this.isGone) return;
    await this.refresh();
    if (this.table?.last_event > this.#events.length) this.#listen();
  }

  /** @param {Table<GameView>} table */
  #take(table) {
    if (table.last_event < this.table?.last_event) return; // overtaken by a later reply
    // The server names its bots in English.
    const names = table.names.map((name, player) =>
      player < table.people ? name : say("Bot {number}", { number: name.replace(/\D/g, "") }),
    );
    this.table = { ...table, names };
    this.trouble = null;
    this.seenAt = performance.now();
    this.#onChange();
  }

  /** @param {Refusal} refusal */
  #fail(refusal) {
    if (refusal.reason === "table") forgetSeat(this.code);
    if (refusal.reason === "token" && seats()[this.code]) {
      forgetSeat(this.code);
      this.isUnseated = true;
      this.#isStale = true; // look again, as a spectator
    } else {
      this.trouble = refusal;
      this.#onChange();
    }
  }
}
