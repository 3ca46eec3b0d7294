// After a game against bots: what the player could have worked out, and how their own marks stood.

import { spoken } from "../cards/gems.js";
import { marksOf } from "../coach/own-pad.js";
import { query } from "../engine/queries.js";
import { answer, edited } from "../engine/send.js";
import { placeOf } from "../game/table.js";
import { explainEnvelope, stepsView } from "../notepad/argument.js";
import { marksView } from "../notepad/marks-list.js";
import { h } from "../shared/render.js";
import { aside, box, complaint, para, working } from "../shared/widgets.js";

/** @import {Game} from "../game/open-game.js" @import {SavedPractice} from "../storage/formats.js" */

/** From the player's seat, just before the winner gave the answer away. @param {Game} game @param {AbortSignal} signal */
async function lookBack(game, signal) {
  const { table } = game;
  const last = table.history.at(-1);
  const log =
    table.winner && last ? await edited(game.log, [{ do: "delete", at: placeOf(last) }], signal) : game.log;
  const [known, checked] = await Promise.all([
    explainEnvelope({ log, as: table.me }, signal),
    answer("check", { log, as: table.me, marks: marksOf(game) }, signal),
  ]);
  return { known, checked };
}

/** @param {string} title @param {Api.OwnMark[]} marks */
const marksUnder = (title, marks) =>
  marks.length > 0 && [h("h4", { class: "eyebrow" }, title), marksView(marks)];

/** @param {Game} game @param {SavedPractice} practice */
export function lessonsView(game, { help }) {
  const { value, error } = query(["lessons", game.log, marksOf(game)], (signal) => lookBack(game, signal));
  if (!value) return complaint(error) || working("Looking back…");
  const { known, checked } = value;
  return [
    known.cards.length > 0 &&
      box(
        "panel stack",
        h("h3", {}, "What you could know at the end"),
        para(spoken(known.summary.text)),
        stepsView(known.steps),
      ),
    help === "own" &&
      box(
        "panel stack",
        h("h3", {}, "Your marks"),
        aside("They are judged by what you could know, and not by where the cards were."),
        para(checked.summary.text),
        marksUnder("Wrong", checked.wrong),
        marksUnder("Not proved", checked.unproved),
        marksUnder("Missed", checked.missed),
      ),
  ];
}
