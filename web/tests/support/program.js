// The program, to make games with and to compare the page with.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const PROGRAM = join(ROOT, "target/debug/whodunit");

const whodunit = (args, input) => execFileSync(PROGRAM, args, { input, encoding: "utf8", stdio: "pipe" });

export const api = (request) => JSON.parse(whodunit(["api"], JSON.stringify(request)));

export const spoken = (text) => text.replace(/(red|blue|green|yellow)-(\w+)-(\w+)/g, "$1 $2 $3");

/** A game between careful players. `upTo(count)` is the log of so many of its entries, as Ann saw them. */
export function simulated(game, players, seed) {
  const folder = mkdtempSync(join(tmpdir(), "whodunit-"));
  const strategies = Array(players).fill("exact");
  whodunit(["simulate", game, ...strategies, "--games", "1", "--seed", String(seed), "--logs", folder]);
  const log = readFileSync(join(folder, `${seed}.txt`), "utf8");
  rmSync(folder, { recursive: true });
  const table = api({ command: "table", log });
  const entries = table.history.map(({ entry }) => seenByAnn(entry)).filter(Boolean);
  const seats = table.setup.players.map((seat) => (seat.name === "Ann" ? seat : { ...seat, hand: null }));
  const start = api({ command: "start", setup: { ...table.setup, players: seats, me: "Ann" } }).log;
  const upTo = (count) =>
    api({
      command: "edit",
      log: start,
      edits: entries.slice(0, count).map((entry) => ({ do: "add", entry })),
    }).log;
  return { table, entries, upTo, hand: table.players[0].hand };
}

function seenByAnn(entry) {
  if (entry.kind === "draw") return ["Ann", "table"].includes(entry.holder) && entry;
  if (entry.kind === "question")
    return [entry.player, entry.asked].includes("Ann") ? entry : { ...entry, shown: [] };
  if (entry.kind !== "suggestion" || entry.player === "Ann") return entry;
  const replies = entry.replies.map((reply) =>
    reply.card && reply.player !== "Ann" ? { ...reply, card: null } : reply,
  );
  return { ...entry, replies };
}

/** What each cell of the notepad should say of a log. The page starts with the odds by how people play. */
export function cellsOf(log, { holders, byPlay = true } = {}) {
  const { deals, cards, likely } = api({ command: "solve", log, likely: byPlay });
  const said = (card, holder) => {
    const count = cards[card][holder];
    const share = likely?.cards[card][holder] ?? count / deals;
    if (count === "0" || count === deals) return count === "0" ? "lacks it" : "has it";
    return share < 0.01 ? "<1%" : share > 0.99 ? ">99%" : `${Math.round(100 * share)}%`;
  };
  return Object.entries(cards).flatMap(([card, row]) =>
    (holders ?? Object.keys(row)).map((holder) => `${spoken(card)}, ${holder}: ${said(card, holder)}`),
  );
}
