// Puzzles on the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { rig } from "./support/phone.js";
import { fixSeed, savedGame } from "./support/practice.js";
import { api, spoken } from "./support/program.js";

const { phone } = await rig();

async function begin(t, level, game) {
  const ann = await phone(t);
  await fixSeed(ann, 1);
  await ann.tap("Puzzles", ...(game ? [/Tap for another game/, game] : []), level);
  await ann.sees("Just one answer fits");
  const { log } = await savedGame(ann);
  return { ann, log, answer: api({ command: "pose", log }).answer };
}

for (const [level, game] of [[/^Fiendish/], [/^Easy/, "Sleuth"]]) {
  test(`a puzzle of ${game ?? "Clue"} is solved with hints that grow, and its argument is shown at the end`, async (t) => {
    const { ann, log, answer } = await begin(t, level, game);
    let hints = 0;
    for (; ; hints++) {
      await ann.tap("Hint");
      if ((await ann.sees(/./, ".instruction")).includes("whole envelope")) break;
      assert.deepEqual(await ann.texts(".sheet .turn, .sheet .steps"), []);
      await ann.tap("Which turns matter?");
      await ann.sees(/matters?\.|needs no turn/, ".sheet");
      assert.deepEqual(await ann.texts(".sheet .steps"), []);
      await ann.tap("Show me the step", "Mark it for me");
      if (hints > 0) continue;
      await ann.until("the mark to be saved", async () => (await savedGame(ann)).marks?.length);
      await ann.reload();
    }
    await ann.tap("Close", "Answer", "Yes, that is my answer");
    await ann.sees(`With ${hints} hint`);
    assert.deepEqual(await ann.texts(".hand li"), answer.map(spoken));
    const steps = api({ command: "why", log }).steps.map(({ text }) => spoken(text));
    assert.deepEqual(await ann.texts(".steps li"), steps);
    await ann.tap("More puzzles");
    await ann.sees("1 OF 1 SOLVED");
  });
}

test("own marks are kept and checked, and a check does not give the answer away", async (t) => {
  const { ann, log, answer } = await begin(t, /^Medium/);
  const [suspect] = answer;
  await ann.tap("Notepad");
  await ann.doubleTap(new RegExp(`^${suspect}, Bob`), 100);
  await ann.until("the tick to be saved", async () => (await savedGame(ann)).marks?.[0]?.has);
  await ann.reload();
  await ann.tap("Check");
  await ann.sees(`Bob has ${suspect}.`, ".sheet");
  assert.doesNotMatch(await ann.text(".sheet"), /envelope has/);
  await ann.tap("Show me where");
  await ann.aim(`${suspect}, Bob: has it, wrong`);
  assert.ok((await ann.texts("td.missed")).length > 0);
  assert.deepEqual(await ann.texts("td.missed[data-holder=envelope]"), []);

  const own = api({ command: "table", log }).players[0].hand[0];
  await ann.tap(
    "Answer",
    ...answer.with(0, own).map((card) => new RegExp(`^${card}`)),
    "Yes, that is my answer",
  );
  await ann.sees("That is not it");
  await ann.tap("Puzzle", "Show the answer", "Show it");
  await ann.sees("How it follows");
});

test("a link has the puzzle, and neither its answer nor any progress", async (t) => {
  const { ann, log } = await begin(t, /^Hard/);
  await ann.tap("Show the answer", "Show it", "Share");
  const link = await ann.until("a link", () =>
    ann.page.evaluate(() => document.querySelector(".sheet input").value),
  );
  assert.deepEqual(JSON.parse(inflateSync(Buffer.from(link.split(".").at(-1), "base64url"))), {
    level: 3,
    log,
  });

  const bob = await phone(t, { url: link });
  await bob.sees("Just one answer fits");
  assert.deepEqual(await bob.texts(".turn"), await ann.texts(".turn"));
  assert.deepEqual(await bob.texts(".hand, .steps"), []);
  await bob.letHistoryCatchUp();
  await bob.page.goto(link.slice(0, -8));
  await bob.sees("This link is damaged");
});

test("the day's puzzle is the same wherever it is that day, and is begun only once", async (t) => {
  const logs = [];
  for (const [timezoneId, time] of [
    ["Pacific/Auckland", "2027-01-02T12:00Z"],
    ["America/Los_Angeles", "2027-01-04T06:00Z"],
    ["Europe/London", "2027-01-04T06:00Z"],
  ]) {
    const ann = await phone(t, { timezoneId });
    await ann.page.clock.setSystemTime(new Date(time));
    await ann.tap("Puzzles", "Solve today's puzzle");
    await ann.sees("PUZZLE OF THE DAY");
    await ann.back();
    await ann.tap("Go on with it");
    await ann.sees("PUZZLE OF THE DAY");
    logs.push(...(await ann.savedGames()).map(({ log }) => log));
  }
  const sunday = Date.UTC(2027, 0, 3) / 86_400_000;
  const made = (level, seed) => api({ command: "puzzle", game: "clue", level, seed }).log;
  assert.deepEqual(logs, [made(4, sunday), made(4, sunday), made(1, sunday + 1)]);
});
