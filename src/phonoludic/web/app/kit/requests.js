// Requests as a screen sees them: under way, answered or refused.

import { ask, call, Refusal } from "../api.js";
import { language } from "../language.js";
import { useEffect, useRef, useState } from "../preact.js";

const TYPING_PAUSE_MS = 200;
const RETRY_MS = 3000;

/**
 * Something that a person does on the server. It is not sent again while it is under way.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => Promise<unknown>} action
 */
export function useAction(action) {
  const underWay = useRef(false); // state would change only at the next drawing
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));

  // "The server can't be reached" goes as soon as it can.
  useEffect(() => {
    if (refusal?.reason !== "offline") return;
    const probe = () =>
      call("health").then(
        () => setRefusal(null),
        () => {},
      );
    const probing = setInterval(probe, RETRY_MS);
    return () => clearInterval(probing);
  }, [refusal]);

  /** @param {Arguments} values */
  async function run(...values) {
    if (underWay.current) return;
    underWay.current = true;
    setBusy(true);
    setRefusal(null);
    try {
      await action(...values);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefusal(error);
    } finally {
      underWay.current = false;
      setBusy(false);
    }
  }
  return { run, isBusy, refusal, dismiss: () => setRefusal(null) };
}

/** @typedef {{answer?: Json, refusal?: Refusal, isBusy: boolean, retry?: () => void}} Asked */

/**
 * The answer to a query, asked once typing pauses. While it `isBusy`, the answer is an older
 * query's. The server is told to drop a query that has been overtaken.
 * @param {string} command
 * @param {object | null} query null while there is nothing to ask
 * @returns {Asked}
 */
export function useAnswer(command, query, pause = TYPING_PAUSE_MS) {
  const [tries, setTries] = useState(0);
  const question = query && JSON.stringify([command, query, language, tries]);
  const [reply, setReply] = useState(
    /** @type {{question?: string | null, answer?: unknown, refusal?: Refusal}} */ ({}),
  );
  useEffect(() => {
    if (!query) return setReply({});
    const request = new AbortController();
    const send = async () => {
      const outcome = await ask(command, query, request.signal).then(
        (answer) => ({ answer, refusal: undefined }),
        (refusal) => ({ refusal }),
      );
      if (request.signal.aborted) return;
      setReply({ question, ...outcome });
      if (["offline", "busy"].includes(outcome.refusal?.reason)) timer = setTimeout(send, RETRY_MS);
    };
    let timer = setTimeout(send, pause);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [question]);
  if (!query) return { isBusy: false };
  return { ...reply, isBusy: reply.question !== question, retry: () => setTries(tries + 1) };
}
