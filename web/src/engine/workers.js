// The engine as WebAssembly. Each request has a worker to itself, so a slow one holds up no other.

/**
 * @typedef {{text: string | null, isSpent: boolean}} Reply a spent worker is of no more use
 * @typedef {{signal?: AbortSignal, onProgress?: (done: number) => void}} Watch how to stop and follow a request
 */

/** @type {Reply} */
const NO_REPLY = { text: null, isSpent: true };

/** One for the table, one for the odds and one for advice, so that a turn never waits for a start. */
const KEPT_IDLE = 3;
/** A cancelled request that ends this soon costs less than a new worker. */
const GRACE_MS = 500;
/** Each has its own memory, so any more requests wait. */
const MOST_BUSY = 4;

/** @type {Worker[]} */
const idle = [];
/** @type {(() => void)[]} */
const queue = [];
let busy = 0;

const startWorker = () => new Worker(new URL("../worker.js", import.meta.url), { type: "module" });

export function warmUp() {
  while (idle.length < KEPT_IDLE) idle.push(startWorker());
}

/** @param {Worker} worker @param {string} body @param {Watch} watch @returns {Promise<Reply>} */
function exchange(worker, body, { signal, onProgress }) {
  return new Promise((resolve) => {
    const giveUpSoon = () => setTimeout(resolve, GRACE_MS, NO_REPLY);
    /** @param {Reply} reply */
    const settle = (reply) => {
      signal?.removeEventListener("abort", giveUpSoon);
      resolve(reply);
    };
    worker.onmessage = ({ data }) => ("done" in data ? onProgress?.(data.done) : settle(data));
    worker.onerror = () => settle(NO_REPLY);
    signal?.addEventListener("abort", giveUpSoon);
    worker.postMessage(body);
  });
}

/** Keeps the worker if it is of more use. @param {Worker} worker @param {string} body @param {Watch} watch */
async function askOne(worker, body, watch) {
  const { text, isSpent } = await exchange(worker, body, watch);
  if (isSpent) worker.terminate();
  else idle.push(worker);
  return text;
}

/** The reply, or null if the worker failed or was stopped. @param {string} body @param {Watch} watch */
export async function askWorker(body, watch) {
  while (busy >= MOST_BUSY) await new Promise((wake) => queue.push(() => wake(null)));
  busy += 1;
  try {
    if (watch.signal?.aborted) return null;
    const text = await askOne(idle.pop() ?? startWorker(), body, watch);
    if (text !== null || watch.signal?.aborted) return text;
    // The fault may be the browser's, as in WebKitGTK (docs/page.md), so a fresh worker tries once more.
    return await askOne(startWorker(), body, watch);
  } finally {
    busy -= 1;
    queue.shift()?.();
  }
}
