// Nothing is lost: tabs, offline, updates, links, repairs, edits and full storage.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Phone, launch, serveSite } from "./harness.js";

const [browser, site] = await Promise.all([launch(), serveSite()]);
after(() => Promise.all([browser.close(), site.stop()]));

const START = "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Knife, Hall, Study\n";
const FIRST = "Ann suggests White, Wrench, Lounge: Cy shows Wrench";
const SECOND = "Bob suggests Scarlet, Revolver, Kitchen: Cy shows";

async function started(t, log = START, url = site.url) {
  const phone = await Phone.open(t, browser, url);
  await phone.importLog(log);
  return phone;
}

test("two tabs on one game lose no turn", async (t) => {
  const one = await started(t);
  const other = await new Phone().openTab(one.context, one.page.url());
  for (const [phone, room] of [[one, "Lounge"], [other, "Library"]]) {
    await phone.tap(/^Add a turn/);
    await phone.choose("White", "Wrench", room);
  }
  await Promise.all([one, other].map((phone) => phone.choose("Nobody")));
  for (const phone of [one, other]) {
    await phone.tap("History");
    await Promise.all(["Lounge: nobody", "Library: nobody"].map(phone.sees));
  }
});

test("the static site works offline after one visit, and takes an update", async (t) => {
  const own = await serveSite();
  t.after(own.stop);
  const phone = await started(t, START, own.url);
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  own.alter = (name, bytes) => ({ "offline.js": `${bytes}`.replace('VERSION = "', 'VERSION = "2'), "index.html": `${bytes}`.replace(">Hide<", ">Cover<") })[name] ?? bytes;
  await phone.page.reload();
  await phone.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await phone.tap("Update");
  await phone.sees("Cover");
  own.stop();
  await phone.page.reload();
  await phone.redrawn(() => phone.enter(FIRST));
  await phone.agreesWith(START + FIRST);
  await phone.tap("Advice");
  await phone.sees("Worth walking to");
});

test("a link warns of my hand, opens in a fresh profile, and is refused if damaged", async (t) => {
  const phone = await started(t, START + FIRST);
  await phone.tap("History");
  const link = async (choice) => {
    await phone.tap("Share");
    await phone.sees("This game holds your hand");
    await phone.tap(choice);
    return phone.page.getByLabel("Link").inputValue().finally(() => phone.tap("Close"));
  };
  const [whole, publicPart] = [await link("Share everything"), await link("Share only what everyone saw")];
  assert.equal(await (await Phone.open(t, browser, whole)).exported(), START + FIRST);
  assert.doesNotMatch(await (await Phone.open(t, browser, publicPart)).exported(), /hand|shows Wrench/);
  await (await Phone.open(t, browser, whole.slice(0, -9))).sees("This link is damaged");
});

test("a link in format 1 still opens", async (t) => {
  const phone = await Phone.open(t, browser, `${site.url}#shared/1.eJxLT8xNtVJIzilN5SrISaxMLSq2UnDMy9NRcMpP4gJihYzEYoWg_IJULgAxbA23`);
  assert.equal(await phone.exported(), "game: clue\nplayers: Ann, Bob\nBob has Rope\n");
});

test("a contradiction shows its suspects, and one tap repairs it", async (t) => {
  const phone = await started(t, `${START}${FIRST} # early\n`);
  await phone.enter("Bob suggests Scarlet, Wrench, Kitchen: nobody shows");
  await phone.sees("Something here is wrong");
  assert.equal(await phone.page.locator(".trouble .turn").count(), 2);
  await phone.redrawn(() => phone.tap(/Bob suggests Scarlet, Wrench, Kitchen: Cy shows$/));
  assert.equal(await phone.exported(), `${START}${FIRST} # early\nBob suggests Scarlet, Wrench, Kitchen: Cy shows\n`);
});

test("turns and the set-up can be edited, deleted, undone and redone", async (t) => {
  const phone = await started(t, `${START}${FIRST}\n${SECOND}\n`);
  await phone.tap("History");
  await phone.tap("Edit line 5");
  await phone.page.getByRole("textbox").fill("Bob has Mustrad");
  await phone.tap("Save");
  await phone.sees("did you mean Mustard?");
  await phone.page.getByRole("textbox").fill("Bob has Mustard");
  await phone.redrawn(() => phone.tap("Save"));
  await phone.tap("Edit line 6");
  for (const name of ["Delete", "Undo", "Undo", "Redo"]) await phone.redrawn(() => phone.tap(name));
  await phone.agreesWith(`${START}Bob has Mustard\n${SECOND}`);
  await phone.tap("Edit the set-up");
  for (const title of ["The table", "Who are you?"]) await phone.sees(title).then(() => phone.tap("Next"));
  for (const name of ["Study", "Library", "Next"]) await phone.tap(name);
  await phone.page.locator(".notepad").waitFor();
  await phone.agreesWith(`${START.replace("Study", "Library")}Bob has Mustard\n${SECOND}`);
});

test("if storage is denied, the page says so and the game goes on", async (t) => {
  const phone = await Phone.open(t, browser, site.url);
  await phone.context.addInitScript(() => {
    // A full disk shows as a transaction that aborts.
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = IDBObjectStore.prototype.put = function (game) {
      queueMicrotask(() => this.transaction.abort());
      return put.call(this, game);
    };
  });
  await phone.page.reload();
  await phone.importLog(START);
  await phone.sees("storage is full or denied");
  await phone.redrawn(() => phone.enter(FIRST));
  await phone.agreesWith(START + FIRST);
});
