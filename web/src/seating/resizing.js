// Changing the hand sizes of a game under way. The cards that this touches are asked for in turn, and all
// is saved as one change.

import { editGame } from "../game/changes.js";
import { save } from "../game/saving.js";
import { namesOf, seatOf } from "../game/table.js";
import { openForm } from "../shared/navigation.js";
import { complaint, mainButton } from "../shared/widgets.js";
import { messageOf } from "../shared/words.js";
import { cardsIn, dealOf, dealProgress, dealView, sizeData, sizesAt } from "./deal.js";
import { cardsLeft, openCardsForm } from "./hand.js";

/**
 * @import {Game} from "../game/open-game.js"
 * @import {Deal} from "./deal.js"
 * @typedef {(error: unknown) => void} Complain
 */

/** The players whose known hands no longer have the right size. @param {Game} game @param {Deal} deal */
const outgrown = ({ table }, deal) =>
  table.players
    .filter(({ hand }, seat) => hand && !sizesAt(deal, seat).includes(hand.length))
    .map(({ name }) => name);

/**
 * @param {Game} game @param {Deal} deal @param {string[]} faceUp @param {[string, string[] | null][]} hands
 * @param {Complain} complain
 */
function askForHands(game, deal, faceUp, hands, complain) {
  const { table } = game;
  const names = namesOf(table);
  const players = outgrown(game, deal);
  const player = players.at(hands.length);
  if (!player) {
    const sizes = Object.fromEntries(names.map((name, seat) => [name, sizeData(deal, seat).size]));
    /** @type {Api.Edit} */
    const edit = {
      do: "resize",
      sizes,
      hands: Object.fromEntries(hands),
      face_up: faceUp,
      face_down: deal.face_down,
    };
    return save(() => editGame(game, [edit], { what: "The deal was changed" }), complain);
  }
  const taken = [...faceUp, ...hands.flatMap(([, cards]) => cards ?? [])];
  /** @param {string[] | null} cards @param {Complain} own */
  const accept = (cards, own) => askForHands(game, deal, faceUp, [...hands, [player, cards]], own);
  openCardsForm(table, {
    title: player === table.me ? "Your cards" : `${player}'s cards`,
    cards: cardsLeft({ ...table, face_up: taken }, ...players),
    chosen: seatOf(table, player)?.hand ?? [],
    counts: sizesAt(deal, names.indexOf(player)),
    accept,
    otherwise:
      player === table.me ? undefined : { label: "Forget this hand", act: () => accept(null, complain) },
  });
}

/** @param {Game} game @param {Deal} deal @param {Complain} complain */
function askForFaceUp(game, deal, complain) {
  if (deal.face_up === 0) return askForHands(game, deal, [], [], complain);
  openCardsForm(game.table, {
    title: "Which lie face up?",
    cards: cardsLeft({ ...game.table, face_up: [] }, ...outgrown(game, deal)),
    chosen: game.table.face_up,
    counts: [deal.face_up],
    accept: (faceUp, own) => askForHands(game, deal, faceUp, [], own),
  });
}

/** @param {Game} game */
export function openResizing(game) {
  const { table } = game;
  const first = dealOf(table);
  openForm({ deal: first, problem: "" }, ({ deal, problem }, set) => {
    const next = () => askForFaceUp(game, deal, (error) => set({ deal, problem: messageOf(error) }));
    const isLast = deal.face_up === 0 && outgrown(game, deal).length === 0;
    return {
      title: "How many cards has each?",
      body: dealView(namesOf(table), deal, (changed) => set({ deal: changed, problem: "" }), cardsIn(first)),
      footer: [
        complaint(problem) || dealProgress(deal, cardsIn(first)),
        mainButton(isLast ? "Done" : "Next", next, { disabled: cardsIn(deal) !== cardsIn(first) }),
      ],
    };
  });
}
