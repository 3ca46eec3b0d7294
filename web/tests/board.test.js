// The board: switching it on, the roll, walks, and putting the pawn right.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLUE, FIRST, PAWNS, SECOND, holdAdvice, rig } from "./support/phone.js";
import { api } from "./support/program.js";

const { phone } = await rig();

const advice = (log, more) => api({ command: "advise", log, ...more });

const hasPawnAt = (ann, spot) =>
  ann.until(
    `the pawn at ${spot}`,
    () => ann.page.locator("svg.board").getAttribute("aria-label"),
    (label) => label.includes(`Your pawn is at ${spot}.`),
  );

async function tapRoom(ann, room) {
  // The board moves down when the advice comes.
  await ann.sees(/./, ".lead");
  const name = ann.page.locator(`[data-room="${room}"] text`).first();
  await name.evaluate((own) => own.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await name.boundingBox();
  await ann.tapAt({ x: x + width / 2, y: y + height / 2 });
}

test("the board comes on with the pawns, and goes off again", async (t) => {
  const ann = await phone(t, { log: CLUE + FIRST });
  await ann.tap("Advice", /^Use the board/);
  for (const [player, suspect] of Object.entries({ Ann: "Scarlet", Bob: "Green", Cy: "Plum" })) {
    await ann.page
      .getByRole("group", { name: `${player}'s pawn` })
      .getByText(suspect)
      .click();
  }
  await ann.tap("Use the board");
  await hasPawnAt(ann, "Lounge");
  assert.match(await ann.savedLog(), /^pawns: Scarlet, Green, Plum$/m);
  await ann.tap(/^Board and pawns/, "Play without it");
  await ann.sees("Rooms in reach");
  await ann.hasLog(CLUE + FIRST);
});

test("the row for the pawns comes with the advice, which would push it from under a thumb", async (t) => {
  const ann = await phone(t, { log: CLUE + PAWNS + FIRST, prepare: holdAdvice });
  await ann.page.evaluate(() => (window.isHeld = true));
  await ann.tap("Advice");
  await ann.sees("Thinking…");
  assert.doesNotMatch(await ann.text(), /Board and pawns/);
  await ann.page.evaluate(() => (window.isHeld = false));
  await ann.sees("Board and pawns");
});

test("one tap for the roll says where to go, and shows what is in reach", async (t) => {
  const log = CLUE + PAWNS;
  const ann = await phone(t, { log });
  await ann.tap(/^Move/);
  await ann.sees(advice(log).route.text, ".lead");
  await ann.tap("12");
  const { route, questions } = advice(log, { roll: 12, top: 4 });
  await ann.sees(`${route.text} ${questions[0].text}`, ".lead");
  const lit = await ann.page
    .locator(".room.goal, .room.in-reach")
    .evaluateAll((rooms) => rooms.map((room) => room.dataset.room));
  assert.deepEqual(lit, route.in_reach);
});

test("a walk moves the pawn, and rivals' walks need no entry", async (t) => {
  const log = CLUE + PAWNS;
  const ann = await phone(t, { log });
  const { route } = advice(log, { roll: 3 });
  await ann.tap(/^Move/, "3", "I walk there");
  const walk = `Ann walks 3 toward ${route.goal}\n`;
  await ann.endsWith(walk);
  await hasPawnAt(ann, route.ends_on);
  await ann.tap("7");
  await ann.sees(advice(log + walk, { roll: 7 }).route.text, ".lead");
  await ann.sees("Turn 4 is yours");
  await ann.endsWith(walk);
  await ann.tap(/^Add a turn/, "Bob only walks");
  await ann.endsWith(`${walk}Bob walks\n`);
});

test("after the roll, a tap on a room goes there or toward it", async (t) => {
  const ann = await phone(t, { log: CLUE + PAWNS });
  await ann.tap(/^Move/, "12");
  await ann.sees("Go into the Lounge", ".lead");
  await tapRoom(ann, "Hall");
  await ann.sees("Go into the Hall", ".lead");
  await tapRoom(ann, "Library");
  await ann.sees("Walk toward the Library", ".lead");
  await ann.tap("I walk there");
  await ann.endsWith("Ann walks 12 toward Library\n");
});

test("a rival's suggestion drags the pawn, and a tap puts it right until it next moves", async (t) => {
  const log = CLUE + PAWNS + FIRST + SECOND;
  const ann = await phone(t, { log });
  await ann.tap("Advice");
  await hasPawnAt(ann, "Kitchen");
  await ann.sees("Stay in the Kitchen", ".lead");
  await tapRoom(ann, "Library");
  await hasPawnAt(ann, "Library");
  await ann.sees(advice(log, { at: "Library" }).route.text, ".lead");
  await ann.reload();
  await ann.tap("Put it back");
  await hasPawnAt(ann, "Kitchen");
  await tapRoom(ann, "Hall");
  await hasPawnAt(ann, "Hall");
  await ann.tap(/^Add a turn/, "Scarlet", "Candlestick", "Ballroom", "Bob");
  await hasPawnAt(ann, "Ballroom");
});
