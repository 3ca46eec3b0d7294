// Runs the engine off the page's thread. The site's build puts engine.js beside this file.

/** @type {Promise<{respond: (request: string) => string}>} */
const engine = import(new URL("engine.js", import.meta.url).href).then(async (module) => {
  await module.default();
  return module;
});

self.onmessage = ({ data }) => engine.then(({ respond }) => self.postMessage(respond(data))).catch(reportError);
