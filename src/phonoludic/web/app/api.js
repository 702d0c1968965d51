// Calling the server. Addresses are relative, so that the app works under any path.

import { hasWording, language, say } from "./wording.js";

const PATIENCE_MS = 25_000;

export async function call(path, { body, token } = {}) {
  let response, data;
  try {
    response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    });
    data = await response.json();
  } catch {
    throw Object.assign(new Error(say("offline")), { reason: "offline" });
  }
  if (response.ok) return data;
  // A claim's refusal comes in the player's language already.
  const key = `refused.${data.reason}`;
  const message = !data.overrules && hasWording(key) ? say(key) : data.error;
  throw Object.assign(new Error(message), data, { status: response.status });
}

export const ask = (command, query) => call(command, { body: { ...query, lang: language } });

let known;
export async function about() {
  return (known ??= await call("about"));
}
