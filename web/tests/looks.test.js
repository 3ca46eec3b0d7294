// Odd names, crowded tables, the keyboard and screen readers.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { Phone, launch, serveSite, simulated } from "./harness.js";

const [browser, site] = await Promise.all([launch(), serveSite()]);
after(() => Promise.all([browser.close(), site.stop()]));

test("a player named like markup is shown as text", async (t) => {
  const [phone, name] = [await Phone.open(t, browser, site.url), "<img src=x>"];
  await phone.setUp("clue", { Ann: ["Plum", "Green", "Rope", "Knife", "Hall", "Study"], [name]: Array(6), Cy: Array(6) });
  await phone.tap(/^Add a turn/);
  await phone.redrawn(() => phone.choose("White", "Wrench", "Lounge", name, "White"));
  await phone.tap(new RegExp(`^White, ${name}`));
  await phone.sees(`${name} has White`);
  await phone.tap("Close");
  for (const tab of ["Advice", "History", "Review"]) {
    await phone.tap(tab);
    await phone.page.locator("[data-panel=side]").getByText(name).first().waitFor();
    assert.equal(await phone.page.locator("img").count(), 0);
  }
});

test("ten players fit 360 px, with no figure cut off", async (t) => {
  const [phone, game] = [await Phone.open(t, browser, site.url), simulated("master-detective", 10, 1)];
  await phone.importLog([game.header.replace(/^hand (?!Ann).*$/gm, ""), ...game.events.slice(0, 3)].join("\n"));
  assert.equal(await phone.page.locator(".notepad td[tabindex]").count(), 30 * 11);
  assert.equal(await phone.page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.ok(await phone.page.locator(".notepad td[tabindex]").evaluateAll((cells) => cells.every((cell) => cell.scrollWidth <= cell.clientWidth)));
});

test("the keyboard moves through the grid, and one tap hides the screen", async (t) => {
  const phone = await Phone.open(t, browser, site.url);
  await phone.tap("Open an example");
  await phone.page.locator(".notepad td[tabindex='0']").focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await phone.page.keyboard.press(key);
  await phone.page.getByRole("heading", { name: /^Omar .* Mustard$/ }).waitFor();
  await phone.page.keyboard.press("Escape");
  await phone.page.locator(".notepad td:focus").waitFor();
  await phone.tap(/^Add a turn/);
  await phone.tap("Hide");
  assert.deepEqual(await phone.page.locator("#cover").boundingBox(), { x: 0, y: 0, width: 360, height: 720 });
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing serious in the ${colorScheme} theme`, async (t) => {
    const phone = await Phone.open(t, browser, site.url, { colorScheme });
    await phone.page.evaluate(axe.source);
    const screens = [
      [[], "Open an example"],
      [["New game"], "The table"],
      [["Back", "Open an example"], "possible envelopes"],
      [[/^Plum, envelope/], "Close"],
      [["Close", /^Add a turn/], "Which suspect?"],
      [["Close", "Advice"], "Worth walking to"],
      [["History"], "Export"],
      [["Review"], "What told most"],
    ];
    for (const [taps, text] of screens) {
      for (const name of taps) await phone.tap(name);
      await phone.sees(text);
      const { violations } = await phone.page.evaluate(() => globalThis.axe.run());
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(serious.map(({ id, nodes }) => `${text}: ${id} at ${nodes[0].html}`), []);
    }
  });
}
