// Today's puzzle, a new one of any level, and those that are begun.

import { gameRow } from "../home/games-list.js";
import { gameChoice } from "../setup/boxes.js";
import { stepFrame } from "../setup/frame.js";
import { h } from "../shared/render.js";
import { state, update } from "../shared/store.js";
import { box, button, complaint, group, mainButton, working } from "../shared/widgets.js";
import { messageOf } from "../shared/words.js";
import { recall, remember } from "../storage/preferences.js";
import { LEVELS, dailyAt, levelName, puzzleStanding } from "./levels.js";
import { openDailyPuzzle, openNewPuzzle } from "./opening.js";

/** @type {string} */
let game = recall("puzzle-game") ?? "clue";
let making = { isBusy: false, problem: "" };

/** @param {() => Promise<void>} work */
async function make(work) {
  if (making.isBusy) return;
  making = { isBusy: true, problem: "" };
  update();
  making = { isBusy: false, problem: await work().then(() => "", messageOf) };
  update();
}

/** @param {string} chosen */
function chooseGame(chosen) {
  game = chosen;
  making = { ...making, problem: "" };
  remember("puzzle-game", game);
  update();
}

/** @param {import("../storage/formats.js").SavedGame[]} saved */
function dailyView(saved) {
  const now = new Date();
  const { day, request } = dailyAt(now);
  const begun = saved.find(({ puzzle }) => puzzle?.day === day)?.puzzle;
  const date = now.toLocaleDateString([], { weekday: "long", day: "numeric", month: "long" });
  return box(
    "verdict lead stack",
    h("p", { class: "eyebrow" }, date),
    h("h3", {}, `Today's puzzle: ${levelName(request.level)}`),
    h(
      "p",
      {},
      begun ? `${puzzleStanding(begun)}.` : "Everyone gets the same one. A new one comes at midnight.",
    ),
    mainButton(!begun ? "Solve today's puzzle" : begun.outcome ? "Look at it again" : "Go on with it", () =>
      make(openDailyPuzzle),
    ),
  );
}

/** @param {(typeof LEVELS)[number]} level */
const levelButton = ({ level, name, about }) =>
  button([h("b", {}, name), h("small", {}, about)], () => make(() => openNewPuzzle(game, level)), {
    class: "level",
  });

export function puzzlesScreen() {
  const saved = state.games?.filter(({ puzzle, deleted }) => puzzle && !deleted) ?? [];
  const solved = saved.filter(({ puzzle }) => puzzle?.outcome === "solved").length;
  return stepFrame({
    above: "Practise",
    title: "Puzzles",
    body: [
      dailyView(saved),
      h("h3", { class: "eyebrow" }, "A new puzzle"),
      gameChoice(game, chooseGame),
      group("levels", "A new puzzle", LEVELS.map(levelButton)),
      complaint(making.problem) || (making.isBusy && working("Making a puzzle…")),
      saved.length > 0 && [
        h("h3", { class: "eyebrow" }, `Your puzzles: ${solved} of ${saved.length} solved`),
        h("ul", { class: "stack tight", "aria-label": "Your puzzles" }, saved.map(gameRow)),
      ],
    ],
  });
}
