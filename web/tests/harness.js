// A real browser, the static site under a sub-path, and the program to compare with.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "target/site");
const PROGRAM = join(ROOT, "target/debug/whodunit");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

export const whodunit = (args, input) => execFileSync(PROGRAM, args, { input, encoding: "utf8", stdio: "pipe" });

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
}

/** `site.alter` can change a file on its way out, as a new release would. */
export async function serveSite() {
  const site = { alter: (name, bytes) => bytes };
  const server = createServer(({ url }, response) => {
    const name = url.replace("/games/whodunit/", "") || "index.html";
    if (name.includes("/") || !existsSync(join(SITE, name))) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(site.alter(name, readFileSync(join(SITE, name))));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/games/whodunit/`, stop });
}

export async function serveProgram(port = 0) {
  const child = spawn(PROGRAM, ["serve", "--port", String(port)]);
  const [line] = await once(child.stdout, "data");
  const exited = once(child, "exit");
  return { url: /http\S+/.exec(line)[0], stop: () => (child.kill(), exited) };
}

/** A game between careful players, with every hand and every card shown. */
export function simulated(game, players, seed) {
  const folder = mkdtempSync(join(tmpdir(), "whodunit-"));
  whodunit(["simulate", game, ...Array(players).fill("exact"), "--games", "1", "--seed", String(seed), "--logs", folder]);
  const log = readFileSync(join(folder, `${seed}.txt`), "utf8");
  rmSync(folder, { recursive: true });
  const hands = Object.fromEntries([...log.matchAll(/^hand (\w+): (.*)$/gm)].map(([, name, cards]) => [name, cards.split(", ")]));
  const [header, events] = log.trim().split("\n\n");
  return { log, header, hands, events: events.split("\n") };
}

/** One person's phone. It counts its taps, and fails the test on any error or request to elsewhere. */
export class Phone {
  taps = 0;

  static async open(test, browser, url, options = {}) {
    const context = await browser.newContext({ viewport: { width: 360, height: 720 }, hasTouch: true, ...options });
    const phone = await new Phone().openTab(context, url);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => request.url().includes(new URL(url).origin) || faults.push(request.url()));
    test?.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    return phone;
  }

  async openTab(context, url) {
    Object.assign(this, { context, page: await context.newPage() });
    this.page.setDefaultTimeout(20_000);
    await this.page.goto(url);
    return this;
  }

  async tap(name, within = this.page) {
    this.taps += 1;
    const [asButton, asCell] = ["button", "gridcell"].map((role) => within.getByRole(role, { name, exact: true }));
    await asButton.or(asCell).first().tap();
  }

  async choose(...names) {
    for (const name of names) await this.tap(name, this.page.getByRole("group", { name: "Choices" }));
  }

  sees = (text) => this.page.getByText(text).filter({ visible: true }).first().waitFor();

  async setUp(game, hands) {
    await this.tap("New game");
    await this.page.getByRole("combobox", { name: "Game" }).selectOption(`game: ${game}`);
    for (const [seat, name] of Object.keys(hands).entries()) {
      if (seat >= 3) await this.tap("Add a player");
      await this.page.getByLabel(`Player ${seat + 1}`, { exact: true }).fill(name);
    }
    await this.tap("Next");
    if (new Set(Object.values(hands).map((hand) => hand.length)).size > 1) {
      await this.sees("Hand sizes");
      await this.tap("Next");
    }
    await this.sees("Who are you?");
    await this.tap("Next");
    for (const card of Object.values(hands)[0]) await this.tap(card);
    await this.tap("Next");
    await this.page.locator(".notepad").waitFor();
  }

  async importLog(text) {
    await this.page.locator("input[type=file]").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await this.page.locator("[data-panel=notepad] h2").waitFor();
  }

  /** Waits for the notepad to be drawn anew after `act`. */
  async redrawn(act) {
    const old = await this.page.locator("[data-panel=notepad] > :first-child").elementHandle();
    await act();
    await this.page.waitForFunction((element) => !element.isConnected, old);
  }

  /** Taps in a line of a simulated game, as Ann saw it. Gives the number of taps. */
  async enter(line, hand = []) {
    const before = this.taps;
    await this.tap(/^Add a turn/);
    const [, actor, verb, what, outcome] = /^(\w+) (\w+) ([^:]*)(?:: (.*))?$/.exec(line);
    if (verb === "draws") {
      await this.tap("Draw");
      await this.choose(...what.split(" / "));
    } else if (verb === "accuses") {
      await this.tap("Accuse");
      await this.tap(actor, this.page.getByRole("group", { name: "Whose turn" }));
      await this.choose("Something else", ...what.split(", "), outcome);
    } else if (verb === "asks") {
      await this.choose(...what.split(" about "), outcome);
    } else {
      const [, shower, card] = /^(\w+) shows ?(.*)$/.exec(outcome);
      const choices = what.split(", ").filter((named) => hand.includes(named) === (shower === "Ann"));
      const hasChoice = [actor, shower].includes("Ann") && choices.length > 1;
      await this.choose(...what.split(", "), ...(shower === "nobody" ? ["Nobody"] : hasChoice ? [shower, card] : [shower]));
    }
    return this.taps - before;
  }

  async exported() {
    await this.tap("History");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap("Export")]);
    await this.tap("Notepad");
    return readFileSync(await download.path(), "utf8");
  }

  /** Every cell must be what `solve --json` says of this log, from Ann's seat. */
  async agreesWith(log) {
    const { deals, cards } = JSON.parse(whodunit(["solve", "--json", "--as", "Ann", "-"], log));
    const cells = Object.entries(cards).flatMap(([card, row]) => Object.entries(row).map(([holder, count]) => [card, holder, count]));
    const expected = cells.map(([card, holder, count]) => {
      const share = count / deals;
      const odds = share < 0.01 ? "<1%" : share > 0.99 ? ">99%" : `${Math.round(100 * share)}%`;
      return `${card}, ${holder}: ${count === "0" ? "lacks it" : count === deals ? "has it" : odds}`;
    });
    const shown = await this.page.locator(".notepad td[tabindex]").evaluateAll((all) => all.map((cell) => cell.ariaLabel.replace(", new", "")));
    assert.deepEqual(shown, expected);
  }
}
