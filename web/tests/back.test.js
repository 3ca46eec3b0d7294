// The browser's Back and Forward buttons.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLUE, FIRST, rig } from "./support/phone.js";

const { phone } = await rig();

/** Runs in the page. Holds back its own moves in the history, as a slow browser does, in `window.heldMoves`. */
function holdMoves() {
  const { go } = History.prototype;
  History.prototype.go = function (steps) {
    if (window.heldMoves) window.heldMoves.push(steps);
    else go.call(this, steps);
  };
  window.makeHeldMove = () => go.call(history, window.heldMoves[0]);
  // The page's limit on the wait must not pass meanwhile, however slow the machine.
  const { setTimeout } = window;
  window.setTimeout = function later(work, ms, ...args) {
    const run = () => (window.heldMoves && ms >= 1000 ? later(work, ms, ...args) : work(...args));
    return setTimeout(run, ms);
  };
}

const depthOf = (player) => player.page.evaluate(() => history.state.paths.length);

const reaches = (player, depth) =>
  player.until(
    `entry ${depth} of the history`,
    () => depthOf(player),
    (own) => own === depth,
  );

/** Taps in a turn, after which the page asks to go back from its last sheet. That request is held. */
async function withHeldRequest(t) {
  const ann = await phone(t, { log: CLUE, prepare: holdMoves });
  await ann.tap(/^Add a turn/, "White", "Wrench", "Lounge");
  await reaches(ann, 6);
  await ann.page.evaluate(() => (window.heldMoves = []));
  await ann.tap("Nobody");
  await ann.until("a request to go back", () => ann.page.evaluate(() => window.heldMoves.length));
  return ann;
}

/** Ends the hold, and gives the requests that were held. */
async function release(player) {
  await player.letHistoryCatchUp();
  return player.page.evaluate(() => {
    const moves = window.heldMoves;
    window.heldMoves = null;
    return moves;
  });
}

test("Back undoes one step: a tap, a sheet, a tab, and then the game", async (t) => {
  const ann = await phone(t, { log: CLUE });
  await ann.tap("Advice", "History", /^Add a turn/, "White", "Wrench");
  for (const words of [
    "Which weapon?",
    "Which suspect?",
    /^(?![^]*Which)[^]*No turns yet/,
    "possible answers",
    "Your games",
  ]) {
    await ann.back();
    await ann.sees(words);
  }
  await ann.tap(/^Clue/, /^Add a turn/, "White", "Wrench", "Lounge", "Nobody");
  await ann.sees("SOLVED");
  await ann.back();
  await ann.sees("1 turn so far");
  for (let step = 0; step < 4; step += 1) await ann.page.goForward();
  await ann.sees("SOLVED");
  assert.equal(await ann.text(".sheet"), "");
});

test("the page asks to go back only once, whatever is pressed meanwhile", async (t) => {
  const ann = await withHeldRequest(t);
  await ann.back();
  await reaches(ann, 5);
  await ann.page.goForward();
  await reaches(ann, 6);
  assert.deepEqual(await release(ann), [-4]);
});

test("a Back that crosses the page's own move still counts", async (t) => {
  const ann = await withHeldRequest(t);
  await ann.back();
  await reaches(ann, 5);
  await ann.page.evaluate(() => window.makeHeldMove());
  await ann.sees("1 turn so far");
});

test("a move of the page's that a Back has cancelled is made again", async (t) => {
  const ann = await withHeldRequest(t);
  await ann.back();
  await reaches(ann, 5);
  await release(ann);
  await reaches(ann, 2);
  await ann.sees("SOLVED");
  await ann.back();
  await ann.sees("1 turn so far");
});

test("a link that is opened while the page goes back is shown", async (t) => {
  const bob = await phone(t, { log: CLUE + FIRST });
  const link = await bob.link(/^Share everything/);
  const ann = await withHeldRequest(t);
  await ann.page.evaluate((own) => location.assign(own), link);
  await release(ann);
  await ann.agreesWith(CLUE + FIRST);
});
