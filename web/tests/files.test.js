// Games in and out: logs, links, backups, and what release 1 stored.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serveProgram } from "./support/hosts.js";
import { CLUE, FIRST, SECOND, rig } from "./support/phone.js";

const { phone, site } = await rig();
const server = await serveProgram();
after(server.stop);

const HEADER = "game: clue\nplayers: Ann, Zoë, Cy\n";
const EVENT = "Zoë has Rope\n";
const LOG = HEADER + EVENT;

const READABLE = [
  Buffer.from(`\uFEFF${LOG}`, "utf16le"),
  Buffer.from(`\uFEFF${LOG}`, "utf16le").swap16(),
  Buffer.concat([Buffer.from(`\uFEFF${HEADER}`), Buffer.from(EVENT, "latin1")]),
];

const REFUSED = {
  "This is not a text file": Buffer.from("PK\x03\x04\0\0"),
  "The file is past the limit of 2 MB": Buffer.alloc(5 * 2 ** 20, "#\n"),
};

for (const [name, { url }] of Object.entries({ "the static site": site, serve: server })) {
  test(`${name} imports a log in any encoding, and says why it refuses a file`, async (t) => {
    const ann = await phone(t, { url });
    for (const bytes of READABLE) {
      await ann.importLog(bytes);
      assert.equal(await ann.downloaded("History", "Export"), LOG);
      await ann.tap("All games");
    }
    for (const [message, bytes] of Object.entries(REFUSED)) {
      await ann.choose(bytes);
      await ann.sees(message);
    }
  });
}

test("an import with a typo is mended on the spot, and assumed hand sizes are pointed out", async (t) => {
  const log = "game: clue\nplayers: Ann, Bob, Cy, Dee\nBob has Gren\n";
  const ann = await phone(t);
  await ann.choose(log);
  await ann.sees("did you mean Green?");
  await ann.page.getByRole("textbox").fill(log.replace("Gren", "Green"));
  await ann.tap("Save");
  await ann.sees("the hands are taken to have 5, 5, 4 and 4 cards");
  await ann.hasLog(log.replace("Gren", "Green"));
});

async function logAt(t, url) {
  const bob = await phone(t, { url });
  await bob.sees("Add a turn");
  return bob.savedLog();
}

test("the public link has no hand, shown card or comment, whether or not there is a hand", async (t) => {
  for (const header of [CLUE, "game: clue\nplayers: Ann, Bob, Cy\n"]) {
    const log = `${header}# Bob is bluffing\n${FIRST}`;
    const ann = await phone(t, { log });
    assert.equal(await logAt(t, await ann.link(/^Share everything/)), log);
    const publicLog = await logAt(t, await ann.link(/^Share only/));
    assert.match(publicLog, /Cy shows\n/);
    assert.doesNotMatch(publicLog, /hand|bluffing/);
  }
});

const RELEASED_LINK = "#shared/1.eJxLT8xNtVJIzilN5SrISaxMLSq2UnDMy9NRcMpP4gJihYzEYoWg_IJULgAxbA23";

test("a link from release 1 opens, once, and one that is cut short or too new is refused", async (t) => {
  const ann = await phone(t, { url: site.url + RELEASED_LINK });
  await ann.hasLog("game: clue\nplayers: Ann, Bob\nBob has Rope\n");
  const refused = {
    "This link is damaged": RELEASED_LINK.slice(0, -9),
    "a newer whodunit": RELEASED_LINK.replace("/1.", "/2."),
  };
  for (const [words, link] of Object.entries({ ...refused, "Bob has Rope": RELEASED_LINK })) {
    await ann.page.waitForURL((url) => !url.hash.includes("shared"));
    await ann.page.goto(site.url + link);
    await ann.sees(words);
  }
  assert.equal((await ann.savedGames()).length, 1);
});

/** Stores records as release 1 did, before the page has run. */
async function afterRelease1(t, records) {
  const ann = await phone(t, { url: `${site.url}example.txt`, timezoneId: "UTC" });
  await ann.page.evaluate(
    (games) =>
      new Promise((resolve) => {
        const request = indexedDB.open("whodunit");
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore("games", { keyPath: "id" });
          for (const game of games) store.add(game);
        };
        request.onsuccess = () => resolve(null);
      }),
    records,
  );
  await ann.page.goto(site.url);
  return ann;
}

test("a game that release 1 saved opens whole, by its old addresses too, and plays on", async (t) => {
  const log = `# At Gran's\n${CLUE}${FIRST}`;
  const changed = Date.UTC(2026, 2, 1, 19);
  const ann = await afterRelease1(t, [{ id: "12-34", format: 1, title: "Clue: Ann, Bob, Cy", log, changed }]);
  await ann.sees(/Clue\s+Ann, Bob, Cy\s+1 Mar 2026, 19:00\s+1 turn so far/);
  const addresses = {
    "setup/12-34": "Start again",
    "hand/12-34/1": "Enter Bob's hand",
    "game/12-34": "possible answers",
  };
  for (const [address, words] of Object.entries(addresses)) {
    await ann.page.goto("about:blank");
    await ann.page.goto(`${site.url}#${address}`);
    await ann.sees(words);
  }
  await ann.tap(/^Add a turn/, "Scarlet", "Revolver", "Kitchen", "Cy");
  await ann.hasLog(log + SECOND);
  const [saved] = await ann.savedGames();
  assert.deepEqual([saved.format, saved.began], [2, changed]);
});

test("a saved game that cannot be read can be mended, and one from a later release is left alone", async (t) => {
  const later = { id: "2", format: 3, began: 0, changed: 0, whatever: true };
  const ann = await afterRelease1(t, [
    { id: "1", format: 1, title: "", log: `${CLUE}Dee has Rope\n`, changed: 1 },
    later,
  ]);
  await ann.sees("a newer whodunit");
  await ann.tap(/^A game that cannot be read/, "Edit as text");
  await ann.page.getByRole("textbox").fill(CLUE);
  await ann.tap("Save");
  await ann.agreesWith(CLUE);
  assert.deepEqual((await ann.savedGames())[1], later);
});

test("one file backs up every game and deck, and restoring it overwrites no turn", async (t) => {
  const ann = await phone(t, { log: CLUE });
  await ann.tap(/^Add a turn/, "White", "Wrench", "Lounge", "Cy", "Wrench");
  await ann.hasLog(CLUE + FIRST);
  await ann.tap("All games", "New game", "Make your own deck", "Clue");
  await ann.fill("Name of the deck", "Our house");
  await ann.tap("Save the deck");
  await ann.sees("Who is playing?");
  const backup = await ann.downloaded("All games", "Back up everything");

  const other = await phone(t);
  const restores = async (file, words) => {
    await other.choose(file, "backup.json");
    await other.sees(words);
    await other.tap("Dismiss");
  };
  await restores(backup.slice(0, 200), "This backup is damaged");
  await restores(backup.replace('"log"', '"lag"'), "This backup is damaged");
  await restores(backup.replace('"format": 1', '"format": 2'), "a newer whodunit");
  await restores(backup, "Restored 1 game and 1 deck.");
  assert.deepEqual(await other.savedGames(), await ann.savedGames());
  await other.tap(
    "New game",
    "Our house",
    "All games",
    /^Clue/,
    /^Add a turn/,
    "Scarlet",
    "Revolver",
    "Kitchen",
    "Cy",
    "All games",
  );
  await restores(Buffer.from(`\uFEFF${backup}`, "utf16le"), "here already");
  await other.hasLog(CLUE + FIRST + SECOND);

  await ann.tap(/^Clue/, /^Add a turn/, "Scarlet", "Revolver", "Library", "Nobody");
  await restores(await ann.downloaded("All games", "Back up everything"), "Restored 1 game and 0 decks.");
  assert.equal((await other.savedGames()).length, 2);
});
