// Changing one's mind: turns, seats, names and hands.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Phone, launch, serveSite } from "./harness.js";

const [browser, site] = await Promise.all([launch(), serveSite()]);
after(() => Promise.all([browser.close(), site.stop()]));

const START = "game: clue\nplayers: Ann (5), Bob (5), Plum (4), Dee (4)\nme: Ann\nhand: Green, Rope, Knife, Hall, Study\n";
const TURNS = "Ann suggests Plum, Wrench, Lounge: Plum shows Plum # at once\nbob suggests scarlet revolver kitchen: dee shows\n";

async function started(t, log) {
  const phone = await Phone.open(t, browser, site.url);
  await phone.importLog(log);
  return phone;
}

const lastLine = async (phone) => (await phone.exported()).trim().split("\n").at(-1);

test("a player keeps their hand size and their turns through a move and a new name, and that can be undone", async (t) => {
  const phone = await started(t, START + TURNS);
  for (const name of ["History", "Edit the set-up", "Move player 3 up"]) await phone.tap(name);
  await phone.page.getByLabel("Player 2", { exact: true }).fill("Cy");
  for (const title of ["The table", "Hand sizes", "Who are you?", "Your cards"]) await phone.sees(title).then(() => phone.tap("Next"));
  const edited = await phone.exported();
  assert.match(edited, /^players: Ann \(5\), Cy \(4\), Bob \(5\), Dee \(4\)$/m);
  assert.ok(edited.endsWith(TURNS.replace("Plum shows", "Cy shows")), edited);
  await phone.redrawn(() => phone.tap("Undo"));
  assert.equal(await phone.exported(), START + TURNS);
});

test("a turn is tapped in again in its place", async (t) => {
  const phone = await started(t, START + TURNS);
  for (const name of ["History", "Edit line 5", "Tap it in again"]) await phone.tap(name);
  await phone.redrawn(() => phone.choose("White", "Rope", "Hall", "Dee"));
  assert.equal(await phone.exported(), `${START}Ann suggests White, Rope, Hall: Dee shows White\n${TURNS.split("\n")[1]}\n`);
});

test("advice is entered with a tap, and whoever has just asked is the one to accuse", async (t) => {
  const phone = await started(t, START);
  await phone.tap("Advice");
  await phone.tap(/^Suggest /);
  await phone.redrawn(() => phone.choose("Nobody"));
  assert.match(await lastLine(phone), /^Ann suggests .*: nobody shows$/);
  for (const name of [/^Add a turn/, "Accuse"]) await phone.tap(name);
  await phone.page.getByRole("group", { name: "Choices" }).getByRole("button").first().tap();
  await phone.choose("right");
  await phone.sees("Ann named it, and wins.");
});

test("a rival's hand is entered for the review", async (t) => {
  const phone = await started(t, START + TURNS);
  for (const name of ["Review", "Plum's hand", "Plum", "White", "Ballroom", "Library", "Next"]) await phone.tap(name);
  await phone.page.locator(".chart").nth(1).waitFor();
  assert.equal(await phone.exported(), `${START}hand Plum: Plum, White, Ballroom, Library\n${TURNS}`);
});

test("an import with a typo is mended on the spot, and assumed hand sizes are pointed out", async (t) => {
  const [phone, log] = [await Phone.open(t, browser, site.url), "game: clue\nplayers: Ann, Bob, Cy, Dee\nBob has Gren\n"];
  await phone.page.locator("input[type=file]").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(log) });
  await phone.sees("did you mean Green?");
  await phone.page.keyboard.type("Bob has Green");
  await phone.tap("Save");
  await phone.sees("the hands are taken to have 5, 5, 4 and 4 cards");
  assert.equal(await phone.exported(), log.replace("Gren", "Green"));
});

test("what is drawn is tapped in once, and advice keeps to it", async (t) => {
  const phone = await started(t, "game: sleuth\nplayers: Ann, Bob, Cy, Dee, Eve\nme: Ann\nhand: red diamond, red pearl, red-opal-pair\n");
  await phone.tap("Advice");
  await phone.tap("Record what is drawn");
  await phone.redrawn(() => phone.choose("blue", "blue pair", "green", "Just green", "Done"));
  await phone.page.getByText("The record lacks 2 questions on offer").waitFor();
  const questions = await phone.page.locator(".question button").allInnerTexts();
  assert.ok(questions.length === 5 && questions.every((text) => /about (blue pair|green)\b/.test(text)), `${questions}`);
  assert.equal(await lastLine(phone), "Ann draws blue pair / green");
});
