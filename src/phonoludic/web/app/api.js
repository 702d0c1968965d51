// Calling the server. Addresses are relative, so that the app works under any path.

import { inContext, language, say } from "./language.js";

const PATIENCE_MS = 25_000; // a query may wait 10 s for a worker, and then run for 10 s

/** The server's refusal, in the reader's language. `reason` is "offline" if it gave no reply. */
export class Refusal extends Error {
  /**
   * @param {{error: string, reason: string, overrules?: Appeal[]}} reply
   * @param {number} [status]
   */
  constructor({ error, reason, overrules = [] }, status) {
    // The library calls an accent that has no name "custom", in any language.
    const text = error.replace(/^custom(?=,)/, inContext("option", "Accent"));
    super(text.replace(/^./, (letter) => letter.toUpperCase()).replace(/[^.?!…]$/, "$&."));
    this.reason = reason;
    this.overrules = overrules;
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {{method?: string, body?: object, token?: string, signal?: AbortSignal}} [request]
 * @returns {Promise<any>}
 */
export async function call(path, { body, method = body ? "POST" : "GET", token, signal } = {}) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), PATIENCE_MS);
  signal?.addEventListener("abort", () => request.abort());
  let response, reply;
  try {
    response = await fetch(`api/${path}`, {
      method,
      headers: { "Accept-Language": language, ...(token && { Authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
      signal: request.signal,
    });
    reply = await response.json();
  } catch {
    const error = say("The server can't be reached. Nothing is lost.");
    throw new Refusal({ error, reason: "offline" });
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Refusal(reply, response.status);
  return reply;
}

/**
 * Put a query to the library.
 * @param {string} command
 * @param {object} query
 * @param {AbortSignal} [signal]
 */
export function ask(command, query, signal) {
  return call(command, { body: { ...query, lang: language }, signal });
}

/** @type {About} Loaded before any page is drawn. */
export let about;

export async function loadAbout() {
  about = await call("about");
}
