// Runs the engine off the page's thread. The site's build puts engine.js beside this file.

/** The page is told how far a request has come this often, and only once it has taken as long. */
const PROGRESS_MS = 100;
/** Its memory never shrinks, so a worker that has needed more than this is not kept. */
const MOST_KEPT_BYTES = 64 << 20;

/** @type {Promise<{respond: (request: string) => string, memory: WebAssembly.Memory}>} */
const engine = import(new URL("engine.js", import.meta.url).href).then(async (module) => {
  const { memory } = await module.default();
  return { respond: module.respond, memory };
});

let toldAt = 0;

/** The engine calls this as it works. @param {number} done */
function tellProgress(done) {
  if (performance.now() < toldAt + PROGRESS_MS) return;
  toldAt = performance.now();
  self.postMessage({ done });
}
Object.assign(self, { tellProgress });

/** @param {string} request @returns {Promise<import("./engine/workers.js").Reply>} */
async function replyTo(request) {
  const { respond, memory } = await engine;
  toldAt = performance.now();
  const text = respond(request);
  return { text, isSpent: memory.buffer.byteLength > MOST_KEPT_BYTES };
}

self.onmessage = async ({ data }) => {
  self.postMessage(await replyTo(data).catch(() => ({ text: null, isSpent: true })));
};
