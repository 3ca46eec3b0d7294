// Someone with a thumb, in any of the three browsers. They tap only what they can see, and never so fast
// that it is a double tap.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { cellsOf, spoken } from "./program.js";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 20_000);
const POLL_MS = 15;
const DOUBLE_TAP = { ms: 430, pixels: 40 };

/** Runs in the page. The middle of the control of that name, once it is in sight and on top, and stays put. */
function locate(source) {
  const pattern = new RegExp(source);
  const scope = document.querySelector(".sheet") ?? document;
  const controls = [
    ...scope.querySelectorAll("button, td[data-card], input"),
    ...document.querySelectorAll(".masthead button"),
  ];
  // A name may be given with or without its small print.
  const namesOf = (control) => {
    const text = control.getAttribute("aria-label") ?? (control.labels[0] ?? control).innerText;
    const short =
      control.querySelector(".grow > b, .card-name")?.innerText ?? control.firstChild?.data ?? text;
    return [text, short].map((name) => name.replace(/\s+/g, " ").trim());
  };
  const control = controls.find(
    (own) =>
      !own.disabled && own.getClientRects().length > 0 && namesOf(own).some((name) => pattern.test(name)),
  );
  if (!control || document.querySelector("[aria-busy=true]")) return null;
  // An answer that is yet to come will push down what follows it, but for the button that stops it.
  const awaited = control.closest(".work")
    ? null
    : control.closest(".scroller, .sheet-body")?.querySelector(".working");
  if (awaited?.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING) return null;
  for (const block of ["nearest", "center"]) {
    control.scrollIntoView({ block, inline: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    if (control.contains(document.elementFromPoint(point.x, point.y))) return point;
  }
  return null;
}

/** Runs in the page. */
function readGames() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("whodunit");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const request = opening.result.transaction("games").objectStore("games").getAll();
      request.onsuccess = () => resolve(request.result);
      opening.result.close();
    };
  });
}

const patternOf = (name) => (name instanceof RegExp ? name.source : `^${name.replace(/[^\w ]/g, "\\$&")}$`);

export class Player {
  taps = 0;
  #lastTap = null;
  #table = null;

  /** `browser` has the controls that browsers.js describes. */
  constructor(browser) {
    this.browser = browser;
  }

  /** What `read` gives, once that passes `isRight`. */
  async until(what, read, isRight = Boolean) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      // A page that is loading cannot answer.
      const value = await read().catch(() => null);
      if (value !== null && isRight(value)) return value;
      if (Date.now() > deadline)
        assert.fail(`Waited for ${what}, and got ${JSON.stringify(value)}:\n${await this.text()}`);
      await sleep(POLL_MS);
    }
  }

  text = (selector = "body") =>
    this.browser.evaluate((own) => document.querySelector(own)?.innerText ?? "", selector);

  texts = (selector) =>
    this.browser.evaluate(
      (own) =>
        [...document.querySelectorAll(own)].map((element) => element.innerText.replace(/\s+/g, " ").trim()),
      selector,
    );

  sees(wanted, selector) {
    const isThere = (text) => (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted));
    return this.until(wanted, () => this.text(selector), isThere);
  }

  /** Where to tap a control, once that would be no double tap. */
  async aim(name) {
    for (;;) {
      const point = await this.until(`a control called ${name}`, () =>
        this.browser.evaluate(locate, patternOf(name)),
      );
      const last = this.#lastTap;
      const isNear = last && Math.hypot(point.x - last.x, point.y - last.y) < DOUBLE_TAP.pixels;
      const wait = isNear ? last.time + DOUBLE_TAP.ms - Date.now() : 0;
      if (wait <= 0) return point;
      await sleep(wait);
    }
  }

  async tapAt({ x, y }) {
    await this.browser.tap(x, y);
    this.#lastTap = { x, y, time: Date.now() };
    this.taps += 1;
  }

  async tap(...names) {
    for (const name of names) await this.tapAt(await this.aim(name));
  }

  /** Types over whatever is in a field. */
  async fill(label, text) {
    await this.tap(label);
    await this.browser.evaluate(() => document.activeElement.select());
    await this.browser.type(text);
  }

  savedGames = () => this.browser.evaluate(readGames);

  async savedLog() {
    await this.until("the change to be saved", () =>
      this.browser.evaluate(() => !document.querySelector("[aria-busy=true]")),
    );
    return (await this.savedGames()).find((game) => !game.deleted).log;
  }

  /** The set-up of a game from `simulated`, as Ann. */
  async setUp({ table, hand }) {
    this.#table = table;
    await this.tap("New game", table.title);
    await this.seat(table.players.map((seat) => seat.name));
    const sizes = table.players.map((seat) => seat.size);
    if (new Set(sizes).size > 1 || table.face_up.length > 0) await this.next("How many cards has each?");
    if (table.face_up.length > 0) await this.tap(...table.face_up.map(spoken), "Next");
    await this.tap("Ann", ...hand.map(spoken), "Start the game");
    await this.sees("Add a turn");
  }

  async seat(names) {
    for (const [seat, name] of names.entries()) {
      if (
        seat >=
        (
          await this.until(
            "the players",
            () => this.texts(".step input"),
            (rows) => rows.length > 0,
          )
        ).length
      ) {
        await this.tap("Add a player");
      }
      await this.fill(`Player ${seat + 1}`, name);
    }
    await this.tap("Next");
  }

  async next(title) {
    await this.sees(title);
    await this.tap("Next");
  }

  /** Taps in an entry of a game from `simulated`. Gives the number of taps. */
  async enter(entry) {
    const before = this.taps;
    await this.tap(entry.kind === "draw" ? "Add a question card" : /^Add a turn/);
    await this.sees(/./, ".sheet");
    await this[entry.kind](entry);
    await this.until(
      "the sheet to close",
      () => this.text(".sheet"),
      (text) => text === "",
    );
    return this.taps - before;
  }

  async isAsked(title) {
    await this.until("the page to settle", () =>
      this.browser.evaluate(() => !document.querySelector("[aria-busy=true]")),
    );
    return (await this.text("#sheet-title")).startsWith(title);
  }

  async suggestion({ cards, replies }) {
    await this.tap(...cards);
    for (const { reply, player, card } of replies) {
      await this.tap(
        reply === "nobody" ? "Nobody" : player === "Ann" ? new RegExp(`^I show ${card}`) : player,
      );
      if (await this.isAsked("Which did")) await this.tap(card);
    }
    if (await this.isAsked("Who else")) await this.tap("Nobody else");
  }

  async subject(cards) {
    const { counted, shown } = this.#table.turns;
    await this.tap([...counted, ...shown].find((own) => isDeepStrictEqual(own.cards, cards)).name);
  }

  async poll({ cards, answers }) {
    await this.tap("Ask all");
    await this.subject(cards);
    await this.tap(...answers.map((answer) => (answer.has_any ? "Yes" : "No")));
  }

  async question({ asked, cards, count, shown }) {
    await this.tap(asked);
    await this.subject(cards);
    await this.tap(String(count));
    if (await this.isAsked("Which did")) await this.tap(...shown.map(spoken));
  }

  async draw({ questions }) {
    for (const question of questions) {
      await (Array.isArray(question)
        ? this.subject(question)
        : this.tap(question === "free choice" ? "A free choice" : question));
    }
  }

  async accusation({ player, cards, right }) {
    await this.tap("Accuse", player);
    if (await this.isAsked("What is the accusation?")) await this.tap("Something else");
    await this.tap(...cards.map(spoken), right ? "Right" : "Wrong");
  }

  /** Every cell that is shown must be what the program says of `log`. */
  async agreesWith(log, options) {
    const expected = cellsOf(log, options).sort();
    const read = () =>
      this.browser.evaluate(() =>
        [...document.querySelectorAll("td[data-card]")]
          .map((cell) => cell.getAttribute("aria-label").replace(/(, new)?(; .*)?$/, ""))
          .sort(),
      );
    await this.until(`the notepad of\n${log}`, read, (cells) => isDeepStrictEqual(cells, expected));
  }
}
