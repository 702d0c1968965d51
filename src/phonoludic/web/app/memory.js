// What the browser keeps between visits: the language, a name, and the token of each seat.

const session = new Map(); // for a browser that refuses to store anything

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`phonoludic.${key}`)) ?? session.get(key);
  } catch {
    return session.get(key);
  }
}

export function remember(key, value) {
  session.set(key, value);
  try {
    localStorage.setItem(`phonoludic.${key}`, JSON.stringify(value));
  } catch {
    // The seat then lasts as long as the page.
  }
}

export const seats = () => recall("seats") ?? {};

export function keepSeat(table, seat) {
  const { [table]: _, ...others } = seats();
  remember("seats", seat ? { ...others, [table]: seat } : others);
}
