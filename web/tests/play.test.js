// Whole games by taps, against the program's own figures.

import assert from "node:assert/strict";
import { request } from "node:http";
import { after, test } from "node:test";
import { Phone, launch, serveProgram, serveSite, simulated } from "./harness.js";

const [browser, site] = await Promise.all([launch(), serveSite()]);
after(() => Promise.all([browser.close(), site.stop()]));

const upTo = (game, turns) => [game.header, ...game.events.slice(0, turns)].join("\n");

async function play(phone, game, from, to, mostTaps) {
  for (let turn = from; turn < to; turn += 1) {
    await phone.redrawn(async () => {
      const taps = await phone.enter(game.events[turn], game.hands.Ann);
      assert.ok(taps <= mostTaps || game.events[turn].includes("accuses"), `${taps} taps for ${game.events[turn]}`);
    });
    await phone.agreesWith(upTo(game, turn + 1));
  }
}

test("a whole game of Clue takes at most six taps a turn, and survives a reload", async (t) => {
  const [game, phone] = [simulated("clue", 4, 3), await Phone.open(t, browser, site.url)];
  await phone.setUp("clue", game.hands);
  await play(phone, game, 0, 6, 6);
  await phone.page.reload();
  await phone.page.locator(".notepad").waitFor();
  await phone.agreesWith(upTo(game, 6));
  await play(phone, game, 6, game.events.length, 6);
  await phone.sees("Solved");
  await phone.agreesWith(await phone.exported());
  await phone.tap("Review");
  await phone.page.getByRole("img", { name: /Possible envelopes fell from \d+ to \d+/ }).waitFor();
  await phone.page.getByRole("link").tap();
  await phone.tap("New game");
  assert.equal(await phone.page.getByLabel("Player 4", { exact: true }).inputValue(), "Dee");
});

test("a whole game of Black Vienna takes four taps a turn", async (t) => {
  const [game, phone] = [simulated("black-vienna", 4, 1), await Phone.open(t, browser, site.url)];
  await phone.setUp("black-vienna", game.hands);
  // The first entry draws three cards.
  await play(phone, game, 0, 1, 5);
  await play(phone, game, 1, game.events.length, 4);
  await phone.sees("Solved");
});

test("Sleuth is entered by groups, with face-up cards, peeks and facts", async (t) => {
  const phone = await Phone.open(t, browser, site.url);
  await phone.importLog(simulated("sleuth", 4, 1).header.replace(/^hand Ann/m, "me: Ann\nhand").replace(/^hand \w+:.*$/gm, ""));
  const entries = [
    ["Ask", "Bob", "red", "red pair", "1", "red-opal-pair"],
    ["Peek", "Cy"],
    ["Has", "Dee", "blue-opal-pair", "green-opal-pair", "Done", "some"],
  ];
  for (const [kind, ...choices] of entries) {
    await phone.tap(/^Add a turn/);
    await phone.tap(kind);
    await phone.redrawn(() => phone.choose(...choices));
  }
  const lines = ["Ann asks Bob about red pair: 1", "Bob shows Ann: red-opal-pair", "Cy shows Bob: 1 card", "Dee has some of blue-opal-pair, green-opal-pair"];
  const before = await phone.exported();
  assert.deepEqual(before.trim().split("\n").slice(-4), lines);
  await phone.tap("History");
  await phone.page.locator(".turn", { hasText: lines[0] }).getByRole("button").tap();
  await phone.redrawn(() => phone.tap("Delete"));
  assert.equal(await phone.exported(), before.replace(`${lines[0]}\n${lines[1]}\n`, ""));
});

test("against serve, turns work, and none is lost when the server goes", async (t) => {
  let server = await serveProgram();
  t.after(() => server.stop());
  const [game, phone] = [simulated("clue", 3, 2), await Phone.open(t, browser, server.url)];
  await phone.setUp("clue", game.hands);
  await play(phone, game, 0, 3, 6);
  await server.stop();
  await phone.enter(game.events[3], game.hands.Ann);
  await phone.sees("Every turn is saved");
  server = await serveProgram(new URL(server.url).port);
  await phone.redrawn(() => phone.tap("Retry"));
  await phone.agreesWith(upTo(game, 4));
});

test("serve refuses other sites and huge requests, and a slow request holds up no other", async (t) => {
  const server = await serveProgram();
  t.after(() => server.stop());
  const post = (body, headers) => fetch(`${server.url}api`, { method: "POST", body, headers });
  const status = (path, headers) => new Promise((resolve) => request(server.url, { path, headers }, (reply) => resolve(reply.resume().statusCode)).end());
  assert.deepEqual([await status("/"), await status("/../Cargo.toml"), await status("/", { host: "example.test" })], [200, 404, 403]);
  assert.equal((await post("{}", { origin: "http://example.test" })).status, 403);
  assert.notEqual(await post("x".repeat(5 << 20)).then((reply) => reply.status, () => 413), 200);
  const slow = post(JSON.stringify({ command: "simulate", game: "clue", strategies: ["best", "best"], games: 10_000 })).then(() => "slow", () => "slow");
  assert.equal(await Promise.race([slow, post('{"command": "games"}').then(() => "quick")]), "quick");
});
