// The odds by how people play: the switch, one best guess, and the sort of table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLUE, rig } from "./support/phone.js";
import { api, simulated } from "./support/program.js";

const { phone } = await rig();

const LOG = `${CLUE}Bob suggests White, Revolver, Lounge: Cy shows
Cy suggests Mustard, Revolver, Hall: Ann shows Hall
Ann suggests Scarlet, Wrench, Kitchen: Bob shows Wrench
Bob suggests Peacock, Revolver, Library: Cy shows
Cy suggests Mustard, Revolver, Study: Ann shows Study
Ann suggests Scarlet, Candlestick, Kitchen: Bob shows Candlestick
`;

test("the switch changes every number, says what was read, and is remembered", async (t) => {
  const ann = await phone(t, { log: LOG });
  const { tell } = api({ command: "solve", log: LOG, likely: true }).likely.reading;
  await ann.agreesWith(LOG);
  await ann.sees(tell.text);
  await ann.tap("By the cards alone");
  await ann.agreesWith(LOG, { byPlay: false });
  await ann.sees("the exact chance");
  assert.ok(!(await ann.text()).includes(tell.text));
  await ann.reload();
  await ann.agreesWith(LOG, { byPlay: false });
  await ann.tap("By how they play");
  await ann.agreesWith(LOG);
});

test("the notepad and the advice name one best guess, whatever the table is said to be", async (t) => {
  const log = simulated("clue", 4, 3).upTo(14);
  const ann = await phone(t, { log, viewport: { width: 1280, height: 760 } });
  for (const [label, rivals] of Object.entries({ Casual: "casual", Sharp: "sharp", "Work it out": null })) {
    await ann.tap(label);
    const { accuse, verdict } = api({ command: "advise", log, rivals });
    const [suspect, weapon, room] = accuse.cards;
    await ann.sees(verdict.text, ".lead");
    await ann.sees(
      new RegExp(`^${Math.round(100 * accuse.likely)}%\\s*${suspect}, ${weapon} and ${room}`),
      "[aria-label='The likeliest']",
    );
  }
});
