// The question cards on offer, and the chips.

import { FACE_UP, chips, subjectFace } from "../cards/looks.js";
import { openEntry } from "../entry/sheet.js";
import { isOver, namesOf, offersOf, subjectOf } from "../game/table.js";
import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { box, button, para } from "../shared/widgets.js";
import { counted } from "../shared/words.js";

/** @import {Table} from "../engine/send.js" @import {Game} from "../game/open-game.js" */

/** @param {Game} game */
export function offersView(game) {
  const { table } = game;
  const { turns, course } = table;
  const holder = turns.offer_in_hand ? table.me : FACE_UP;
  if (!turns.on_offer || turns.counted.length === 0 || !holder || isOver(table)) return null;
  const offers = offersOf(table, holder);
  const draw = () => openEntry(game, { kind: "draw", actor: table.me });
  const gap = () =>
    h("li", {}, button([icon("plus"), "Add"], draw, { class: "gap", "aria-label": "Add a question card" }));
  // Against bots, the engine does the drawing.
  const missing = course.to_draw?.holder === holder && !game.saved.practice ? course.to_draw.count : 0;
  const gaps = Array.from({ length: missing }, gap);
  const title = turns.offer_in_hand ? "Your questions" : "On offer";
  return box(
    "stack tight",
    box(
      "row",
      h("h3", { class: "eyebrow grow" }, title),
      typeof course.chips === "number" && para(chips(1), ` ${counted(course.chips, "chip")} left`),
    ),
    h(
      "ul",
      { class: "offers", "aria-label": title },
      offers.map(({ name }) => h("li", { class: "question-card" }, subjectFace(table, name))),
      gaps,
    ),
  );
}

/** @param {Api.CountData} count */
function countInWords(count) {
  if (typeof count !== "object") return String(count);
  return "at_least" in count ? `at least ${count.at_least}` : `at most ${count.at_most}`;
}

/** The cards that lie before each player with their chips, as on the table. @param {Table} table */
export function chipsView(table) {
  if (typeof table.course.chips !== "number") return null;
  const questions = table.history.flatMap(({ entry }) => (entry.kind === "question" ? [entry] : []));
  /** @param {(typeof questions)[number]} question */
  const card = ({ cards, count }) =>
    h(
      "li",
      { class: "question-card" },
      subjectFace(table, subjectOf(table, cards)?.name ?? cards.join("")),
      h(
        "span",
        { role: "img", "aria-label": `${countInWords(count)} chips` },
        typeof count === "number" ? chips(count) : countInWords(count),
      ),
    );
  /** @param {string} name */
  const row = (name) => {
    const own = questions.filter(({ asked }) => asked === name);
    return own.length > 0 && [h("h4", {}, name), h("ul", { class: "offers laid" }, own.map(card))];
  };
  return (
    questions.length > 0 &&
    box("panel stack tight", h("h3", {}, "Chips on the table"), namesOf(table).map(row))
  );
}
