// An imported file is decoded by the engine, both in a worker and behind `serve`.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Phone, launch, serveProgram, serveSite } from "./harness.js";

const browser = await launch();
const hosts = { "the static site": await serveSite(), serve: await serveProgram() };
after(() => Promise.all([browser.close(), ...Object.values(hosts).map((host) => host.stop())]));

const HEADER = "game: clue\nplayers: Ann, Zoë, Cy\n";
const EVENT = "Zoë has Rope\n";
const LOG = HEADER + EVENT;

const READABLE = {
  "a UTF-16 LE file": Buffer.from(`\uFEFF${LOG}`, "utf16le"),
  "a UTF-16 BE file": Buffer.from(`\uFEFF${LOG}`, "utf16le").swap16(),
  "a file in both UTF-8 and Windows-1252": Buffer.concat([Buffer.from(`\uFEFF${HEADER}`), Buffer.from(EVENT, "latin1")]),
};

const REFUSED = {
  "this is not a text file": Buffer.from("PK\x03\x04\0\0"),
  "the file is past the limit of 2 MB": Buffer.alloc(5 * 2 ** 20, "#\n"),
};

for (const [name, host] of Object.entries(hosts)) {
  for (const [kind, bytes] of Object.entries(READABLE)) {
    test(`${name} imports ${kind}`, async (t) => {
      const phone = await Phone.open(t, browser, host.url);
      await phone.importLog(bytes);
      assert.equal(await phone.exported(), LOG);
    });
  }

  test(`${name} says why it refuses a file`, async (t) => {
    const phone = await Phone.open(t, browser, host.url);
    for (const [message, buffer] of Object.entries(REFUSED)) {
      await phone.page.locator("input[type=file]").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
      await phone.sees(message);
    }
  });
}
