// A player in Chromium, with what only Playwright can do: files, more tabs, and exact timing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, controlsOf, launchChromium } from "./browsers.js";
import { serveSite } from "./hosts.js";
import { Player } from "./player.js";

export const CLUE =
  "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Knife, Hall, Study\n";
export const PAWNS = "pawns: Scarlet, Green, Plum\n";
export const FIRST = "Ann suggests White, Wrench, Lounge: Cy shows Wrench\n";
export const SECOND = "Bob suggests Scarlet, Revolver, Kitchen: Cy shows\n";

/** Runs in the page. Holds back every request for advice while `window.isHeld`. */
export function holdAdvice() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (body) {
    if (window.isHeld && body.includes('"advise"')) setTimeout(() => this.postMessage(body), 20);
    else postMessage.call(this, body);
  };
}

export class Phone extends Player {
  constructor(page) {
    super(controlsOf(page));
    this.page = page;
  }

  /** `faults` collects every error, and every request to elsewhere. */
  static async open(browser, url, { prepare, ...options } = {}) {
    const context = await browser.newContext({ ...PHONE, ...options });
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on(
      "request",
      (request) => request.url().includes(new URL(url).origin) || faults.push(request.url()),
    );
    if (prepare) await context.addInitScript(prepare);
    const phone = new Phone(await context.newPage());
    await phone.page.goto(url);
    return Object.assign(phone, { faults, close: () => context.close() });
  }

  async anotherTab(url = this.page.url()) {
    const tab = new Phone(await this.page.context().newPage());
    await tab.page.goto(url);
    return tab;
  }

  /** A tab behind another draws one frame a second, and a tap waits for one. */
  async tapAt(point) {
    await this.page.bringToFront();
    await super.tapAt(point);
  }

  /** The touches carry their own times, so the gap is the same on a slow machine. */
  async doubleTap(name, gapMs) {
    await this.doubleTapAt(await this.aim(name), gapMs);
  }

  async doubleTapAt(point, gapMs) {
    await this.page.bringToFront();
    const session = await this.page.context().newCDPSession(this.page);
    const start = Date.now();
    const touch = async (time) => {
      const timestamp = time / 1000;
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    };
    await touch(start);
    await sleep(gapMs);
    await touch(start + gapMs);
    await session.detach();
    await sleep(Math.max(100, start + 450 - Date.now()));
  }

  async choose(content, name = "game.txt") {
    await this.page
      .locator("#import")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async importLog(log) {
    await this.choose(log);
    await this.sees(/./, ".dock");
  }

  async downloaded(...names) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(...names)]);
    return readFileSync(await download.path(), "utf8");
  }

  /** The link that one way of sharing the game gives. */
  async link(choice) {
    await this.tap("History", "Share");
    await this.sees("This game may hold secrets");
    await this.tap(choice);
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.tap("Close");
    return link;
  }

  async hasLog(log) {
    await this.until(
      `the log\n${log}`,
      () => this.savedLog(),
      (saved) => saved === log,
    );
  }

  async endsWith(lines) {
    await this.until(
      `a log that ends\n${lines}`,
      () => this.savedLog(),
      (saved) => saved.endsWith(lines),
    );
  }

  /** Opens the sheet of the turn that has these words. */
  turn = (words) => this.tap("History", new RegExp(words));

  choices = () => this.texts(".sheet [aria-label=Choices] button");

  /** The page moves in the history after it has painted, and that would cancel any other navigation. */
  async letHistoryCatchUp() {
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
    await sleep(150);
  }

  /** Goes back as the phone's own button does. */
  async back() {
    await this.letHistoryCatchUp();
    await this.page.evaluate(() => history.back());
  }

  async reload() {
    await this.letHistoryCatchUp();
    await this.page.reload();
  }
}

/** One browser and one site for a file of tests. `phone` fails its test on any fault. */
export async function rig() {
  const [browser, site] = await Promise.all([launchChromium(), serveSite()]);
  after(() => Promise.all([browser.close(), site.stop()]));
  async function phone(test, { url = site.url, log, ...options } = {}) {
    const opened = await Phone.open(browser, url, options);
    test.after(async () => {
      await opened.close();
      assert.deepEqual(opened.faults, []);
    });
    if (log) await opened.importLog(log);
    return opened;
  }
  return { site, phone };
}
