// What seldom happens at a table, and tables that play by their own rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLUE, rig } from "./support/phone.js";

const { phone } = await rig();

const HAND = "me: Ann\nhand: Plum, Knife, Rope, Hall\n";
const FOUR = `game: clue\nplayers: Ann (4), Bob (5), Cy (5), Dee (4)\n${HAND}`;

test("sizes that nobody noted are set up, found out and corrected by taps", async (t) => {
  const ann = await phone(t);
  await ann.tap("New game", "Clue");
  await ann.seat(["Ann", "Bob", "Cy", "Dee"]);
  await ann.tap("We do not know who has more", "Bob: 5", "Next", "Ann", "Plum", "Knife", "Rope", "Hall");
  await ann.sees("4 of 4 or 5 chosen");
  await ann.tap("Start the game");
  await ann.sees("Ann got no odd card");
  assert.match(await ann.savedLog(), /players: Ann \(\?\), Bob \(5\), Cy \(\?\), Dee \(\?\)\n/);
  await ann.agreesWith(await ann.savedLog());
  await ann.tap("History", "Players and cards");
  await ann.sees("4 or 5 cards");
  await ann.tap(/^Hand sizes/, "Cy: 5", "Done");
  await ann.hasLog(`${FOUR}\n`);
});

test("house rules are chosen in the set-up, and the taps follow them", async (t) => {
  const ann = await phone(t);
  await ann.tap("New game", "Clue", /^House rules/, "Both sides", "Any cards", "Done");
  await ann.sees("any 2 cards");
  await ann.seat(["Ann", "Bob", "Cy", "Dee"]);
  await ann.tap("Next", "Ann", "Plum", "Knife", "Rope", "Hall", "Study", "Start the game");
  await ann.tap(/^Add a turn/, "White", "Green", "Bob", "White", "Dee");
  await ann.endsWith("Ann suggests White, Green: Bob shows White, Dee shows Green\n");
  // On one side of Bob nobody sits before Ann, so she shows whatever the others do.
  await ann.tap(/^Add a turn/, "Rope", "Lounge");
  await ann.sees("Show Rope.");
  await ann.tap("Cy", /^I show Rope/);
  await ann.endsWith("Bob suggests Rope, Lounge: Cy shows, Ann shows Rope\n");
});

test("a card that was not heard and a player who was not asked are entered as such", async (t) => {
  const ann = await phone(t, { log: `${FOUR}Ann walks\n` });
  await ann.tap(/^Add a turn/, "Not heard", "Wrench", "Lounge", "Dee");
  await ann.endsWith("Bob suggests ?, Wrench, Lounge: Dee shows\n");
  await ann.tap(/^Add a turn/, "White", "Rope", "Lounge", "Someone was not asked", "Ann", "Bob");
  await ann.endsWith("Cy suggests White, Rope, Lounge: Ann skipped, Bob shows\n");
  await ann.turn("not heard");
  await ann.tap("Change the answer", "Nobody");
  await ann.sees("Nobody showed", ".last-change");
  assert.match(await ann.savedLog(), /Bob suggests \?, Wrench, Lounge: nobody shows/);
  await ann.tap(/^Add a turn/, "Accuse", "Dee", "White", "Not heard", "Wrong");
  await ann.endsWith("Dee accuses: wrong\n");
});

test("the rare entries are under More, and a player who has left is no longer asked", async (t) => {
  const ann = await phone(t, { log: CLUE });
  const rare = async (taps, ending) => {
    await ann.tap(/^Add a turn/, "More", ...taps);
    await ann.endsWith(`${ending}\n`);
  };
  await rare(
    [/^A player asks another/, "Bob", "White", "Lounge", "Done", /^Another/, "A card is shown", "Lounge"],
    "Ann asks Bob about White, Lounge: Lounge",
  );
  await rare(["A player only walks", /^Yes/], "Bob walks");
  await rare(
    [/^A player asks everyone/, "Wrench", "Done", "No", "Yes"],
    "Cy asks everyone about Wrench: Ann none, Bob some",
  );
  await rare(["Everyone learns of a card", "Cy", "Every room", "At most…", "3"], "Cy has at most 3 of rooms");
  await rare(["No player has a card", "Revolver", "Done"], "nobody has Revolver");
  await rare(["A player leaves the table", "Bob", /^Yes/], "Bob leaves");
  await ann.agreesWith(await ann.savedLog());
  await ann.tap(/^Add a turn/, "White", "Wrench", "Library");
  await ann.sees("Who showed a card?");
  assert.deepEqual(await ann.choices(), ["Cy", "Nobody"]);
});

test("a player who has left still answers in the turns before", async (t) => {
  const ann = await phone(t, {
    log: `${FOUR}Ann suggests White, Wrench, Lounge: Cy shows White\nBob leaves\n`,
  });
  await ann.turn("White");
  await ann.tap("Change the answer", "Bob", "Wrench");
  await ann.endsWith("Ann suggests White, Wrench, Lounge: Bob shows Wrench\nBob leaves\n");
});

test("a changed answer keeps who was not asked, until that is taken back", async (t) => {
  const ann = await phone(t, { log: `${FOUR}Dee suggests White, Rope, Lounge: Ann skipped, Bob shows\n` });
  await ann.turn("White");
  await ann.tap("Change the answer", "Cy");
  await ann.endsWith("Dee suggests White, Rope, Lounge: Ann skipped, Cy shows\n");
  await ann.turn("White");
  await ann.tap("Change the answer", "Everyone was asked after all", /^I show Rope/);
  await ann.endsWith("Dee suggests White, Rope, Lounge: Ann shows Rope\n");
});

test("a second answer that was missed implies no pass", async (t) => {
  const ann = await phone(t, { log: `${FOUR}answering: both sides\nCy walks\n` });
  await ann.tap(/^Add a turn/, "White", "Rope", "Lounge", /^I show Rope/, "I missed the rest");
  await ann.endsWith("Dee suggests White, Rope, Lounge: Bob skipped, Cy skipped, Ann shows Rope\n");
});

test("sizes that are known after all start from the owner's hand", async (t) => {
  const ann = await phone(t, { log: `game: clue\nplayers: Ann (?), Bob (?), Cy (?), Dee (?)\n${HAND}` });
  await ann.tap("History", "Players and cards", /^Hand sizes/, "We know after all", "Done");
  await ann.hasLog(FOUR);
});
