// Every screen: accessible, in plain words, and within the width of the phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { CLUE, FIRST, rig } from "./support/phone.js";
import { SIZES, enlargeText, follow, walks } from "./support/tour.js";

const { phone } = await rig();
const WALKS = walks();

/** Runs in the page. What sticks out sideways, or is cut off. */
function overflowing(mayScroll) {
  const boxes = [...document.querySelectorAll("body, .scroller, .sheet-body, .dock, button, .notepad td")];
  const tooWide = boxes.filter(
    (box) => box.scrollWidth > box.clientWidth + 1 && !(mayScroll && box.matches(mayScroll)),
  );
  return tooWide.map((box) => `${box.className}: ${box.innerText.slice(0, 30)}`);
}

async function onEveryScreen(t, options, findFaults, prepare = async () => {}) {
  const faults = [];
  for (const walk of WALKS) {
    const ann = await phone(t, options);
    await prepare(ann);
    await follow(ann, walk, async (name) =>
      faults.push(...(await findFaults(ann, name)).map((fault) => `${name}: ${fault}`)),
    );
    await ann.close();
  }
  assert.deepEqual(faults, []);
}

async function seriousFindings(ann) {
  const { violations } = await ann.page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return serious.map(({ id, nodes }) => `${id} at ${nodes[0].html}`);
}

async function jargon(ann, name) {
  if (name === "text") return [];
  const labels = await ann.page
    .locator("[aria-label]")
    .evaluateAll((all) => all.map((element) => element.ariaLabel));
  return (
    [await ann.text(), ...labels]
      .join(" ")
      .match(/\b(lines?|logs?|bits?|undefined|null|NaN)\b|-(diamond|pearl|opal)-/gi) ?? []
  );
}

for (const [size, colorScheme] of [
  ["small", "light"],
  ["laptop", "dark"],
]) {
  test(`on a ${size} screen in the ${colorScheme} theme, all fits, is plain, and passes axe-core`, (t) =>
    onEveryScreen(t, { viewport: SIZES[size], colorScheme, prepare: axe.source }, async (ann, name) => [
      ...(await ann.page.evaluate(overflowing)),
      ...(await jargon(ann, name)),
      ...(await seriousFindings(ann)),
    ]));
}

test("on its side, all fits", (t) =>
  onEveryScreen(t, { viewport: SIZES.landscape }, (ann) => ann.page.evaluate(overflowing)));

test("with text twice the size, only the notepad may scroll sideways", (t) =>
  onEveryScreen(
    t,
    { viewport: SIZES.phone },
    (ann) => ann.page.evaluate(overflowing, ".notepad-pane"),
    (ann) => enlargeText(ann, 32),
  ));

test("a player named like markup, or like part of JavaScript, is shown as text", async (t) => {
  const names = { Bob: "<img src=x>", Cy: "constructor" };
  const ann = await phone(t, { log: (CLUE + FIRST).replace(/Bob|Cy/g, (name) => names[name]) });
  await ann.tap(/^Add a turn/, "White", "Wrench", "Lounge", "constructor");
  for (const tab of ["Advice", "History", "Review"]) {
    await ann.tap(tab);
    await ann.sees(names.Bob, ".pane");
    assert.equal(await ann.page.locator("img").count(), 0);
  }
});

test("Hide leaves nothing of the game in the document, whatever the styles, until a tap", async (t) => {
  const ann = await phone(t, { log: CLUE });
  await ann.tap(/^Add a turn/, "White", "Hide");
  assert.doesNotMatch(await ann.page.content(), /Rope|Ann/);
  await ann.tap(/Tap to look again/);
  await ann.sees("Which weapon?");
  await ann.tap("Hide");
  await ann.reload();
  await ann.sees("Tap to look again");
  assert.doesNotMatch(await ann.page.content(), /Rope|Ann/);
});

test("the keyboard moves through the grid, stays in a sheet, and comes back", async (t) => {
  const ann = await phone(t, { log: CLUE });
  const press = async (...keys) => {
    for (const key of keys) await ann.page.keyboard.press(key);
  };
  await ann.page.locator("td[tabindex='0']").focus();
  await press("ArrowDown", "ArrowRight", "Enter");
  await ann.sees("Bob may have Mustard");
  await press(...Array(12).fill("Tab"), ...Array(14).fill("Shift+Tab"));
  assert.equal(await ann.page.locator(".sheet :focus").count(), 1);
  await press("Escape");
  await ann.page.locator("[data-card=Mustard][data-holder=Bob]:focus").waitFor();
});
