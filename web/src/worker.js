// Runs the engine off the page's thread. The site's build puts engine.js beside this file.

/** @type {Promise<{respond: (request: string) => string}>} */
const engine = import(new URL("engine.js", import.meta.url).href).then(async (module) => {
  await module.default();
  return module;
});

/** Null tells the page that this worker is of no more use. */
self.onmessage = async ({ data }) => {
  const reply = await engine.then(({ respond }) => respond(data)).catch(() => null);
  self.postMessage(reply);
};
