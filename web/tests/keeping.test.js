// Nothing is lost: tabs, a stopped server, failing storage, working offline, and updates.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serveProgram, serveSite } from "./support/hosts.js";
import { CLUE, FIRST, SECOND, rig } from "./support/phone.js";

const { phone } = await rig();

const FIRST_TAPS = [/^Add a turn/, "White", "Wrench", "Lounge", "Cy", "Wrench"];

async function twoTabs(t, options) {
  const one = await phone(t, { log: CLUE, ...options });
  await one.page.waitForURL(/game\//);
  return [one, await one.anotherTab()];
}

/** Runs in the page. A tab that is asleep hears nothing from the others. */
function deafen() {
  BroadcastChannel.prototype.postMessage = () => {};
}

for (const [tabs, prepare] of [["two tabs"], ["two tabs that do not hear each other", deafen]]) {
  test(`${tabs} lose no turn`, async (t) => {
    const [one, other] = await twoTabs(t, { prepare });
    await one.tap(/^Add a turn/, "White", "Wrench", "Lounge");
    await other.tap(/^Add a turn/, "White", "Wrench", "Library");
    await Promise.all([one.tap("Nobody"), other.tap("Nobody")]);
    await one.until(
      "both turns",
      () => one.savedLog(),
      (log) => log.match(/nobody shows/g)?.length === 2,
    );
  });

  test(`in ${tabs}, a turn follows a player who is renamed meanwhile`, async (t) => {
    const [one, other] = await twoTabs(t, { prepare });
    await one.tap(...FIRST_TAPS.slice(0, -1));
    await other.tap("History", "Players and cards", "Rename Cy");
    await other.fill("Name", "Cyril");
    await other.tap("Save");
    await other.sees("Cy is now Cyril");
    await one.tap("Wrench");
    await one.hasLog((CLUE + FIRST).replaceAll("Cy", "Cyril"));
    for (const tab of prepare ? [one] : [one, other]) await tab.sees("Cyril showed Wrench");
  });

  test(`in ${tabs}, a deleted game does not come back by itself`, async (t) => {
    const [one, other] = await twoTabs(t, { prepare });
    await one.tap(...FIRST_TAPS.slice(0, -1));
    await other.tap("All games", /^More for/, "Delete");
    await other.sees("Clue is deleted");
    if (prepare) await one.tap("Wrench");
    await one.sees("This game has been deleted", "main");
    assert.equal(await one.text(".sheet"), "");
    assert.deepEqual(
      (await one.savedGames()).map(({ log, deleted }) => [log, Boolean(deleted)]),
      [[CLUE, true]],
    );
    await one.tap("Bring it back");
    await one.agreesWith(CLUE);
  });
}

test("an edit of a turn that another tab has moved is refused", async (t) => {
  const [one, other] = await twoTabs(t, { log: CLUE + FIRST + SECOND });
  for (const tab of [one, other]) await tab.turn("Ann suggested");
  await other.tap("Delete it");
  await other.hasLog(CLUE + SECOND);
  await one.tap("Delete it");
  await one.sees("changed in another tab");
  assert.equal(await one.savedLog(), CLUE + SECOND);
});

test("turns entered while serve is stopped are kept, exported and added, under the right names", async (t) => {
  let server = await serveProgram();
  t.after(() => server.stop());
  const ann = await phone(t, { url: server.url, log: CLUE });
  await ann.agreesWith(CLUE);
  await server.stop();
  await ann.tap(...FIRST_TAPS);
  await ann.sees("1 turn is kept");
  await ann.tap(/^Add a turn/);
  await ann.sees("Whose turn?");
  await ann.tap("Bob", "Scarlet", "Revolver", "Kitchen", "Cy");
  await ann.sees("2 turns are kept");

  const elsewhere = await phone(t);
  await elsewhere.choose(await ann.downloaded("History", "Export"));
  await elsewhere.tap(/^Clue/);
  await elsewhere.hasLog(CLUE + FIRST + SECOND);

  server = await serveProgram(new URL(server.url).port);
  await ann.hasLog(CLUE + FIRST + SECOND);
  // A turn is saved before it is shown, and an export has what is shown.
  await ann.sees("Turn 2: Bob", ".last-change");
  assert.equal(await ann.downloaded("Export"), CLUE + FIRST + SECOND);
});

test("a connection that the browser closed is opened again", async (t) => {
  const prepare = () => {
    const { transaction } = IDBDatabase.prototype;
    window.connections = new Set();
    IDBDatabase.prototype.transaction = function (...args) {
      window.connections.add(this);
      return transaction.apply(this, args);
    };
  };
  const ann = await phone(t, { log: CLUE, prepare });
  await ann.page.evaluate(() => window.connections.forEach((connection) => connection.close()));
  await ann.tap(...FIRST_TAPS);
  await ann.hasLog(CLUE + FIRST);
  assert.equal(await ann.text(".notices"), "");
});

test("if storage is full, the page says so, goes on, and saves once it can", async (t) => {
  const prepare = () => {
    // A full disk shows as a transaction that aborts.
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (game) {
      if (!window.hasRoom) queueMicrotask(() => this.transaction.abort());
      return put.call(this, game);
    };
  };
  const ann = await phone(t, { log: CLUE, prepare });
  await ann.sees("storage is full or denied");
  await ann.tap(...FIRST_TAPS);
  await ann.agreesWith(CLUE + FIRST);
  assert.deepEqual(await ann.savedGames(), []);
  await ann.page.evaluate(() => (window.hasRoom = true));
  await ann.tap(/^Add a turn/, "Scarlet", "Revolver", "Kitchen", "Cy");
  await ann.hasLog(CLUE + FIRST + SECOND);
});

test("two games of the same players can be told apart, and named", async (t) => {
  const ann = await phone(t, { timezoneId: "UTC" });
  const setClock = (time) => ann.page.evaluate((now) => void (Date.now = () => now), Date.parse(time));
  for (const [time, log] of [
    ["19:00", `${CLUE}Bob accuses White, Wrench, Lounge: right\n`],
    ["20:30", CLUE],
  ]) {
    await setClock(`2026-03-01T${time}Z`);
    await ann.importLog(log);
    await ann.tap("All games");
  }
  await setClock("2026-03-02T09:00Z");
  await ann.tap(/20:30/, ...FIRST_TAPS, "History", "Players and cards", "Move Bob down", "All games");
  await ann.tap(/^More for/, "Name this game");
  await ann.fill("Name", "Rematch");
  await ann.tap("Save");
  await ann.sees("Rematch");
  await ann.sees("1 turn so far");
  assert.deepEqual(await ann.texts(".saved-game .grow"), [
    "Rematch Clue: Ann, Cy, Bob 1 Mar 2026, 20:30 1 turn so far",
    "Clue Ann, Bob, Cy 1 Mar 2026, 19:00 Bob won after 1 turn",
  ]);
});

test("a deleted game can be brought back for 30 days", async (t) => {
  const ann = await phone(t, { log: CLUE });
  await ann.tap("All games", /^More for/, "Delete");
  await ann.sees("Clue is deleted");
  for (const days of [29, 31]) {
    await ann.page.clock.setFixedTime(Date.now() + days * 86_400_000);
    await ann.page.reload();
    await ann.sees("Import or restore");
    assert.equal((await ann.text()).includes("Recently deleted"), days === 29);
    assert.equal((await ann.savedGames()).length, days === 29 ? 1 : 0);
  }
});

for (const redirectsIndex of [false, true]) {
  const host = redirectsIndex ? "a host that redirects index.html" : "a plain host";
  test(`on ${host}, the site opens again, takes an update and works offline`, async (t) => {
    const site = await serveSite({ redirectsIndex });
    t.after(site.stop);
    const ann = await phone(t, { url: site.url, log: CLUE });
    await ann.page.waitForFunction(() => navigator.serviceWorker.controller);
    const edits = { "offline.js": ['VERSION = "', 'VERSION = "2'], "app.js": ["`Hide`", "`Cover`"] };
    site.alter = (name, bytes) => (name in edits ? `${bytes}`.replace(...edits[name]) : bytes);
    await ann.page.goto(`${site.url}index.html`);
    await ann.page.goto(site.url);
    await ann.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await Promise.all([ann.page.waitForEvent("load"), ann.tap("Update")]);
    site.stop();
    await ann.page.reload();
    await ann.tap(/^Clue/, ...FIRST_TAPS);
    await ann.agreesWith(CLUE + FIRST);
    await ann.sees("Cover");
  });
}
