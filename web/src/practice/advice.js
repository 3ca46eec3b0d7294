// Advice in a game against bots. The player still makes the move.

import { isOnTheWay, leadsWithQuestion } from "../advice/lead.js";
import { rivalsView } from "../advice/rivals.js";
import { spoken } from "../cards/gems.js";
import { cardRow } from "../cards/looks.js";
import { ask } from "../engine/queries.js";
import { adviseFields } from "../game/outlook.js";
import { openSheet } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { box, complaint, para, working } from "../shared/widgets.js";

/** @import {Game} from "../game/open-game.js" */

/** @param {Game} game @param {Api.Advice} advice */
function adviceView({ table }, advice) {
  const { verdict, route, questions, reason, accuse } = advice;
  const asks = leadsWithQuestion(advice);
  const moves = (asks || (isOnTheWay(advice) && !accuse.now)) && route?.text;
  const title = [moves, asks && `${questions[0].text}.`].filter(Boolean).join(" ");
  return [
    box(
      "verdict lead stack",
      h("h3", {}, spoken(title || verdict.title)),
      (accuse.now || accuse.certain) && cardRow(table, accuse.cards, "hand"),
      asks && reason && para(spoken(reason)),
      para(spoken(title ? `${verdict.title}. ${verdict.text}` : verdict.text)),
    ),
    rivalsView(advice),
  ];
}

/** @param {Game} game @param {Api.Scene} scene */
export function openAdvice(game, { roll }) {
  openSheet(() => {
    const { value, error } = ask("advise", { log: game.log, top: 1, roll, ...adviseFields(game.outlook) });
    return {
      title: "Advice",
      height: "roomy",
      body: value ? adviceView(game, value) : complaint(error) || working("Thinking…"),
    };
  });
}
