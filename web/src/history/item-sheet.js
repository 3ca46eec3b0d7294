// All that can be done to one turn: change it, move it, delete it, or put another before it.

import { spoken } from "../cards/gems.js";
import { kindsOf } from "../entry/kinds.js";
import { openEntry } from "../entry/sheet.js";
import { editGame } from "../game/changes.js";
import { save } from "../game/saving.js";
import { placeOf } from "../game/table.js";
import { icon } from "../shared/icons.js";
import { openSheet } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { box, button, para, rowButton } from "../shared/widgets.js";
import { capitalised } from "../shared/words.js";
import { itemView } from "./item.js";

/** @import {Game} from "../game/open-game.js" @import {Child} from "../shared/render.js" @import {Sheet} from "../shared/sheet.js" */

/** @param {Api.HappeningData} entry */
function actorOf(entry) {
  if ("player" in entry) return entry.player;
  if ("viewer" in entry) return entry.viewer;
  return "holder" in entry ? entry.holder : null;
}

/** What stays when only the answer changes, if the entry has one. @param {Api.HappeningData} entry */
function questionOf(entry) {
  if (entry.kind === "question") return { cards: entry.cards, asked: entry.asked };
  if (entry.kind === "suggestion") {
    const skipped = (entry.replies ?? []).flatMap((said) => (said.reply === "skipped" ? [said.player] : []));
    return { cards: entry.cards, skipped };
  }
  const hasAnswer = entry.kind === "poll" || entry.kind === "accusation";
  return hasAnswer && entry.cards ? { cards: entry.cards } : null;
}

/** @param {Game} game @param {Api.HistoryItem} moved @returns {Sheet} */
function moveSheet(game, moved) {
  const others = game.table.history.filter((item) => item !== moved);
  const from = game.table.history.indexOf(moved);
  /** @param {number} place among the others */
  const gap = (place) => {
    if (place === from) return h("li", { class: "gap here" }, "It is here now");
    const next = others.at(place);
    /** @type {Api.Edit} */
    const edit = { do: "move", from: placeOf(moved), before: next ? placeOf(next) : null };
    const move = () => save(() => editGame(game, [edit], { what: "Moved", item: place }));
    return h(
      "li",
      {},
      button("Move it here", move, {
        class: "gap",
        "aria-label": `Move it here, ${next ? `before: ${next.text}` : "to the end"}`,
      }),
    );
  };
  // The latest comes first, as in the history.
  const rows = others
    .map((item, place) => [h("li", { class: "turn" }, itemView(item)), gap(place)])
    .reverse();
  /** @param {HTMLElement} list */
  const whenShown = (list) => list.querySelector(".here")?.scrollIntoView({ block: "center" });
  return {
    title: "Where does it belong?",
    above: spoken(moved.text),
    height: "tall",
    body: h("ol", { class: "turns moving", whenShown }, gap(others.length), rows),
  };
}

/** @param {Game} game @param {Api.HistoryItem} item @returns {Sheet} */
function itemSheet(game, item) {
  const { entry } = item;
  const given = questionOf(entry);
  const isUsual = kindsOf(game.table).includes(entry.kind);
  /** @type {Parameters<typeof openEntry>[1]} */
  const again = {
    target: { do: "replace", item },
    ...(isUsual && { kind: entry.kind, actor: actorOf(entry) }),
  };
  const remove = () =>
    save(() => editGame(game, [{ do: "delete", at: placeOf(item) }], { what: `Deleted: ${item.text}` }));
  return {
    title: capitalised(item.when),
    body: [
      box("quote", para(spoken(item.text))),
      given && isUsual && rowButton("Change the answer", null, () => openEntry(game, { ...again, given })),
      rowButton("Enter it all again", null, () => openEntry(game, again)),
      rowButton("Add a forgotten turn before it", null, () =>
        openEntry(game, { target: { do: "insert", item } }),
      ),
      game.table.history.length > 1 &&
        rowButton("Move it", null, () => openSheet(() => moveSheet(game, item))),
      button("Delete it", remove, { class: "danger" }),
    ],
  };
}

/** @param {Game} game @param {Api.HistoryItem} item */
export const openItem = (game, item) => openSheet(() => itemSheet(game, item));

/** @param {Game} game @param {Api.HistoryItem} item @param {Child} [remark] */
export const itemButton = (game, item, remark) =>
  button([itemView(item, remark), icon("next")], () => openItem(game, item), {
    class: "turn",
  });
