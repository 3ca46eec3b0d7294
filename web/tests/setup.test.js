// Setting a game up, playing again, and own decks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { rig } from "./support/phone.js";
import { api } from "./support/program.js";

const { phone } = await rig();

const FOUR = ["Ann", "Bob", "Cy", "Dee"];
const setupOf = (log) => api({ command: "table", log }).setup;
const newest = async (ann) => (await ann.savedGames()).sort((one, other) => other.began - one.began)[0].log;

test("nothing of one game's deal carries over to another", async (t) => {
  const ann = await phone(t, { log: "game: clue\nplayers: Ann, Bob, Cy, Dee\nface down: 2\n" });
  await ann.tap(
    "History",
    "Players and cards",
    /^Start again/,
    "Next",
    "Dealt",
    "Bob: one fewer",
    "Face down, put aside: one more",
  );
  await ann.tap("All games", "New game", "Sleuth", "Next");
  await ann.next("That makes all 35 cards");
  await ann.tap(
    "red opal pair",
    "blue pearl cluster",
    "green diamond solitaire",
    "Next",
    "I am only watching",
  );
  await ann.sees("Add a turn");
  const setup = setupOf(await newest(ann));
  assert.deepEqual(
    [setup.players.map((seat) => seat.size), setup.face_up.length, setup.face_down],
    [[8, 8, 8, 8], 3, 0],
  );
});

test("every answer outlasts Back and a reload", async (t) => {
  const ann = await phone(t);
  await ann.tap("New game", "Clue");
  await ann.seat(FOUR);
  await ann.tap("Ann: one fewer", "Dee: one more", "Next", "Dee", "Plum", "Rope", "Hall");
  await ann.page.waitForURL(/hand/);
  await ann.reload();
  await ann.sees("3 of 5 chosen");
  for (const title of ["Which one are you?", "How many cards", "Who is playing?", "Which game?"]) {
    await ann.back();
    await ann.sees(title);
  }
  await ann.reload();
  await ann.tap("Clue", "Next");
  await ann.next("How many cards");
  await ann.sees("Which one are you?");
  assert.deepEqual(await ann.texts("[aria-pressed=true]"), ["Dee"]);
  await ann.tap("Dee", "Study", "Knife", "Start the game");
  await ann.sees("Add a turn");
  const { players, me } = setupOf(await ann.savedLog());
  assert.deepEqual(
    [me, players.map((seat) => seat.size), players[3].hand],
    ["Dee", [4, 5, 4, 5], ["Plum", "Knife", "Rope", "Hall", "Study"]],
  );
});

test("a rival called I or Me is refused at set-up, and Mom & Dad is one player", async (t) => {
  const ann = await phone(t);
  await ann.tap("New game", "Clue");
  for (const name of ["I", "me"]) {
    await ann.seat(["Ann", name, "Mom & Dad"]);
    await ann.tap("Ann");
    await ann.sees(`Only the notepad's owner can be called “${name}”.`);
    await ann.tap("Back");
  }
  await ann.seat(["Ann", "ann", "Mom & Dad"]);
  await ann.sees("is used twice");
  await ann.seat(["Ann", "Me", "Mom & Dad"]);
  await ann.tap("Me", "Plum", "Green", "Rope", "Knife", "Hall", "Study", "Start the game");
  await ann.tap(/^Add a turn/, "White", "Wrench", "Lounge", "Mom & Dad");
  await ann.sees("Mom & Dad showed a card");
  assert.equal(api({ command: "table", log: await ann.savedLog() }).notes, undefined);
  assert.equal(await ann.text(".notices"), "");
});

test("an own deck is made in a form, stays in the list, and is kept by Play again", async (t) => {
  const ann = await phone(t);
  await ann.tap("New game", "Make your own deck", "Clue");
  await ann.fill("Suspect 1", "Gran");
  await ann.fill("Weapon 1", "gran");
  await ann.tap("Remove Plum", "Save the deck");
  await ann.sees("Give the deck a name.");
  await ann.fill("Name of the deck", "Our house");
  await ann.page.waitForURL(/deck/);
  await ann.reload();
  await ann.tap("Save the deck");
  await ann.sees("is used twice");
  await ann.fill("Weapon 1", "Rolling Pin");
  await ann.tap("Save the deck");
  await ann.seat(["Ann", "Bob", "Cy"]);
  await ann.next("How many cards");
  await ann.tap("I am only watching", /^Add a turn/, "Accuse", "Bob", "Gran", "Rolling Pin", "Hall", "Right");
  await ann.tap("Review the game", "Play again", "Next");
  await ann.next("How many cards");
  await ann.tap("I am only watching");
  await ann.sees("The cards are dealt");
  const games = await ann.savedGames();
  assert.equal(games.length, 2);
  assert.deepEqual(setupOf(games[0].log), setupOf(games[1].log));
  assert.deepEqual(api({ command: "table", log: games[0].log }).kinds[0].cards, [
    "Gran",
    "Mustard",
    "White",
    "Green",
    "Peacock",
  ]);

  await ann.tap("All games", "New game", "Edit Our house", "Delete this deck", "Undo", "Our house");
  await ann.sees("Who is playing?");
});

test("every built-in game can be the start of an own deck", async (t) => {
  const ann = await phone(t);
  for (const base of ["Sleuth", "Black Vienna", "Sherlock 13", "Clue Master Detective"]) {
    await ann.page.evaluate(() => location.assign("#new"));
    await ann.tap("Make your own deck", base);
    await ann.fill("Name of the deck", `My ${base}`);
    await ann.tap("Save the deck");
    await ann.sees("Who is playing?");
    await ann.page.waitForURL(/players/);
  }
});
