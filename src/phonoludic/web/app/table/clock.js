// The table's clock, counted down between two looks.

import { say } from "../language.js";
import { h, useEffect, useState } from "../preact.js";

const TICK_MS = 500;
const URGENT_SECONDS = 10;
/** @type {Record<string, (seconds: number) => string>} */
const WORDINGS = {
  bots: (seconds) => say("Bots play in {seconds} s", { seconds }),
  patience: (seconds) => say("Turn passes in {seconds} s", { seconds }),
  vote: (seconds) => say("{seconds} s to decide", { seconds }),
  reading: (seconds) => say("Next in {seconds} s", { seconds }),
  final: (seconds) => say("Result final in {seconds} s", { seconds }),
};

/** @param {{seat: Seat}} props */
export function Clock({ seat }) {
  const [, redraw] = useState({});
  useEffect(() => {
    const ticking = setInterval(() => redraw({}), TICK_MS);
    return () => clearInterval(ticking);
  }, []);
  const { clock } = seat.table;
  if (!clock || seat.trouble) return null;
  const seconds = Math.max(0, Math.ceil(clock.seconds - (performance.now() - seat.seenAt) / 1000));
  const text = WORDINGS[clock.kind]?.(seconds) ?? say("Bots are playing…");
  return h(
    "span",
    { class: seconds <= URGENT_SECONDS ? "clock urgent" : "clock", role: "timer" },
    text,
  );
}
