// Entering turns, in every kind of game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLUE, FIRST, SECOND, rig } from "./support/phone.js";
import { api, simulated } from "./support/program.js";

const { phone } = await rig();

const SHERLOCK = "game: sherlock-13\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Adler, Baynes, Hudson, Moran\n";

for (const [name, players, entries, holders] of [
  ["black-vienna", 4, 24],
  ["sleuth", 4, 16, ["envelope"]],
  ["master-detective", 5, 8],
  ["sherlock-13", 3, 4],
]) {
  test(`${name} is set up and played by taps`, async (t) => {
    const game = simulated(name, players, 1);
    const ann = await phone(t);
    await ann.setUp(game);
    const played = game.entries.slice(0, entries);
    for (const entry of played) await ann.enter(entry);
    await ann.hasLog(game.upTo(played.length));
    await ann.agreesWith(game.upTo(played.length), { holders });
  });
}

test("a double tap on a room, or on a turn's last card, is one choice", async (t) => {
  for (const gap of [120, 250]) {
    const ann = await phone(t, { log: CLUE });
    await ann.tap(/^Add a turn/, "White", "Wrench");
    // The next step has "Nobody" under the one room, and a player under the other.
    await ann.doubleTap(gap === 120 ? "Dining Room" : "Kitchen", gap);
    await ann.sees("Who showed a card?");
    assert.equal(await ann.savedLog(), CLUE);
    await ann.tap("Cy");
    await ann.doubleTap("I am not sure", gap);
    await ann.endsWith(": Cy shows\n");
    assert.equal(await ann.text(".sheet"), "");
    await ann.doubleTap("Undo", gap);
    await ann.hasLog(CLUE);
  }
});

test("a double tap in the history or the list of games deletes nothing for good", async (t) => {
  const ann = await phone(t, { log: CLUE + FIRST + SECOND });
  await ann.tap("History");
  await ann.doubleTap(/Ann suggested/, 150);
  await ann.sees("Delete it");
  await ann.doubleTap("Delete it", 150);
  await ann.hasLog(CLUE + SECOND);
  await ann.tap("All games");
  await ann.doubleTap(/^More for/, 200);
  await ann.doubleTap("Delete", 200);
  await ann.tap("Undo");
  await ann.sees("1 turn so far");
});

test("a held key is one choice, and a counter takes every tap", async (t) => {
  const ann = await phone(t, { log: CLUE + FIRST + SECOND });
  await ann.tap("History", "Players and cards", /^Hand sizes/);
  await ann.doubleTap("Bob: one fewer", 150);
  await ann.sees("2 cards too few");
  await ann.tap("Close", "Notepad", /^Add a turn/, "White");
  await ann.page.getByRole("button", { name: "Close" }).focus();
  await ann.page.keyboard.down("Enter");
  await ann.page.waitForTimeout(500);
  await ann.page.getByRole("button", { name: /^Add a turn/ }).focus();
  await ann.page.keyboard.down("Enter");
  assert.equal(await ann.text(".sheet"), "");
});

test("I am told which card to show, and offered no answer that my hand rules out", async (t) => {
  const ann = await phone(t, { log: `${CLUE}Cy suggests White, Rope, Lounge: Ann shows Rope\n` });
  const suggest = async (asker, ...cards) => {
    await ann.tap(/^Add a turn/, /^Not /, asker, ...cards);
    await ann.sees("Who showed a card?");
    return ann.choices();
  };
  assert.deepEqual(await suggest("Cy", "Plum", "Rope", "Lounge"), [
    "I show Rope Tells Cy least",
    "I show Plum",
  ]);
  assert.deepEqual(
    [await ann.text(".instruction"), await ann.texts(".best")],
    ["Show Rope.", ["I show Rope Tells Cy least"]],
  );
  await ann.tap("Close");
  assert.deepEqual(await suggest("Bob", "White", "Rope", "Lounge"), ["Cy", "I show Rope"]);
  await ann.sees("If it comes to you, show Rope.");
  await ann.tap("Close");
  assert.deepEqual(await suggest("Bob", "White", "Wrench", "Lounge"), ["Cy", "Nobody"]);
  await ann.tap("Close");
  assert.deepEqual(await suggest("Ann", "Plum", "Rope", "Hall"), ["Nobody"]);
  await ann.tap("Close", /^Add a turn/, "Accuse", "Bob", "White", "Rope", "Lounge");
  await ann.sees("Was Bob right?");
  assert.deepEqual(await ann.choices(), ["Wrong"]);
});

test("a count is mine as my hand has it, and a rival's is at most what is left", async (t) => {
  const ann = await phone(t, { log: SHERLOCK });
  await ann.tap(/^Add a turn/, "Bob", "necklace");
  await ann.sees("How many has Bob?");
  assert.deepEqual(await ann.choices(), ["0", "1"]);
  await ann.tap("1", /^Add a turn/, "Ann", "skull");
  await ann.sees("Answer 2.");
  assert.deepEqual(await ann.choices(), ["2"]);
});

const SOLVED_BY_RIVAL = {
  Clue: `${CLUE}Bob has White, Wrench\nBob has Lounge\nenvelope has Scarlet, Revolver\nCy suggests Scarlet, Revolver, Kitchen: nobody shows\nCy has none of Kitchen\n`,
  "Sherlock 13": `${SHERLOCK}envelope has some of Watson, Mycroft\nBob has Mycroft\nCy asks Bob about skull: 1\n`,
  "Black Vienna":
    "game: black-vienna\nplayers: Ann, Bob, Cy\nme: Ann\nhand: A, B, C, D, E, F, G, H\nenvelope has X, Y, Z\nCy asks Bob about ACL: 1\n",
};

for (const [game, log] of Object.entries(SOLVED_BY_RIVAL)) {
  test(`in ${game}, my accusation after a rival's turn is mine, by every way in`, async (t) => {
    const ann = await phone(t, { log });
    const ways = [
      // Each solution rests on single entries, so the page warns, and asks how it went.
      ["I accuse", "Right"],
      ["Advice", "I accuse", "Right"],
      ["Notepad", /^Add a turn/, "Accuse", "Ann", /Scarlet|Watson|X, Y/, "Right"],
    ];
    for (const taps of ways) {
      await ann.tap(...taps);
      await ann.sees("You won, Ann!");
      assert.match(await ann.savedLog(), /\nAnn accuses .*: right\n$/);
      await ann.tap("Undo");
      await ann.hasLog(log);
    }
  });
}

test("an advised question is entered under my name, whoever is next", async (t) => {
  const ann = await phone(t, { log: CLUE + FIRST });
  await ann.tap("Advice");
  const [{ cards }] = api({ command: "advise", log: CLUE + FIRST }).questions;
  await ann.tap("I suggest this", "Nobody");
  await ann.endsWith(`Ann suggests ${cards.join(", ")}: nobody shows\n`);
});

test("a question to everyone is one turn, which is replaced whole", async (t) => {
  const ann = await phone(t, { log: SHERLOCK });
  await ann.tap(/^Add a turn/, "Ask all", "eye", "No", "Yes");
  await ann.sees("Ann asked everyone about eye. Cy had some. Bob had none.", ".last-change");
  // These crosses come from the first answer, not the last.
  for (const reload of [false, true]) {
    if (reload) await ann.reload();
    await ann.page.getByLabel("Watson, Bob: lacks it, new").waitFor();
  }
  await ann.turn("asked everyone");
  await ann.tap("Enter it all again", "book", "Yes", "Yes");
  await ann.hasLog(`${SHERLOCK}Ann asks Bob about book: some\nAnn asks Cy about book: some\n`);
});

test("what happens between turns is entered under More", async (t) => {
  const ann = await phone(t, { log: CLUE });
  await ann.tap(/^Add a turn/, "More", "One player sees a card", "Ann", "Bob", "Wrench");
  await ann.endsWith("Bob shows Ann: Wrench\n");
  await ann.tap(
    /^Add a turn/,
    "More",
    "Everyone learns of a card",
    "Cy",
    "White",
    "Lounge",
    "Done",
    "At least one",
  );
  await ann.endsWith("Cy has some of White, Lounge\n");
  await ann.tap(/^Add a turn/, "More", "A player gives up", "Cy", /^Yes/);
  await ann.sees("Cy gave up", ".last-change");
});
