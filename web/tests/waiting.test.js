// Slow work: what is known shows first, and the rest can be stopped.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLUE, FIRST, rig } from "./support/phone.js";
import { ROOT } from "./support/program.js";

const { phone } = await rig();

/** Runs in the page. Holds back every request for the odds while `window.isHeld`. */
function holdOdds() {
  window.isHeld = true;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (body) {
    if (window.isHeld && body.includes('"solve"')) setTimeout(() => this.postMessage(body), 20);
    else postMessage.call(this, body);
  };
}

/** Runs in the page. Notes each share that a progress bar shows. */
function noteProgress() {
  window.shares = [];
  const note = () => window.shares.push(document.querySelector("progress[value]")?.value);
  new MutationObserver(note).observe(document, {
    subtree: true,
    attributeFilter: ["value"],
    childList: true,
  });
}

const release = (player) => player.page.evaluate(() => (window.isHeld = false));

test("marks show before the odds, which can be stopped and asked for again", async (t) => {
  const ann = await phone(t, { log: CLUE + FIRST, prepare: holdOdds });
  await ann.sees("Working out the odds");
  await ann.page.waitForSelector('[aria-label="Wrench, Cy: has it"]');
  await ann.page.waitForSelector('[aria-label="Lounge, Cy: not known"]');
  await ann.tap("Stop");
  await ann.sees("Stopped.");
  await ann.page.waitForSelector('[aria-label="Wrench, Cy: has it"]');
  await release(ann);
  await ann.tap("Work out the odds");
  await ann.sees("possible answers");
});

test("a turn can be entered while the odds are still awaited", async (t) => {
  const ann = await phone(t, { log: CLUE + FIRST, prepare: holdOdds });
  await ann.sees("Working out the odds");
  await ann.tap(/^Add a turn/, "Scarlet", "Revolver", "Kitchen", "Nobody");
  await ann.page.waitForSelector('[aria-label="Kitchen, Cy: lacks it"]');
  await release(ann);
  await ann.sees("possible answers");
});

test("a conflict shows before its repairs, with no mark that it could spoil", async (t) => {
  const ann = await phone(t, { log: `${CLUE}${FIRST}Bob has Wrench\n`, prepare: holdOdds });
  await ann.sees("Something does not add up");
  await ann.sees("Looking for the slip");
  assert.equal((await ann.texts(".trouble .turns li")).length, 2);
  assert.deepEqual(await ann.texts(".trouble .turns button"), []);
  await ann.page.waitForSelector('[aria-label="Wrench, Cy: not known"]');
  await release(ann);
  await ann.sees("Tap the question whose answer is yes");
});

test("once the search for the slip is stopped, the turns that clash can be changed", async (t) => {
  const ann = await phone(t, { log: `${CLUE}${FIRST}Bob has Wrench\n`, prepare: holdOdds });
  await ann.sees("Looking for the slip");
  await ann.tap("Stop");
  await ann.sees("These clash. Tap the wrong one");
  await release(ann);
  await ann.tap(/Bob has.*Wrench/, /^Delete/);
  await ann.hasLog(CLUE + FIRST);
  await ann.sees("possible answers");
});

test("the slowest kind of game is counted within the page's memory, behind a bar that only grows", async (t) => {
  const log = readFileSync(join(ROOT, "examples/sleuth-spectator.txt"), "utf8");
  const watcher = await phone(t, { log, prepare: noteProgress });
  await watcher.sees("possible answers");
  const shares = (await watcher.page.evaluate(() => window.shares)).filter((share) => share >= 0);
  assert.ok(shares.at(-1) > 0);
  assert.deepEqual(
    shares,
    shares.toSorted((one, other) => one - other),
  );
});

/** Runs in the page. The first worker that is asked for advice fails. */
function failAdviceOnce() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (body) {
    if (window.hasFailed || !body.includes('"advise"')) return postMessage.call(this, body);
    window.hasFailed = true;
    this.dispatchEvent(new MessageEvent("message", { data: { text: null, isSpent: true } }));
  };
}

test("a request whose worker fails is put to another", async (t) => {
  const ann = await phone(t, { log: CLUE + FIRST, prepare: failAdviceOnce });
  await ann.tap("Advice");
  await ann.sees("Worth walking to");
  assert.equal(await ann.page.evaluate(() => window.hasFailed), true);
});
