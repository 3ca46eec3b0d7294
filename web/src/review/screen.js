// When each player could have known, and which turns told them most.

import { spoken } from "../cards/gems.js";
import { query } from "../engine/queries.js";
import { Refused, send } from "../engine/send.js";
import { itemsAt } from "../game/table.js";
import { itemView } from "../history/item.js";
import { troubleView } from "../notepad/trouble.js";
import { openHand } from "../seating/hand.js";
import { h } from "../shared/render.js";
import { aside, box, complaint, para, rowButton, working } from "../shared/widgets.js";
import { chartView } from "./chart.js";

/** @import {Game} from "../game/open-game.js" */

/** With its passes, since those are often what helped. @param {Api.HistoryItem} item @param {string} remark */
const turnView = (item, remark) =>
  h("li", { class: "turn" }, itemView({ ...item, text: item.in_full }, h("small", {}, remark)));

/** @param {Game} game @param {string} name @param {Api.PlayerReview} review */
function playerView({ table }, name, review) {
  const { summary, by_turn: moments, most_telling_by_turn: telling, better_questions: missed } = review;
  const [verdict, ...caveats] = summary.map((finding) => finding.text);
  /** @param {number} place */
  const tellingView = (place) => {
    const cut = `From ${moments[place - 1].envelopes} possible answers to ${moments[place].envelopes}`;
    return itemsAt(table, [moments[place].line]).map((item) => turnView(item, cut));
  };
  /** @param {Api.MissedQuestion} question */
  const missedView = ({ line, text }) => itemsAt(table, [line]).map((item) => turnView(item, spoken(text)));
  const chart = chartView(moments, table.course.turns);
  return box(
    "panel stack",
    h("h3", {}, name),
    para(verdict),
    caveats.map((caveat) => aside(caveat)),
    chart && [h("h4", { class: "eyebrow" }, "Possible answers"), chart],
    telling.length > 0 && [
      h("h4", { class: "eyebrow" }, "The turns that helped most"),
      h("ul", { class: "turns" }, telling.map(tellingView)),
    ],
    missed.length > 0 && [
      h("h4", { class: "eyebrow" }, "What you could have asked"),
      h("ul", { class: "turns" }, missed.map(missedView)),
    ],
  );
}

/** @param {Game} game */
export function reviewsView(game) {
  const { log } = game;
  if (game.table.players.every((seat) => !seat.hand)) return null;
  const { value, error } = query(["review", log], (signal) => send("review", { log }, signal));
  if (!value) return complaint(error) || working("Looking back…");
  // Only the review looks from every known hand, so the notepad may show no trouble.
  if ("repairs" in value) return troubleView(game, value);
  if ("error" in value) return complaint(new Refused(value).message);
  const isOwn = (/** @type {string} */ name) => Number(name === game.table.me);
  const names = Object.keys(value.players).sort((one, other) => isOwn(other) - isOwn(one));
  return names.map((name) => playerView(game, name, value.players[name]));
}

/** @param {Game} game */
export function reviewScreen(game) {
  const rivals = game.table.players.filter(({ name, size }) => name !== game.table.me && size > 0);
  return box(
    "stack",
    h("h2", {}, "Review"),
    reviewsView(game),
    rivals.some((seat) => !seat.hand) &&
      aside("Once the cards are on the table, enter a hand to see when that player could have known."),
    rivals.map(({ name, hand }) =>
      rowButton(`${hand ? "Change" : "Enter"} ${name}'s hand`, null, () => openHand(game, name)),
    ),
  );
}
