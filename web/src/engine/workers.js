// The engine as WebAssembly. Each request has a worker to itself, so a slow one holds up no other.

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

/** @param {Worker} worker @param {string} body @param {AbortSignal} [signal] @returns {Promise<string | null>} */
function exchange(worker, body, signal) {
  return new Promise((resolve) => {
    const giveUpSoon = () => setTimeout(resolve, GRACE_MS, null);
    /** @param {string | null} reply */
    const settle = (reply) => {
      signal?.removeEventListener("abort", giveUpSoon);
      resolve(reply);
    };
    worker.onmessage = ({ data }) => settle(data);
    worker.onerror = () => settle(null);
    signal?.addEventListener("abort", giveUpSoon);
    worker.postMessage(body);
  });
}

/** The reply, or null if the worker failed or was stopped. @param {string} body @param {AbortSignal} [signal] */
export async function askWorker(body, signal) {
  while (busy >= MOST_BUSY) await new Promise((wake) => queue.push(() => wake(null)));
  busy += 1;
  try {
    if (signal?.aborted) return null;
    const worker = idle.pop() ?? startWorker();
    const reply = await exchange(worker, body, signal);
    if (reply === null) worker.terminate();
    else idle.push(worker);
    return reply;
  } finally {
    busy -= 1;
    queue.shift()?.();
  }
}
