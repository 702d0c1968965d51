// One browser's link to a table. The server holds the game, so nothing here can be lost.

import { call } from "./api.js";
import { keepSeat, seats } from "./memory.js";

const RECONNECT_MS = 1500;
const SILENCE_MS = 20_000; // a phone's connection can die without a word

export class Seat extends EventTarget {
  constructor(code, signal) {
    super();
    Object.assign(this, { code, signal, events: [], path: `tables/${encodeURIComponent(code)}` });
  }

  get token() {
    return seats()[this.code]?.token;
  }

  async look() {
    try {
      this.#take(await call(this.path, { token: this.token }));
    } catch (error) {
      if ([401, 404].includes(error.status)) keepSeat(this.code, null);
      if (error.status !== 401) throw error;
      await this.look();
    }
  }

  async join(name) {
    const { token } = await call(`${this.path}/seats`, { body: { name } });
    keepSeat(this.code, { token, game: this.table.game });
    await this.look();
  }

  // A move names the moment that it answers, so that a late one is refused and not misapplied.
  async send(route, body) {
    this.#take(await call(`${this.path}/${route}?moment=${this.table.moment}`, { body, token: this.token }));
  }

  move(move, details = {}, route = "moves") {
    return this.send(route, { move, player: this.table.player, ...details });
  }

  follow() {
    const check = setInterval(() => this.#catchUp(), SILENCE_MS);
    for (const [target, name] of [[window, "online"], [document, "visibilitychange"]]) {
      target.addEventListener(name, () => this.#catchUp(), { signal: this.signal });
    }
    this.signal.addEventListener("abort", () => (clearInterval(check), this.stream?.close()));
    this.#listen();
  }

  #listen() {
    this.stream?.close();
    if (this.signal.aborted) return;
    const stream = (this.stream = new EventSource(`api/${this.path}/events?after=${this.events.length}`));
    stream.onopen = () => this.#refresh();
    stream.onmessage = ({ data, lastEventId }) => {
      this.events[lastEventId - 1] = JSON.parse(data);
      this.#refresh();
    };
    stream.onerror = () => {
      stream.close();
      this.#refresh();
      setTimeout(() => this.stream === stream && this.#listen(), RECONNECT_MS * (this.table.over ? 3 : 1));
    };
  }

  async #catchUp() {
    await this.#refresh();
    if (this.table.last_event > this.events.length) this.#listen();
  }

  // Events come in bursts, and one look after the last of them is enough.
  async #refresh() {
    this.isStale = true;
    if (this.isLooking) return;
    this.isLooking = true;
    while (this.isStale && !this.signal.aborted) {
      this.isStale = false;
      await this.look().catch((error) => {
        this.problem = error.message;
        this.dispatchEvent(new Event("change"));
      });
    }
    this.isLooking = false;
  }

  #take(table) {
    if (table.last_event < this.table?.last_event) return; // overtaken by a later reply
    Object.assign(this, { table, problem: "", seenAt: performance.now() });
    this.dispatchEvent(new Event("change"));
  }
}
