// Picking a player's hand from the cards that are left.

import { cardsOf } from "../cards/looks.js";
import { progress, severalPicker } from "../cards/pickers.js";
import { editGame } from "../game/changes.js";
import { save } from "../game/saving.js";
import { namesOf, seatOf } from "../game/table.js";
import { markOf } from "../notepad/odds.js";
import { openForm } from "../shared/navigation.js";
import { aside, box, button, complaint, mainButton } from "../shared/widgets.js";
import { messageOf } from "../shared/words.js";
import { dealOf, sizesAt } from "./deal.js";

/**
 * @import {Table} from "../engine/send.js"
 * @import {Game} from "../game/open-game.js"
 * @typedef {object} CardsForm
 * @property {string} title
 * @property {string} [remark]
 * @property {string[]} cards to choose from
 * @property {string[]} chosen at first
 * @property {number[]} counts how many will do
 * @property {(chosen: string[], complain: (error: unknown) => void) => unknown} accept
 * @property {{label: string, act: () => unknown}} [otherwise]
 */

/** @param {Table} table @param {CardsForm} form */
export function openCardsForm(table, { title, remark, cards, chosen, counts, accept, otherwise }) {
  openForm(
    { picked: chosen.filter((card) => cards.includes(card)), problem: "" },
    ({ picked, problem }, set) => {
      const done = () => accept(picked, (error) => set({ picked, problem: messageOf(error) }));
      return {
        title,
        height: "tall",
        body: [
          remark && aside(remark),
          severalPicker(table, cards, picked, (next) => set({ picked: next, problem: "" })),
        ],
        footer: [
          complaint(problem) || progress(picked, counts),
          box(
            "pair",
            otherwise && button(otherwise.label, otherwise.act),
            mainButton("Done", done, { disabled: !counts.includes(picked.length) }),
          ),
        ],
      };
    },
  );
}

/** Those that are not face up, in the known hand of anyone but `players`, or named by the winner.
 * @param {Table} table @param {...(string | null | undefined)} players
 */
export function cardsLeft(table, ...players) {
  const held = table.players.flatMap(({ name, hand }) => (players.includes(name) ? [] : (hand ?? [])));
  const named = table.history.flatMap(
    ({ entry }) => (entry.kind === "accusation" && entry.right && entry.cards) || [],
  );
  return cardsOf(table).filter((card) => ![...table.face_up, ...held, ...named].includes(card));
}

/** @param {Game} game @param {string} player */
export function openHand(game, player) {
  const { table, solution } = game;
  const hand = seatOf(table, player)?.hand;
  const certain = cardsOf(table).filter((card) => markOf(solution, card, player) === true);
  /** @param {string[] | null} cards @param {(error: unknown) => void} [complain] */
  const setHand = (cards, complain) => {
    const what = `${player}'s hand was ${cards ? "entered" : "taken out"}`;
    return save(() => editGame(game, [{ do: "set_hand", player, cards }], { what }), complain);
  };
  openCardsForm(table, {
    title: player === table.me ? "Your cards" : `${player}'s cards`,
    remark: !hand && certain.length > 0 ? "Those that the notepad is sure of are chosen already." : undefined,
    cards: cardsLeft(table, player),
    chosen: hand ?? certain,
    counts: sizesAt(dealOf(table), namesOf(table).indexOf(player)),
    accept: setHand,
    otherwise:
      hand && player !== table.me ? { label: "Forget this hand", act: () => setHand(null) } : undefined,
  });
}
