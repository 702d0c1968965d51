// What a player asks of the table, and what comes back to them alone: a refusal or a hint.

import { useAction } from "../kit/requests.js";
import { language, say } from "../language.js";
import { useEffect, useRef, useState } from "../preact.js";

/**
 * A refusal or a hint lasts as long as what it is about.
 * @param {Seat} seat
 * @param {(table: Table) => string | number} subjectOf such as the tile or the riddle in play
 */
export function useMoves(seat, subjectOf) {
  const inPlay = () => `${seat.rematches} ${subjectOf(seat.table)}`;
  const situation = () => `${inPlay()} ${Boolean(seat.table.motion)}`;
  const refusedIn = useRef("");
  const [hint, setHint] = useState({ text: "", subject: "" });

  const action = useAction(async (/** @type {() => Promise<unknown>} */ act) => {
    try {
      await act();
    } catch (refusal) {
      // "Too late" is about the table as it has become, and must not go when that is seen.
      if (/** @type {{status?: number}} */ (refusal).status) await seat.refresh();
      refusedIn.current = situation();
      throw refusal;
    }
  });
  useEffect(() => {
    if (refusedIn.current !== situation()) action.dismiss();
  }, [situation()]);

  async function fetchHint() {
    const subject = inPlay();
    const { text } = await seat.call(`/hint?lang=${language}`);
    setHint({ text: text ?? say("No hint here: nothing easy fits."), subject });
  }
  return {
    ...action,
    hint: hint.subject === inPlay() ? hint.text : "",
    askHint: () => action.run(fetchHint),
    /** @type {(route: string, body?: object) => Promise<void>} */
    send: (route, body) => action.run(() => seat.send(route, body)),
  };
}
