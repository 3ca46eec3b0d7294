// A puzzle: what is given, the player's own marks, and at the end the argument.

import { cardRow } from "../cards/looks.js";
import { openCheck } from "../coach/check.js";
import { openConfirmation } from "../coach/confirming.js";
import { openHint } from "../coach/hint.js";
import { ownPadView } from "../coach/own-pad.js";
import { NOTEPAD_TAB, OWN_PAD, firstTab } from "../coach/tabs.js";
import { tapThrough, wholeEnvelope } from "../coach/tapping.js";
import { seatsView, toldOf, turnStepper, turnsView } from "../coach/turns.js";
import { ask } from "../engine/queries.js";
import { answer } from "../engine/send.js";
import { amendOpenGame } from "../game/changes.js";
import { dockButton, gameFrame, pane, tabsView } from "../game/layout.js";
import { areSame } from "../game/table.js";
import { askEnvelope, stepsView } from "../notepad/argument.js";
import { closeSheets, goThrough, goToGame, openSheet } from "../shared/navigation.js";
import { notify } from "../shared/notices.js";
import { h } from "../shared/render.js";
import { state } from "../shared/store.js";
import { aside, box, button, complaint, mainButton, para, working } from "../shared/widgets.js";
import { counted, listed } from "../shared/words.js";
import { levelName } from "./levels.js";
import { sharePuzzle } from "./opening.js";

/** @import {Game} from "../game/open-game.js" @import {SavedPuzzle} from "../storage/formats.js" */

/** @param {Game} game @param {(puzzle: SavedPuzzle) => Partial<SavedPuzzle>} change */
const progress = ({ id }, change) =>
  amendOpenGame(id, ({ puzzle }) => ({ puzzle: puzzle && { ...puzzle, ...change(puzzle) } }));

/** @param {Game} game @param {SavedPuzzle["outcome"]} outcome */
async function finish(game, outcome) {
  await progress(game, () => ({ outcome }));
  goToGame(game.id);
}

/** @param {Game} game @param {string[]} cards */
async function judge(game, cards) {
  const posed = await answer("pose", { log: game.log });
  if (areSame(cards, posed.answer)) return finish(game, "solved");
  closeSheets();
  notify("moment", "That is not it. Try again, or take a hint.");
  return progress(game, ({ wrongAnswers }) => ({ wrongAnswers: wrongAnswers + 1 }));
}

/** @param {Game} game */
function openAnswer(game) {
  const flow = () => wholeEnvelope(game, "Is this your answer?", "Yes, that is my answer");
  tapThrough(game, "In the envelope", flow, (cards) => judge(game, cards));
}

/** @param {Game} game */
function openRevealing(game) {
  const text = "The puzzle ends, and you see how it is solved.";
  openConfirmation({ title: "Show the answer?", text, no: "Keep trying", yes: "Show it" }, () =>
    finish(game, "revealed"),
  );
}

/** @param {Game} game */
function openRules({ log }) {
  openSheet(() => {
    const { value, error } = ask("pose", { log });
    const body = value?.how_to_read.map((paragraph) => para(paragraph));
    return {
      title: "How it works",
      height: "roomy",
      body: body ?? (complaint(error) || working("One moment…")),
    };
  });
}

/** @param {SavedPuzzle} puzzle */
function effortOf({ hints, wrongAnswers }) {
  const costs = [
    hints > 0 && counted(hints, "hint"),
    wrongAnswers > 0 && counted(wrongAnswers, "wrong answer"),
  ];
  const told = listed(costs.filter((cost) => cost !== false));
  return told ? `With ${told}.` : "At the first try, with no hint.";
}

/** @param {Game} game @param {SavedPuzzle} puzzle */
function solutionView({ log, table }, puzzle) {
  const { value, error } = askEnvelope(log);
  if (!value) return complaint(error) || working("Finding the reasons…");
  const isSolved = puzzle.outcome === "solved";
  return [
    box(
      "verdict solved stack",
      h("h2", { class: "stamp" }, isSolved ? "Solved" : "The answer"),
      cardRow(table, value.cards, "hand"),
      isSolved && para(effortOf(puzzle)),
    ),
    box("panel stack", h("h3", {}, "How it follows"), stepsView(value.steps)),
  ];
}

/** @param {Game} game @param {SavedPuzzle} puzzle */
function puzzleView(game, puzzle) {
  const { table } = game;
  const hidden = table.envelope.reduce((sum, { count }) => sum + count, 0);
  const heading = box(
    "grow",
    h("p", { class: "eyebrow" }, `${levelName(puzzle.level)}${puzzle.day ? ", puzzle of the day" : ""}`),
    h("h2", {}, `Which ${hidden > 1 ? `${hidden} cards are` : "card is"} in the envelope?`),
  );
  return [
    heading,
    puzzle.outcome
      ? solutionView(game, puzzle)
      : aside("Just one answer fits these turns. Mark what you find on the notepad."),
    seatsView(table),
    turnsView(toldOf(table)),
    box(
      "pair quiet",
      button("How it works", () => openRules(game)),
      !puzzle.outcome && [
        button("Share", () => sharePuzzle(game.saved)),
        button("Show the answer", () => openRevealing(game)),
      ],
    ),
  ];
}

/** @param {Game} game @param {SavedPuzzle} puzzle */
function actions(game, puzzle) {
  if (puzzle.outcome) {
    return [
      mainButton("More puzzles", () => goThrough("puzzles")),
      dockButton("share", "Share", () => sharePuzzle(game.saved)),
    ];
  }
  const countHint = () => progress(game, ({ hints }) => ({ hints: hints + 1 }));
  return [
    dockButton("check", "Check", () => openCheck(game, countHint)),
    mainButton("Answer", () => openAnswer(game)),
    dockButton("hint", "Hint", () => openHint(game, countHint)),
  ];
}

/** @param {Game} game @param {SavedPuzzle} puzzle @param {string} named the tab in the address */
export function puzzleScreen(game, puzzle, named) {
  const { hasTwoPanes } = state;
  const isPad = named === OWN_PAD && !hasTwoPanes;
  return gameFrame(
    game,
    (hasTwoPanes || isPad) && pane("notepad", ownPadView(game)),
    !isPad && pane(puzzle.outcome ? "solution" : "puzzle", puzzleView(game, puzzle)),
    box(
      "dock",
      isPad && turnStepper(game, "first", ""),
      box("actions", actions(game, puzzle)),
      !hasTwoPanes &&
        tabsView(game, [firstTab("puzzle", "Puzzle"), NOTEPAD_TAB], isPad ? "notepad" : "puzzle"),
    ),
  );
}
