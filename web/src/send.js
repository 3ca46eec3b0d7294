// The one way to the engine, whether that is `whodunit serve` or WebAssembly in a worker.

export const isStatic = document.querySelector("meta[name=engine]")?.getAttribute("content") === "worker";

/** These can take a while, so they get a worker of their own and never hold up the notepad. */
const SLOW = ["advise", "review", "why"];

/** @typedef {{worker: Worker, waiting: ((reply: string | null) => void)[]}} Lane */
/** @type {Map<boolean, Lane>} */
const lanes = new Map();

/** @param {boolean} slow @returns {Lane} */
function openLane(slow) {
  /** @type {Lane} */
  const lane = { worker: new Worker("worker.js", { type: "module" }), waiting: [] };
  lane.worker.onmessage = ({ data }) => lane.waiting.shift()?.(data);
  lane.worker.onerror = () => {
    lanes.delete(slow);
    lane.worker.terminate();
    lane.waiting.forEach((settle) => settle(null));
  };
  lanes.set(slow, lane);
  return lane;
}

/** @param {string} body @param {boolean} slow @returns {Promise<string | null>} */
function askWorker(body, slow) {
  const lane = lanes.get(slow) ?? openLane(slow);
  lane.worker.postMessage(body);
  return new Promise((settle) => lane.waiting.push(settle));
}

/** @param {string} body @returns {Promise<string | null>} */
const askServer = (body) =>
  fetch("api", { method: "POST", body })
    .then((response) => (response.ok ? response.text() : JSON.stringify({ error: response.statusText })))
    .catch(() => null);

export class EngineGone extends Error {}

/**
 * The engine's reply, which may be a report of bad input.
 * @param {{command: string} & Record<string, unknown>} request
 * @returns {Promise<any>}
 */
export async function send(request) {
  const body = JSON.stringify(request);
  const reply = await (isStatic ? askWorker(body, SLOW.includes(request.command)) : askServer(body));
  if (reply === null) throw new EngineGone(isStatic ? "The engine stopped." : "The server is not answering. Start it again with `whodunit serve`.");
  return JSON.parse(reply);
}

/** The engine's answer. Anything else is thrown. @param {Parameters<typeof send>[0]} request */
export async function answer(request) {
  const reply = await send(request);
  if (reply.error) throw new Error(reply.error);
  if (reply.deals === "0") throw new Error("No deal fits this game. The notepad shows how to repair it.");
  return reply;
}

/** @param {string} log @returns {Promise<import("./types.js").Table>} */
export const readTable = (log) => answer({ command: "table", log });
