// When each player could have known, and which turns told them most.

import { ask } from "../engine/queries.js";
import { itemsAt } from "../game/table.js";
import { itemView } from "../history/item.js";
import { openHand } from "../seating/hand.js";
import { h } from "../shared/render.js";
import { aside, box, complaint, para, rowButton, working } from "../shared/widgets.js";
import { chartView } from "./chart.js";

/** @import {Game} from "../game/open-game.js" */

/** @param {Game} game @param {string} name @param {Api.PlayerReview} review */
function playerView({ table }, name, { summary, by_turn: moments, most_telling_by_turn: telling }) {
  const [verdict, ...caveats] = summary.map((finding) => finding.text);
  /** @param {number} place */
  const tellingView = (place) => {
    const cut = `From ${moments[place - 1].envelopes} possible answers to ${moments[place].envelopes}`;
    return itemsAt(table, [moments[place].line]).map((item) =>
      h("li", { class: "turn" }, itemView(item, h("small", {}, cut))),
    );
  };
  const chart = chartView(moments, table.course.turns);
  return box(
    "panel stack",
    h("h3", {}, name),
    para(verdict),
    chart && [h("h4", { class: "eyebrow" }, "Possible answers"), chart],
    telling.length > 0 && [
      h("h4", { class: "eyebrow" }, "What told most"),
      h("ul", { class: "turns" }, telling.map(tellingView)),
    ],
    caveats.map((caveat) => aside(caveat)),
  );
}

/** @param {Game} game */
function reviewsView(game) {
  if (game.table.players.every((seat) => !seat.hand)) return null;
  const { value, error } = ask("review", { log: game.log });
  if (!value) return complaint(error) || working("Looking back…");
  return Object.entries(value.players).map(([name, review]) => playerView(game, name, review));
}

/** @param {Game} game */
export function reviewScreen(game) {
  const unknown = game.table.players.filter((seat) => !seat.hand && seat.size > 0);
  return box(
    "stack",
    h("h2", {}, "Review"),
    reviewsView(game),
    unknown.length > 0 &&
      aside("Once the cards are on the table, enter a hand to see when that player could have known."),
    unknown.map(({ name }) => rowButton(`Enter ${name}'s hand`, null, () => openHand(game, name))),
  );
}
