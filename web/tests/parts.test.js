// The parts that stand alone: the renderer, short names, undo, and the program's server.

import assert from "node:assert/strict";
import { request } from "node:http";
import { test } from "node:test";
import { afterChange, afterTravel } from "../src/game/undo.js";
import { shortNames } from "../src/shared/words.js";
import { newGame } from "../src/storage/formats.js";
import { serveProgram } from "./support/hosts.js";
import { rig } from "./support/phone.js";

const { phone, site } = await rig();

/** Runs `act` in a page, with the renderer and an empty element. */
async function rendering(t, act) {
  const { page } = await phone(t, { url: `${site.url}example.txt` });
  const root = 'document.body.appendChild(document.createElement("div"))';
  return page.evaluate(
    `import("./shared/render.js").then((module) => (${act})({ ...module, root: ${root} }))`,
  );
}

test("patching any view into any other gives what drawing it afresh gives", async (t) => {
  const differences = await rendering(t, ({ h, memo, render, root }) => {
    let seed = 1;
    const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
    const view = (depth) => {
      const children = () => Array.from({ length: depth > 0 ? roll(5) : 0 }, () => view(depth - 1));
      const kind = roll(8);
      if (kind < 2) return [false, null, "", "a", "<b>", 0][roll(6)];
      if (kind === 2) return children();
      const input = roll(2);
      if (kind === 3) return memo(`m${roll(2)}`, [input], () => h("i", {}, input));
      const props = {
        key: roll(2) ? roll(4) : undefined,
        ...(roll(2) && { title: [null, "x", true, false][roll(4)] }),
      };
      return h(["p", "b"][roll(2)], props, ...children());
    };
    const found = [];
    for (let round = 0; round < 2000; round += 1) {
      const [content, fresh] = [[view(3), view(3)], document.createElement("div")];
      render(root, content);
      render(fresh, content);
      if (!root.isEqualNode(fresh)) found.push([root.innerHTML, fresh.innerHTML]);
    }
    return found.slice(0, 1);
  });
  assert.deepEqual(differences, []);
});

test("a keyed field keeps its element, its focus and its caret when it moves", async (t) => {
  const kept = await rendering(t, ({ h, render, root }) => {
    const draw = (keys) =>
      render(
        root,
        keys.map((key) => h("input", { key, value: key })),
      );
    draw(["one", "two", "three"]);
    const field = root.children[2];
    field.focus();
    field.setSelectionRange(2, 2);
    draw(["three", "four", "one"]);
    return [
      [...root.children].map((own) => own.value),
      root.firstChild === field,
      document.activeElement === field,
      field.selectionStart,
    ];
  });
  assert.deepEqual(kept, [["three", "four", "one"], true, true, 2]);
});

test("short names fit, and no two are alike", () => {
  const names = [
    "Christopher",
    "Christina",
    "Christine",
    "Grandma Jo",
    "Grandpa Jo",
    "Al",
    "😀😀😀😀😀😀1",
    "😀😀😀😀😀😀2",
    "Aaaaaaaaaaaa",
    "Aaaaaaaaaaaaa",
  ];
  for (let most = 5; most <= 13; most += 1) {
    const short = shortNames(names, most);
    assert.equal(new Set(short).size, names.length, `${short}`);
    assert.ok(
      short.every((name) => Array.from(name).length <= most + 1 && name.isWellFormed()),
      `${short}`,
    );
  }
  assert.deepEqual(shortNames(["Grandma Josephine", "Ann"], 6), ["Grand…", "Ann"]);
});

test("undo keeps the last hundred changes, and fewer of a very long game", () => {
  const changed = (count, size) =>
    Array.from({ length: count }, (_, index) => `${index}`.padEnd(size)).reduce(
      (game, log) => afterChange(game, log, { what: "" }),
      newGame(""),
    );
  assert.deepEqual(
    [changed(150, 1), changed(9, 300_000), changed(3, 2_000_000)].map((game) => game.undo.length),
    [100, 3, 1],
  );
  const undone = afterTravel(changed(3, 1), "undo");
  assert.deepEqual(
    [undone.log, afterTravel(undone, "redo").log, afterChange(undone, "x", { what: "" }).redo],
    ["1", "2", []],
  );
});

test("serve refuses other sites and huge requests, and a slow request holds up no other", async (t) => {
  const server = await serveProgram();
  t.after(() => server.stop());
  const post = (body, headers) => fetch(`${server.url}api`, { method: "POST", body, headers });
  const status = (path, headers) =>
    new Promise((resolve) =>
      request(server.url, { path, headers }, (reply) => resolve(reply.resume().statusCode)).end(),
    );
  assert.deepEqual(
    [await status("/"), await status("/../Cargo.toml"), await status("/", { host: "example.test" })],
    [200, 404, 403],
  );
  assert.equal((await post("{}", { origin: "http://example.test" })).status, 403);
  assert.notEqual(
    await post("x".repeat(5 << 20)).then(
      (reply) => reply.status,
      () => 413,
    ),
    200,
  );
  const simulation = { command: "simulate", game: "clue", strategies: ["best", "best"], games: 10_000 };
  const slow = post(JSON.stringify(simulation)).then(
    () => "slow",
    () => "slow",
  );
  assert.equal(await Promise.race([slow, post('{"command": "games"}').then(() => "quick")]), "quick");
});
