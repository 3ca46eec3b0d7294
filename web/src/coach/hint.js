// A hint, which grows on request: where to look, then the turns that matter, then the step.

import { spoken } from "../cards/gems.js";
import { ask } from "../engine/queries.js";
import { stepsView } from "../notepad/argument.js";
import { closeSheets, openSheet } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { update } from "../shared/store.js";
import { button, complaint, mainButton, para, working } from "../shared/widgets.js";
import { marksOf, setMarks, showCell } from "./own-pad.js";
import { turnsView } from "./turns.js";

/** @import {Game} from "../game/open-game.js" */

/** It outlasts the sheet, so that the player can look at the notepad and come back for more. */
let given = { about: "", stages: 0 };

/** @param {Game} game @param {Api.Hint} hint @param {() => unknown} count */
function hintSheet(game, { look, evidence, turns, steps, marks }, count) {
  const { id, table } = game;
  const lead = h("p", { class: "instruction" }, spoken(look.text));
  if (!evidence) return { body: lead };
  const about = JSON.stringify([id, marks]);
  if (given.about !== about) {
    given = { about, stages: 1 };
    count();
  }
  const { stages } = given;
  const grow = () => {
    given = { about, stages: stages + 1 };
    update();
  };
  const mark = () => {
    setMarks(marks);
    showCell(game, marks[0]);
  };
  const items = table.history.filter(({ turn }) => turn && turns.includes(turn));
  const next = [
    mainButton("Which turns matter?", grow),
    mainButton("Show me the step", grow),
    mainButton("Mark it for me", mark),
  ];
  return {
    body: [
      lead,
      stages > 1 && [para(h("b", {}, evidence.text)), items.length > 0 && turnsView(items)],
      stages > 2 && h("div", { whenShown: scrollTo }, stepsView(steps)),
    ],
    footer: [next[stages - 1], button("Let me try", closeSheets)],
  };
}

/** @param {Element} element */
const scrollTo = (element) => element.scrollIntoView({ block: "nearest" });

/** @param {Game} game @param {() => unknown} [count] is called once for each new hint */
export function openHint(game, count = () => {}) {
  openSheet(() => {
    const { value: hint, error } = ask("hint", { log: game.log, marks: marksOf(game) });
    const content = hint ? hintSheet(game, hint, count) : { body: complaint(error) || working("Looking…") };
    return { title: "A hint", height: "roomy", ...content };
  });
}
