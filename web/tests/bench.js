// The page's speed and size, with the CPU slowed four times. Run `web/check` once first, to build the site.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Phone, SITE, launch, serveSite, simulated } from "./harness.js";

const SLOWDOWN = 4;
const [browser, site] = await Promise.all([launch(), serveSite()]);
const [game, phone] = [simulated("clue", 6, 3), await Phone.open(null, browser, site.url)];
await phone.setUp("clue", game.hands);
await (await phone.context.newCDPSession(phone.page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

// Chromium does not slow workers, so the time spent waiting for one is counted apart and multiplied.
await phone.page.evaluate(() => {
  const watch = (globalThis.watch = { tapped: 0, requests: [], turns: [], taps: [] });
  const postMessage = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (body) {
    if (!body.includes('"advise"')) watch.requests.push(body);
    postMessage.call(this, body);
  };
  const painted = (record) => requestAnimationFrame(() => setTimeout(() => record(performance.now() - watch.tapped)));
  addEventListener("click", (event) => Object.assign(watch, { tapped: event.timeStamp, requests: [] }) && painted((ms) => watch.taps.push(ms)), true);
  const drawn = () => painted((ms) => watch.turns.push({ ms, requests: watch.requests }));
  new MutationObserver(drawn).observe(document.querySelector("[data-panel=notepad]"), { childList: true });
});

const turns = game.events.slice(0, -1);
for (const line of turns) {
  await phone.redrawn(() => phone.enter(line, game.hands.Ann));
  await phone.page.waitForTimeout(200);
}
await phone.agreesWith([game.header, ...turns].join("\n"));
const measured = await phone.page.evaluate(() => globalThis.watch.turns);
const engineTime = async (requests) => {
  const { respond } = await import(new URL("engine.js", location.href).href);
  const start = performance.now();
  requests.forEach(respond);
  return performance.now() - start;
};
const totals = [];
for (const { ms, requests } of measured) totals.push(ms + (SLOWDOWN - 1) * (await phone.page.workers()[0].evaluate(engineTime, requests)));

await phone.page.evaluate(() => (globalThis.watch.taps = []));
for (let round = 0; round < 10; round += 1) {
  for (const name of ["Advice", /^Add a turn/, "Close"]) await phone.tap(name);
}
const taps = await phone.page.evaluate(() => globalThis.watch.taps);

const spread = (times) => `median ${times.toSorted((a, b) => a - b)[times.length >> 1].toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;
console.log(`Last tap to new notepad, ${totals.length} turns of six-player Clue: ${spread(totals)}`);
console.log(`Tap to paint while advice is worked out: ${spread(taps)}`);
const bytes = readdirSync(SITE).reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
console.log(`Every file of the site, gzipped: ${Math.round(bytes / 1000)} KB`);
await Promise.all([browser.close(), site.stop()]);
