// Changing one's mind: turns, seats, names, hands and sizes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLUE, FIRST, SECOND, rig } from "./support/phone.js";

const { phone } = await rig();

const TYPED = `Friday at Gran's
game: clue
players: Ann (5), Bob (5), Cy (4), Dee (4) # clockwise
me: Ann
hand: Green, Rope, Knife, Hall, Study
Ann suggests Plum, Wrench, Lounge: Cy shows Plum # at once
bob suggests scarlet revolver kitchen: dee shows
`;

test("a turn is inserted, moved, changed and deleted, and each is undone after a reload", async (t) => {
  const third = "Cy suggests White, Rope, Library: Ann shows Rope\n";
  const logs = [CLUE + FIRST + third];
  const ann = await phone(t, { log: logs[0] });
  const gives = async (log, words) => {
    await ann.hasLog(log);
    await ann.sees(words, ".last-change");
    logs.push(log);
  };
  await ann.turn("Cy suggested");
  await ann.tap("Add a forgotten turn before it", "Bob", "Scarlet", "Revolver", "Kitchen", "Cy");
  await gives(CLUE + FIRST + SECOND + third, "Added turn 2: Bob suggested Scarlet");
  await ann.turn("Ann suggested");
  await ann.tap("Move it", "Move it here, to the end");
  await gives(CLUE + SECOND + third + FIRST, "Moved turn 3: Ann suggested");
  await ann.turn("Ann suggested");
  await ann.tap("Change the answer", "Bob", "Lounge");
  await gives(CLUE + SECOND + third + FIRST.replace("Cy shows Wrench", "Bob shows Lounge"), "Changed turn 3");
  await ann.turn("Ann suggested");
  await ann.tap("Delete it");
  await gives(CLUE + SECOND + third, "Deleted: Ann suggested");
  for (const log of logs.slice(0, -1).reverse()) {
    await ann.reload();
    await ann.tap("Undo");
    await ann.hasLog(log);
  }
});

test("typing another player's name asks what is meant, and a seat keeps its turns", async (t) => {
  const ann = await phone(t, { log: TYPED });
  await ann.tap("History", "Players and cards", "Rename Bob");
  await ann.fill("Name", "cy");
  await ann.tap("Save");
  await ann.sees("Cy is at the table already");
  assert.equal(await ann.savedLog(), TYPED);
  await ann.tap(/^Swap their seats/);
  await ann.hasLog(TYPED.replace("Bob (5), Cy (4)", "Cy (4), Bob (5)"));
  await ann.tap("Move Cy down");
  await ann.hasLog(TYPED);
});

test("names, hands, sizes and the owner change, and the title and comments stay", async (t) => {
  const ann = await phone(t, { log: TYPED });
  await ann.tap("History", "Players and cards", "Rename Cy");
  await ann.fill("Name", "Cyril");
  await ann.tap("Save", "Cards of Ann", "Study", "Library", "Done");
  const renamed = TYPED.replaceAll("Cy ", "Cyril ");
  await ann.hasLog(renamed.replace("Rope, Knife, Hall, Study", "Knife, Rope, Library, Hall"));
  await ann.tap(/^Hand sizes/, "Ann: one fewer", "Face up, for all to see: one more", "Next");
  await ann.tap("Library", "Done");
  await ann.sees("4 of 4 chosen");
  await ann.tap("Done");
  await ann.sees("4, 5, 4, 4; 1 face up");
  await ann.tap(/^Which one are you/, "Dee", "Done");
  await ann.sees("You are now Dee");
  const log = await ann.savedLog();
  for (const kept of [
    "Friday at Gran's\n",
    "# clockwise\n",
    "# at once\n",
    "face up: Library\n",
    "me: Dee\n",
    "dee shows\n",
  ]) {
    assert.ok(log.includes(kept), `${kept} in ${log}`);
  }
});

test("no rival can be renamed Me, and Mom & Dad makes no fuss", async (t) => {
  const ann = await phone(t, { log: CLUE + FIRST });
  await ann.tap("History", "Players and cards", "Rename Cy");
  await ann.fill("Name", "Me");
  await ann.tap("Save");
  await ann.sees("Only the notepad's owner can be called “Me”.");
  await ann.fill("Name", "Mom & Dad");
  await ann.tap("Save", "Notepad");
  await ann.agreesWith(await ann.savedLog());
  assert.doesNotMatch(await ann.text(), /taken as/);
});

test("a contradiction shows the turns in doubt, and one tap mends it", async (t) => {
  const ann = await phone(t, { log: `${CLUE}${FIRST}` });
  await ann.tap("History", /^Add a turn/, "Scarlet", "Wrench", "Kitchen", "Nobody");
  await ann.sees("Something does not add up");
  assert.equal((await ann.texts(".trouble .turn")).length, 2);
  await ann.tap(/^Turn 2: .*\?.*If so: Bob suggested Scarlet, Wrench and Kitchen. Cy showed a card/);
  await ann.hasLog(`${CLUE}${FIRST}Bob suggests Scarlet, Wrench, Kitchen: Cy shows\n`);
});

test("a slip in my hand can be put right when I am told to show the card", async (t) => {
  const ann = await phone(t, { log: CLUE });
  await ann.tap(/^Add a turn/, /^Not Ann/, "Cy", "White", "Wrench", "Study");
  await ann.tap("Wrong? Correct my cards", "Study", "Library", "Done");
  await ann.endsWith("hand: Green, Plum, Knife, Rope, Library, Hall\n");
  assert.equal(await ann.text(".sheet"), "");
});

test("a rival's hand that clashes with a turn is mended from the review", async (t) => {
  const ann = await phone(t, {
    log: `${CLUE}hand Cy: Scarlet, Mustard, Peacock, Candlestick, Lounge, Kitchen\n${FIRST}`,
  });
  await ann.tap("Review");
  await ann.sees("Change Cy's hand");
  await ann.tap(/was Cy dealt Wrench, and not Kitchen/);
  await ann.sees("possible answers to");
});

test("a turn that solves the case brings the notepad up", async (t) => {
  const ann = await phone(t, { log: CLUE });
  await ann.tap("History", /^Add a turn/, "White", "Wrench", "Lounge", "Nobody");
  await ann.sees("SOLVED");
});

test("the text editor saves only what reads", async (t) => {
  const ann = await phone(t, { log: CLUE });
  await ann.tap("History", "Edit as text");
  await ann.page.getByRole("textbox").fill(`${CLUE}Bob has Mustrad\n`);
  await ann.tap("Save");
  await ann.sees("did you mean Mustard?");
  assert.equal(await ann.savedLog(), CLUE);
  await ann.page.getByRole("textbox").fill(`${CLUE}Bob has Mustard\n`);
  await ann.tap("Save");
  await ann.hasLog(`${CLUE}Bob has Mustard\n`);
});
