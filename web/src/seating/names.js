// Renaming a player, and saying which of them is the notepad's owner.

import { editGame } from "../game/changes.js";
import { save } from "../game/saving.js";
import { namesOf, ownHand, seatOf } from "../game/table.js";
import { openForm, openSheet } from "../shared/navigation.js";
import {
  aside,
  button,
  complaint,
  field,
  form,
  group,
  para,
  rowButton,
  submitButton,
  swapped,
} from "../shared/widgets.js";
import { messageOf } from "../shared/words.js";
import { dealOf, sizesAt } from "./deal.js";
import { cardsLeft, openCardsForm } from "./hand.js";

/** @import {Game} from "../game/open-game.js" */

/** @param {Game} game @param {string} one @param {string} other */
export function swapSeats(game, one, other) {
  const names = namesOf(game.table);
  const order = swapped(names, names.indexOf(one), names.indexOf(other));
  return save(() => editGame(game, [{ do: "reseat", order }], { what: `${one} and ${other} swapped seats` }));
}

/** Typing another player's name can mean two things, so the user is asked.
 * @param {Game} game @param {string} player @param {string} other
 */
function askAboutSwap(game, player, other) {
  const names = { [player]: other, [other]: player };
  const swapNames = () =>
    save(() => editGame(game, [{ do: "rename", names }], { what: `${player} and ${other} swapped names` }));
  openSheet(() => ({
    title: `${other} is at the table already`,
    body: [
      para(`Do you want to swap ${player} and ${other}?`),
      rowButton("Swap their seats", "Each keeps their own turns and cards", () =>
        swapSeats(game, player, other),
      ),
      rowButton("Swap their names", "I mixed them up, so each gets the other's turns and cards", swapNames),
    ],
  }));
}

/** @param {Game} game @param {string} player */
export function openRenaming(game, player) {
  openForm({ typed: player, problem: "" }, ({ typed, problem }, set) => {
    const name = typed.trim();
    const submit = () => {
      const other = namesOf(game.table).find(
        (own) => own !== player && own.toLowerCase() === name.toLowerCase(),
      );
      if (other) return askAboutSwap(game, player, other);
      const rename = () =>
        editGame(game, [{ do: "rename", names: { [player]: name } }], { what: `${player} is now ${name}` });
      return save(rename, (error) => set({ typed, problem: messageOf(error) }));
    };
    const input = field("Name", typed, (text) => set({ typed: text, problem: "" }), { autofocus: true });
    return {
      title: `Rename ${player}`,
      body: form(
        submit,
        input,
        complaint(problem),
        aside("Their turns and cards stay with them."),
        submitButton("Save"),
      ),
    };
  });
}

/** @param {Game} game @param {string | null} player @param {(error: unknown) => void} complain */
function becomeOwner(game, player, complain) {
  const { table } = game;
  const description = { what: player ? `You are now ${player}` : "You are now only watching" };
  /** @type {Api.Edit} */
  const setMe = { do: "set_me", player };
  const seat = seatOf(table, player);
  if (!seat || seat.hand) return save(() => editGame(game, [setMe], description), complain);
  // The cards in the user's hand go with the user.
  /** @type {Api.Edit[]} */
  const leaveSeat = table.me && ownHand(table) ? [{ do: "set_hand", player: table.me, cards: null }] : [];
  openCardsForm(table, {
    title: "Your cards",
    cards: cardsLeft(table, table.me),
    chosen: ownHand(table) ?? [],
    counts: sizesAt(dealOf(table), table.players.indexOf(seat)),
    accept: (cards, own) =>
      save(
        () =>
          editGame(game, [...leaveSeat, setMe, { do: "set_hand", player: seat.name, cards }], description),
        own,
      ),
  });
}

/** @param {Game} game */
export function openOwner(game) {
  openForm("", (problem, set) => {
    /** @param {string | null} player */
    const choose = (player) => becomeOwner(game, player, (error) => set(messageOf(error)));
    const choices = namesOf(game.table).map((name) =>
      button(name, () => choose(name), { class: "tile name" }),
    );
    return {
      title: "Which one are you?",
      body: [
        complaint(problem),
        group("tiles names", "Players", choices),
        button("I am only watching", () => choose(null)),
      ],
    };
  });
}
