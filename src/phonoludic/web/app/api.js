// Calling the server. Addresses are relative, so that the app works under any path.

import { language, say } from "./language.js";

const PATIENCE_MS = 25_000;

export async function call(path, { body, token } = {}) {
  let response, data;
  try {
    response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "Accept-Language": language, ...(token && { Authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    });
    data = await response.json();
  } catch {
    throw Object.assign(new Error(say("The server can't be reached. Nothing is lost.")), { reason: "offline" });
  }
  if (response.ok) return data;
  throw Object.assign(new Error(data.error), data, { status: response.status });
}

export const ask = (command, query) => call(command, { body: { ...query, lang: language } });

let known;
export async function about() {
  return (known ??= await call("about"));
}
