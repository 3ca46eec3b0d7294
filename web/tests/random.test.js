// Seeded random taps, with double taps, reloads, Back and a second tab among them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { rig } from "./support/phone.js";
import { api, simulated, spoken } from "./support/program.js";

const { phone } = await rig();

const STEPS = Number(process.env.STEPS ?? 160);
const FIRST_SEED = Number(process.env.SEED ?? 1);
const CHECK_EVERY = 8;
/** A run that has changed the game less than this proves little, and goes on for up to twice as long. */
const FEWEST_LOGS = 3;
const GAMES = [
  ["clue", 4],
  ["sleuth", 4],
  ["black-vienna", 3],
  ["sherlock-13", 4],
  ["master-detective", 4],
];

/** Park and Miller's generator. */
function dice(seed) {
  let value = seed * 7919;
  return () => (value = (value * 48271) % 2147483647) / 2147483647;
}

/** Runs in the page. Some control, most often one that gets a turn further. */
function somewhere(which, place) {
  const sheet = document.querySelector(".sheet");
  const busy = sheet ? ".sheet-body button, .sheet-footer button" : ".actions .primary, .pane button";
  const any = sheet ? ".sheet button, .backdrop" : "main button, td";
  const leaves = /Export|Start again|Play again|Copy the link/;
  const controls = [...document.querySelectorAll(which < 0.75 ? busy : any)].filter(
    (own) => !own.disabled && !leaves.test(own.innerText),
  );
  const control =
    (!sheet && which < 0.35 && controls.at(-1)) || controls[Math.floor(place * controls.length)];
  if (!control) return null;
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The saved log reads, and the history of the watching tab tells just what is in it. */
async function check(watcher) {
  const compare = async () => {
    const [{ log }] = await watcher.savedGames();
    const table = api({ command: "table", log });
    const shown = await watcher.texts(".history-pane .turn-text");
    return {
      log,
      error: table.error,
      told: table.history?.map((item) => spoken(item.text)).reverse(),
      shown,
    };
  };
  const { log } = await watcher.until("the history to match", compare, ({ told, shown }) =>
    isDeepStrictEqual(told, shown),
  );
  return log;
}

for (const [index, [game, players]] of GAMES.entries()) {
  const seed = FIRST_SEED + index;
  test(`random taps in ${game} leave a log that reads and that the history shows (seed ${seed})`, async (t) => {
    const roll = dice(seed);
    const first = await phone(t, { log: simulated(game, players, seed).upTo(3) });
    await first.page.waitForURL(/game\//);
    const address = first.page.url();
    const tabs = [first, await first.anotherTab()];
    const watcher = await first.anotherTab(`${address}/history`);
    const logs = new Set();

    for (let step = 1; step <= (logs.size < FEWEST_LOGS ? 2 * STEPS : STEPS); step += 1) {
      const [tab, action, which, place] = [tabs[roll() < 0.7 ? 0 : 1], roll(), roll(), roll()];
      await tab.until(
        "a screen",
        () => tab.text("main"),
        (text) => text !== "" && !text.includes("Opening the game"),
      );
      assert.doesNotMatch(await tab.text(".notices"), /undefined|null|not a function|cannot be written/i);
      if ((await tab.text(".dock")) === "") await tab.page.goto(address);
      const point = await tab.page.evaluate(`(${somewhere})(${which}, ${place})`);
      if (action < 0.03) await tab.page.reload();
      else if (action < 0.06) await tab.back();
      else if (point && action < 0.16) await tab.doubleTapAt(point, 120 + 130 * place);
      else if (point) await tab.tapAt(point);
      if (step % CHECK_EVERY === 0) logs.add(await check(watcher));
    }

    // A tab that made changes agrees too, without a reload.
    for (const tab of tabs) {
      await tab.page.evaluate((hash) => location.assign(hash), `${new URL(address).hash}/history`);
      await check(tab);
    }
    assert.ok(logs.size >= FEWEST_LOGS, `only ${logs.size} logs were seen`);
  });
}
