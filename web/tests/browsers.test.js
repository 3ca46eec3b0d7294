// A whole game by taps in each of the three browser engines, against the program's own figures.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { BROWSERS } from "./support/browsers.js";
import { serveSite } from "./support/hosts.js";
import { Player } from "./support/player.js";
import { simulated } from "./support/program.js";

const MOST_TAPS = 6;
const site = await serveSite();
after(site.stop);

for (const [name, open] of Object.entries(BROWSERS)) {
  test(`${name} plays a whole game of Clue, at most six taps a turn`, async (t) => {
    const browser = await open();
    t.after(() => browser.close());
    const game = simulated("clue", 4, 3);
    const ann = new Player(browser);
    await browser.goto(site.url);
    await ann.setUp(game);

    for (const [turn, entry] of game.entries.entries()) {
      const taps = await ann.enter(entry);
      assert.ok(taps <= MOST_TAPS || entry.kind === "accusation", `${taps} taps on turn ${turn + 1}`);
      await ann.sees(`Turn ${turn + 1}: ${entry.player}`, ".last-change");
      await ann.agreesWith(game.upTo(turn + 1));
      if (turn !== 5) continue;
      await browser.reload();
      await ann.tap("Undo");
      await ann.agreesWith(game.upTo(turn));
      await ann.tap("Redo", "Advice");
      await ann.sees("Worth walking to");
      await browser.back();
      await ann.agreesWith(game.upTo(turn + 1));
    }

    await ann.sees(`${game.table.winner} won`);
    await ann.tap("Review the game");
    await ann.sees("possible answers to");
    await ann.tap("History", "Share", /^Share everything/);
    const link = await ann.until("a link", () =>
      browser.evaluate(() => document.querySelector(".sheet input").value),
    );
    await ann.tap("Hide");
    await ann.sees(/^\s*CONFIDENTIAL\s+Tap to look again\s*$/);
    await ann.tap(/Tap to look again/, "All games");
    await ann.sees(`${game.table.winner} won after ${game.entries.length} turns`);
    assert.equal((await ann.text()).includes("seven days"), name === "WebKit");
    await browser.goto(link);
    await ann.agreesWith(game.upTo(game.entries.length));
  });
}
