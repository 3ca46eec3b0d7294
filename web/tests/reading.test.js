// What the page says: cells, advice, the end of a game and its review.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLUE, FIRST, SECOND, holdAdvice, rig } from "./support/phone.js";
import { api, simulated } from "./support/program.js";

const { phone } = await rig();

test("an open cell gives its chance and its turns, and supposing saves nothing", async (t) => {
  const log = CLUE + FIRST + SECOND;
  const ann = await phone(t, { log });
  const { cards } = api({ command: "solve", log, likely: true }).likely;
  await ann.tap(/^Scarlet, Cy/);
  await ann.sees(`${Math.round(100 * cards.Scarlet.Cy)}%`, ".chance");
  await ann.sees("Bob suggested Scarlet", ".sheet");
  assert.doesNotMatch(await ann.text(".sheet"), /Ann suggested/);
  for (const [button, fact] of [
    ["Suppose yes", "Cy has Scarlet"],
    ["Suppose no", "Cy has none of Scarlet"],
  ]) {
    await ann.tap(button);
    await ann.sees(
      `${api({ command: "solve", log: log + fact }).solution_count} possible answers would be left`,
    );
  }
  await ann.tap("Close");
  await ann.agreesWith(log);
  assert.equal(await ann.savedLog(), log);
});

test("rooms in reach last for one turn of one game", async (t) => {
  const ann = await phone(t, { log: CLUE });
  const chooseRoom = async () => {
    await ann.tap("Advice", /^Rooms in reach/, "Library", "Done");
    await ann.sees(/Suggest \w+, [\w ]+, Library/, ".lead");
  };
  await chooseRoom();
  await ann.tap(/^Add a turn/, "White", "Wrench", "Lounge", "Cy", "Wrench");
  await ann.sees("Worth walking to");
  await ann.sees("Any room");
  await chooseRoom();
  await ann.tap("All games", "New game", "All games");
  await ann.importLog(CLUE + FIRST + SECOND);
  await ann.tap("Advice");
  await ann.sees("Any room");
});

test("old advice goes at once, and slow advice holds up no turn", async (t) => {
  const ann = await phone(t, { log: CLUE, prepare: holdAdvice, viewport: { width: 1280, height: 760 } });
  await ann.sees("Turn 1 is yours");
  await ann.page.evaluate(() => (window.isHeld = true));
  await ann.tap(/^Add a turn/, "White", "Wrench", "Lounge", "Cy", "Wrench");
  await ann.tap(/^Add a turn/, "Scarlet", "Revolver", "Kitchen", "Cy");
  await ann.agreesWith(CLUE + FIRST + SECOND);
  assert.match(await ann.text(".advice-pane"), /Thinking…\s*$/);
  await ann.page.evaluate(() => (window.isHeld = false));
  await ann.sees("Turn 3 is Cy's");
});

test("every tab knows that the game is over, and the review takes a hand from the cards left", async (t) => {
  const game = simulated("clue", 4, 3);
  const ann = await phone(t, { log: game.upTo(game.entries.length) });
  for (const tab of ["Notepad", "Advice", "History"]) {
    await ann.tap(tab);
    await ann.sees(`${game.table.winner} won`, ".ending");
    await ann.tap("See the review");
    await ann.sees("possible answers to");
  }
  assert.deepEqual(await ann.page.locator(".turn-mark").allTextContents(), ["5", "10", "15", "20"]);
  await ann.tap("Enter Bob's hand");
  await ann.sees("chosen");
  const [, bob, ...others] = game.table.players;
  assert.deepEqual(
    (await ann.texts(".sheet .tile")).sort(),
    [bob, ...others].flatMap((seat) => seat.hand).sort(),
  );
  const chosen = await ann.texts(".sheet [aria-pressed=true]");
  await ann.tap(...bob.hand.filter((card) => !chosen.includes(card)), "Done");
  await ann.until(
    "two charts",
    () => ann.page.locator(".chart").count(),
    (count) => count === 2,
  );
});

test("Black Vienna shows the cards on offer and the chips", async (t) => {
  const log =
    "game: black-vienna\nplayers: Ann, Bob, Cy\ntable draws ACL / AGM / ENQ\nAnn asks Bob about ACL: 2\n";
  const ann = await phone(t, { log });
  await ann.sees("38 chips left");
  assert.deepEqual(await ann.texts("[aria-label='On offer'] li"), ["AGM", "ENQ", "Add"]);
  assert.equal(await ann.page.locator(".laid .chips i").count(), 2);
});

test("the screen stays awake in a game, and only there", async (t) => {
  const prepare = () => {
    window.locks = 0;
    const request = async () => {
      window.locks += 1;
      return { release: () => (window.locks -= 1) };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  };
  const ann = await phone(t, { log: CLUE, prepare });
  await ann.page.waitForFunction(() => window.locks === 1);
  await ann.tap("All games");
  await ann.page.waitForFunction(() => window.locks === 0);
});

const UNANSWERED = "Ann suggests White, Wrench, Lounge: nobody shows\n";

test("a solution that rests on one turn asks to confirm it, and a tap leads to that turn", async (t) => {
  const ann = await phone(t, { log: CLUE + UNANSWERED });
  const { doubt } = api({ command: "advise", log: CLUE + UNANSWERED }).accuse;
  await ann.sees(doubt.check[0].text, ".risk");
  await ann.tap("Advice");
  await ann.sees(doubt.check[0].text, ".lead .risk");
  await ann.tap(doubt.check[0].text, "Change the answer", "Bob", "Lounge");
  await ann.endsWith("Bob shows Lounge\n");
});

test("a solution that was confirmed gets no warning, and one argument", async (t) => {
  const ann = await phone(t, { log: CLUE + UNANSWERED + UNANSWERED });
  await ann.tap("Advice");
  await ann.sees("It is certain", ".lead");
  assert.equal(await ann.text(".risk"), "");
  await ann.tap("Notepad", "Why is that certain?");
  await ann.sees("The envelope has White, Wrench and Lounge.", ".sheet");
  await ann.sees("Bob and Cy passed on turn", ".sheet .steps");
  await ann.tap("Close", "I accuse, and win");
  await ann.endsWith("Ann accuses White, Wrench, Lounge: right\n");
});

test("the review names a turn on which another question would have told far more", async (t) => {
  const log = `${CLUE}Ann suggests Plum, Rope, Hall: nobody shows\n`;
  const ann = await phone(t, { log });
  await ann.tap("Review");
  await ann.sees(api({ command: "review", log }).players.Ann.better_questions[0].text);
});
