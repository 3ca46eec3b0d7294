// What to do next, and who else could already know.

import { spoken } from "../cards/gems.js";
import { severalPicker } from "../cards/pickers.js";
import { ask } from "../engine/queries.js";
import { enterQuestion, openEntry } from "../entry/sheet.js";
import { updateGame } from "../game/open-game.js";
import { isOver, ownHand } from "../game/table.js";
import { isSolved } from "../notepad/odds.js";
import { closeSheets, goToGame, openForm } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import {
  aside,
  box,
  button,
  complaint,
  group,
  mainButton,
  para,
  rowButton,
  working,
} from "../shared/widgets.js";
import { listed, percent } from "../shared/words.js";
import { leadView, leadsWithQuestion } from "./lead.js";

/** @import {Game} from "../game/open-game.js" */

const QUESTIONS_SHOWN = 4;

/** @param {Game} game */
function openRooms({ id, table, rooms }) {
  openForm(rooms, (chosen, set) => {
    const done = () => {
      updateGame(id, { rooms: chosen });
      closeSheets();
    };
    return {
      title: "Which rooms can you reach?",
      body: [aside("This holds for the coming turn only."), severalPicker(table, table.rooms, chosen, set)],
      footer: mainButton(chosen.length > 0 ? "Done" : "Any room", done),
    };
  });
}

/** @param {Game} game @param {Api.Advice} advice */
function remarksView(game, { remarks }) {
  const lacksOffers = remarks.some(({ code }) => code === "offer_unknown" || code === "offer_incomplete");
  const draw = () => openEntry(game, { kind: "draw", actor: game.table.me });
  return [
    remarks.length > 0 && para(spoken(remarks.map(({ text }) => text).join(" "))),
    lacksOffers && game.table.turns.counted.length > 0 && button("Record what is drawn", draw),
  ];
}

/** @param {Game} game @param {Api.Advice} advice */
function alternativesView(game, advice) {
  if (advice.accuse.certain) return null;
  const isAsking = leadsWithQuestion(advice);
  const others = advice.questions.slice(isAsking ? 1 : 0);
  const rows = others.map((question) =>
    rowButton(spoken(question.text), null, () => enterQuestion(game, question)),
  );
  return [
    rows.length > 0 && h("h3", { class: "eyebrow" }, isAsking ? "Also good" : "If you would rather ask"),
    group("stack tight", "Other questions", rows),
    advice.rooms.length > 0 && para(`Worth walking to: ${advice.rooms.join(", ")}.`),
  ];
}

/** @param {Api.Advice} advice */
function rivalsView({ rivals, seen }) {
  /** @param {[string, number]} rival */
  const row = ([name, chance]) =>
    h(
      "li",
      {},
      h("b", { class: "share" }, `${percent(chance)}%`),
      h(
        "span",
        { class: "grow" },
        name,
        seen[name].length > 0 && h("small", {}, `has seen your ${spoken(listed(seen[name]))}`),
      ),
    );
  return box(
    "panel stack tight",
    h("h3", {}, "Who could already know?"),
    h("ul", { class: "shares" }, Object.entries(rivals).map(row)),
    aside("An estimate of the chance that each could be certain by now, if they keep perfect notes."),
  );
}

/** @param {Game} game */
function adviceView(game) {
  const { log, rooms } = game;
  const { value: advice, error } = ask("advise", { log, rooms, top: QUESTIONS_SHOWN });
  if (!advice) return complaint(error) || box("verdict", working("Thinking…"));
  return [
    leadView(game, advice),
    remarksView(game, advice),
    alternativesView(game, advice),
    rivalsView(advice),
  ];
}

/** @param {Game} game */
function body(game) {
  const { table, saved, rooms } = game;
  if (isOver(table)) return aside("There is nothing left to advise on.");
  if (saved.waiting.length > 0 || saved.log !== game.log)
    return aside("Advice has to wait until every turn is worked out.");
  if (!ownHand(table)) {
    return [
      para("Advice needs to know who you are, and your cards."),
      button("Players and cards", () => goToGame(game.id, "players")),
    ];
  }
  const hasRooms = table.turns.suggestions && table.rooms.length > 0 && !isSolved(game.solution);
  return [
    hasRooms && rowButton("Rooms in reach", listed(rooms) || "Any room", () => openRooms(game)),
    adviceView(game),
  ];
}

/** @param {Game} game */
export const adviceScreen = (game) => box("stack", h("h2", {}, "Advice"), body(game));
