// Under the thumb in a game against bots: the last turn, the way on, and the help that the player chose.

import { openCheck } from "../coach/check.js";
import { openHint } from "../coach/hint.js";
import { turnStepper } from "../coach/turns.js";
import { dockButton } from "../game/layout.js";
import { isSolved } from "../notepad/odds.js";
import { goToGame } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { state } from "../shared/store.js";
import { box, mainButton } from "../shared/widgets.js";
import { openAdvice } from "./advice.js";
import { make, openAccusation, openChoice } from "./choices.js";
import { practiseAgain } from "./dealing.js";
import { WATCH } from "./moves.js";

/** @import {Game} from "../game/open-game.js" @import {SavedPractice} from "../storage/formats.js" */

/** What the main button says, in large and small print. @param {Game} game @param {Api.Scene} scene */
function wayOn({ table }, scene) {
  const { next, out } = table.course;
  if (scene.show) return ["Show a card", `to ${scene.show.asker}`];
  if (scene.awaits === "accusation") return ["Accuse", "You can ask no more"];
  if (scene.roll) return ["Move", `You rolled ${scene.roll}`];
  if (scene.may_roll) return [scene.rooms.length > 0 ? "Move" : "Roll the dice", "Your turn"];
  if (scene.awaits === "turn") return [table.turns.suggestions ? "Suggest" : "Ask", "Your turn"];
  const isOut = out.includes(table.me ?? "");
  return ["Next", next === table.me ? "Your turn" : isOut ? "You only answer now" : `${next}'s turn`];
}

/** @param {string[]} words in large and small print @param {() => unknown} act */
const leadButton = ([label, detail], act) =>
  mainButton([h("span", {}, label), h("small", {}, detail), h("i", { class: "thinking" })], act);

/** @param {Game} game @param {Api.Scene} scene @param {SavedPractice} practice */
function actions(game, scene, { help }) {
  const goOn = () => (scene.awaits === "watch" ? make(game, scene, WATCH) : openChoice(game, scene));
  const accuse = () => openAccusation(game, scene);
  // The notepad that says so may be on another tab.
  const canWin = help === "auto" && scene.may_accuse && isSolved(game.solution);
  return [
    canWin
      ? dockButton("next", "Play on", goOn, { disabled: scene.awaits === "accusation" })
      : dockButton("accuse", "Accuse", accuse, { disabled: !scene.may_accuse }),
    canWin ? leadButton(["Accuse", "The case is solved"], accuse) : leadButton(wayOn(game, scene), goOn),
    help === "auto" && dockButton("advice", "Advice", () => openAdvice(game, scene)),
    help === "own" && [
      dockButton("check", "Check", () => openCheck(game)),
      dockButton("hint", "Hint", () => openHint(game)),
    ],
  ];
}

/** @param {Game} game @param {Api.Scene} scene @param {SavedPractice} practice @param {string} tab */
export function practiceDock(game, scene, practice, tab) {
  const afterwards = () =>
    tab === "review" || state.hasTwoPanes
      ? mainButton("Play again", () => practiseAgain(game.table, practice))
      : mainButton("Review the game", () => goToGame(game.id, "review"));
  return [
    turnStepper(game, "last", "The cards are dealt. Find out what is in the envelope before the bots do."),
    box("actions", scene.envelope ? afterwards() : actions(game, scene, practice)),
  ];
}
