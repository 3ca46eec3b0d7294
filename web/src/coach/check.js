// Which of the player's marks are wrong or not yet proved, and which they have missed.

import { ENVELOPE } from "../cards/looks.js";
import { ask } from "../engine/queries.js";
import { updateGame } from "../game/open-game.js";
import { marksView } from "../notepad/marks-list.js";
import { closeSheets, openForm } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { aside, box, button, complaint, mainButton, para, working } from "../shared/widgets.js";
import { marksOf, setMarks, showCell } from "./own-pad.js";

/** @import {Game} from "../game/open-game.js" @import {Flag} from "./own-pad.js" */

/** @param {Flag["remark"]} remark @param {string} title @param {import("../shared/render.js").Child} body */
const finding = (remark, title, body) =>
  box("stack tight", h("h3", {}, h("i", { class: `swatch ${remark.replace(" ", "-")}` }), title), body);

/** @param {Game} game @param {Api.Checked} report */
function flagOnThePad(game, { wrong, unproved, missed }) {
  /** @param {Api.OwnMark[]} marks @param {Flag["remark"]} remark */
  const flagged = (marks, remark) => marks.map(({ card, holder }) => ({ card, holder, remark }));
  const flags = [
    ...flagged(wrong, "wrong"),
    ...flagged(unproved, "not proved"),
    ...flagged(missed, "missed"),
  ];
  updateGame(game.id, { flags });
  showCell(game, flags[0]);
}

/** @param {Api.OwnMark[]} missed */
function markAll(missed) {
  setMarks(missed);
  closeSheets();
}

/** What was missed is a spoiler. So it is told only on request, and until then the envelope's column is not flagged.
 * @param {Game} game @param {() => unknown} [countHint] is called when it is told
 */
export function openCheck(game, countHint = () => {}) {
  openForm(false, (tellsMissed, set) => {
    const { value: report, error } = ask("check", { log: game.log, marks: marksOf(game) });
    const title = "Your marks";
    if (!report) return { title, height: "roomy", body: complaint(error) || working("Checking…") };
    const { summary, wrong, unproved, missed } = report;
    const flagged = tellsMissed ? missed : missed.filter(({ holder }) => holder !== ENVELOPE);
    const tell = () => {
      countHint();
      set(true);
    };
    const missedView = tellsMissed
      ? [marksView(missed), button("Mark them for me", () => markAll(missed))]
      : [
          flagged.length < missed.length && aside("Some of them are about the envelope."),
          button("Tell me what they are", tell),
        ];
    return {
      title,
      height: "roomy",
      body: [
        para(h("b", {}, summary.text)),
        wrong.length > 0 && finding("wrong", "Wrong", [aside("You marked that:"), marksView(wrong)]),
        unproved.length > 0 &&
          finding("not proved", "Not proved yet", [
            aside("This may be so, or may not:"),
            marksView(unproved),
          ]),
        missed.length > 0 && finding("missed", "Missed", missedView),
      ],
      footer:
        wrong.length + unproved.length + flagged.length > 0 &&
        mainButton("Show me where", () => flagOnThePad(game, { ...report, missed: flagged })),
    };
  });
}
