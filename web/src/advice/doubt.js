// An accusation, and the few entries that are worth confirming before it.

import { spoken } from "../cards/gems.js";
import { accuseRightly, enterQuestion, openEntry } from "../entry/sheet.js";
import { itemsAt } from "../game/table.js";
import { openItem } from "../history/item-sheet.js";
import { goToGame } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { box, group, mainButton, para, rowButton } from "../shared/widgets.js";

/** @import {Game} from "../game/open-game.js" */

/** A tap leads to where the entry is mended. @param {Game} game @param {Api.DoubtedLine} doubted */
function doubtedButton(game, { line, text }) {
  const [item] = itemsAt(game.table, [line]);
  const open = () => (item ? openItem(game, item) : goToGame(game.id, "players"));
  return rowButton(spoken(text), null, open);
}

/** An accusation that cannot fail takes one tap. Any other is asked whether it was right.
 * @param {Game} game @param {string[]} cards @param {boolean} isSafe
 */
export function accuseButton(game, cards, isSafe) {
  if (isSafe) return mainButton("I accuse, and win", () => accuseRightly(game, cards));
  const actor = game.table.me;
  return mainButton("I accuse", () => openEntry(game, { kind: "accusation", actor, given: { cards } }));
}

/** Nothing, where the risk is small. @param {Game} game @param {Api.AdvisedDoubt | undefined} doubt */
export function doubtView(game, doubt) {
  if (!doubt?.warning) return null;
  const { question } = doubt;
  return box(
    "risk stack tight",
    para(h("b", {}, doubt.warning.text)),
    group(
      "stack tight",
      "Worth confirming",
      doubt.check.slice(0, doubt.to_confirm).map((doubted) => doubtedButton(game, doubted)),
    ),
    question &&
      rowButton(spoken(question.text), "Or spend a turn: the answer would probably show up a slip", () =>
        enterQuestion(game, question),
      ),
  );
}
