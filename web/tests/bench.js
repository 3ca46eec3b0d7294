// The page's speed and size, with the CPU slowed four times. Run `web/check` once first, to build the site.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium } from "./support/browsers.js";
import { SITE, serveSite } from "./support/hosts.js";
import { Phone } from "./support/phone.js";
import { simulated } from "./support/program.js";

const SLOWDOWN = 4;
const REST_MS = 400;

/** Runs in the page. Times each tap to its frame, and each last tap to the frame with the new notepad. */
function watch() {
  const watched = (globalThis.watched = { tapped: 0, requests: [], turns: [], taps: [] });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (body) {
    watched.requests.push(body);
    postMessage.call(this, body);
  };
  const painted = (record) =>
    requestAnimationFrame(() => setTimeout(() => record(performance.now() - watched.tapped)));
  const onTap = (event) => {
    Object.assign(watched, {
      tapped: event.timeStamp,
      delay: performance.now() - event.timeStamp,
      requests: [],
    });
    painted((ms) => watched.taps.push(ms));
  };
  addEventListener("click", onTap, true);
  const isShown = () =>
    document.querySelector(".last-change b")?.textContent === `Turn ${watched.turns.length + 1}: ` &&
    !document.querySelector(".sheet, .notepad-pane .working");
  new MutationObserver(() => {
    if (!isShown()) return;
    const turn = { requests: [...watched.requests], delay: watched.delay };
    watched.turns.push(turn);
    painted((ms) => (turn.ms = ms));
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
}

/** Runs in a worker. */
async function engineTime(requests) {
  const { respond } = await import(new URL("engine.js", location.href).href);
  const start = performance.now();
  requests.forEach(respond);
  return performance.now() - start;
}

const spread = (times) =>
  `median ${times.toSorted((one, other) => one - other)[times.length >> 1].toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;

const [browser, site] = await Promise.all([launchChromium(), serveSite()]);
const game = simulated("clue", 6, 3);
const ann = await Phone.open(browser, site.url);
await ann.setUp(game);
await (
  await ann.page.context().newCDPSession(ann.page)
).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
await ann.page.evaluate(watch);

// Looking at the page takes its thread too, so nothing does while a tap is timed.
const { tap } = ann.browser;
ann.browser.tap = (x, y) => tap(x, y).then(() => ann.page.waitForTimeout(REST_MS));

const entries = game.entries.slice(0, -1);
for (const entry of entries) await ann.enter(entry);
await ann.agreesWith(game.upTo(entries.length));

// Chromium does not slow workers, so the time spent in one after the tap is counted apart and multiplied.
const turns = await ann.page.evaluate(() => globalThis.watched.turns);
const totals = [];
for (const { ms, requests } of turns) {
  totals.push(ms + (SLOWDOWN - 1) * (await ann.page.workers()[0].evaluate(engineTime, requests)));
}
console.log(`Last tap to new notepad, ${totals.length} turns of six-player Clue: ${spread(totals)}`);
console.log(`Of that, before the page hears of the tap: ${spread(turns.map((turn) => turn.delay))}`);
console.log(`Any tap to its frame: ${spread(await ann.page.evaluate(() => globalThis.watched.taps))}`);

const files = readdirSync(SITE, { recursive: true }).map((name) => join(SITE, name));
const sizes = files
  .filter((file) => statSync(file).isFile())
  .map((file) => gzipSync(readFileSync(file)).length);
console.log(
  `Every file of the site, gzipped: ${Math.round(sizes.reduce((sum, size) => sum + size) / 1000)} KB`,
);
await Promise.all([browser.close(), site.stop()]);
