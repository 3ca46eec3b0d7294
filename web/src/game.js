// An open game: keeps the panels in step with the saved log, and runs undo and redo.

import { advicePanel } from "./advice.js";
import { box, button, el, find, messageOf } from "./dom.js";
import { openEntry } from "./entry.js";
import { historyPanel } from "./history.js";
import { above } from "./log-text.js";
import { drawNotepad } from "./notepad.js";
import { clearNotice, notify } from "./overlay.js";
import { reviewPanel } from "./review.js";
import { EngineGone, readTable, send } from "./send.js";
import { download } from "./share.js";
import { loadGame, watchGame } from "./store.js";
import { saveEdit, stacksOf, travel } from "./undo.js";

/** @typedef {import("./types.js").Case} Case */

/** @type {Record<string, (game: Case, id: string) => HTMLElement>} */
const SIDE_PANELS = { advice: advicePanel, history: historyPanel, review: reviewPanel };
const WAYS = /** @type {const} */ (["undo", "redo"]);
const hasRoomForTwo = matchMedia("(min-width: 56rem)");

/** @param {import("./types.js").Solution} solution */
const headline = (solution) => ("repairs" in solution ? "wrong" : "solutions" in solution && solution.solution_count === 1 ? "solved" : null);

class GameScreen extends HTMLElement {
  gameId = "";
  tab = "notepad";
  /** @type {Case | null} */
  game = null;
  refreshes = 0;

  /** @param {string} id @param {AbortSignal} signal */
  async open(id, signal) {
    this.gameId = id;
    this.append(/** @type {HTMLTemplateElement} */ (find("#game")).content.cloneNode(true));
    this.action("add").onclick = () => this.game && openEntry(this.game);
    for (const way of WAYS) {
      this.action(way).onclick = () => travel(id, way).catch((error) => notify("page", messageOf(error))).then(() => this.refresh());
    }
    for (const tab of this.tabs()) tab.onclick = () => this.show(tab.dataset.tab ?? "notepad");
    watchGame(id, () => this.refresh(), signal);
    hasRoomForTwo.addEventListener("change", () => this.drawSide(), { signal });
    await this.refresh();
  }

  /** @param {string} name */
  action = (name) => /** @type {HTMLButtonElement} */ (find(`[data-action=${name}]`, this));
  tabs = () => /** @type {NodeListOf<HTMLElement>} */ (this.querySelectorAll(".tabs button"));

  /** The notepad does not wait for the disk, and the disk does not need the engine. @type {Case["change"]} */
  change = async (edit, drawn) => {
    const [before, expected] = [this.game && headline(this.game.solution), this.game && edit(this.game.log)];
    const [saved] = await Promise.all([
      saveEdit(this.gameId, edit).catch((error) => this.refresh().then(() => Promise.reject(error))),
      expected && this.refresh(expected).then(drawn),
    ]);
    this.drawUndo();
    if (saved !== expected) await this.refresh();
    // A contradiction or the solution must not appear out of sight.
    if (this.game && ![before, null].includes(headline(this.game.solution))) this.show(hasRoomForTwo.matches ? this.tab : "notepad");
  };

  drawUndo() {
    for (const way of WAYS) this.action(way).disabled = stacksOf(this.gameId)[way].length === 0;
  }

  /** @param {string} [expected] the log, if it is just being saved */
  async refresh(expected) {
    const turn = ++this.refreshes;
    const log = expected ?? (await loadGame(this.gameId)).log;
    this.drawUndo();
    try {
      const [table, solution] = await Promise.all([readTable(log), send({ command: "solve", log, top: 3 })]);
      const last = table.events.findLast((event) => event.opens_turn) ?? table.events.at(-1);
      const before = last && solution.cards ? await this.solutionOf(above(log, last.line)) : null;
      if (turn !== this.refreshes) return;
      this.game = { log, table, solution, before, change: this.change };
    } catch (error) {
      return this.fail(error, log);
    }
    clearNotice("engine");
    this.action("add").textContent = this.game.table.next ? `Add a turn: ${this.game.table.next}` : "Add a turn";
    drawNotepad(find("[data-panel=notepad]", this), this.game);
    this.drawSide();
  }

  /** After a new turn, this is the one on the screen. @param {string} log */
  solutionOf = (log) => (this.game?.log.trim() === log.trim() ? this.game.solution : send({ command: "solve", log, top: 0 }));

  /** @param {unknown} error @param {string} log */
  fail(error, log) {
    if (error instanceof EngineGone) notify("engine", `${error.message} Every turn is saved, but the notepad is behind.`, button("Retry", () => this.refresh()));
    if (this.game && error instanceof EngineGone) return;
    const rescue = box("card stack", el("p", { className: "error" }, messageOf(error)), button("Export the log", () => download(log)));
    find("[data-panel=notepad]", this).replaceChildren(rescue);
    this.game = null;
    this.show("notepad");
  }

  /** @param {string} tab */
  show(tab) {
    this.tab = tab;
    this.drawSide();
    scrollTo(0, 0);
  }

  drawSide() {
    const tab = this.tab === "notepad" && hasRoomForTwo.matches ? "advice" : this.tab;
    find(".game", this).dataset.tab = tab;
    for (const each of this.tabs()) each.ariaCurrent = String(each.dataset.tab === tab);
    const side = Object.assign(find("[data-panel=side]", this), { ariaLabel: tab });
    side.replaceChildren(this.game && tab in SIDE_PANELS ? SIDE_PANELS[tab](this.game, this.gameId) : "");
  }
}

customElements.define("game-screen", GameScreen);

/** @param {AbortSignal} signal ends when the screen is left @param {string} id @param {string} [tab] */
export async function gameScreen(signal, id, tab = "notepad") {
  const screen = Object.assign(new GameScreen(), { tab: Object.hasOwn(SIDE_PANELS, tab) ? tab : "notepad" });
  await screen.open(id, signal);
  return screen;
}
