// How many cards each player has, and how many lie on the table. The set-up asks this too.

import { cardsOf } from "../cards/looks.js";
import { h } from "../shared/render.js";
import { aside, box, button, chip, counter, group } from "../shared/widgets.js";
import { counted } from "../shared/words.js";

/**
 * @import {Table} from "../engine/send.js"
 * @typedef {(number | null)[]} Noted by seat: the size that is known, or else null
 *
 * @typedef {Pick<Api.DealReport, "sizes" | "face_up" | "face_down"> & {noted?: Noted, held?: Noted}} Deal
 * With `noted`, the sizes only add up to the cards that were dealt. `held` has the sizes of the known hands.
 */

/** @param {(number | null)[]} numbers */
const sum = (numbers) => numbers.reduce((/** @type {number} */ total, number) => total + (number ?? 0), 0);

/** @param {Deal} deal */
export const cardsIn = (deal) => sum(deal.sizes) + deal.face_up + deal.face_down;

/** The one or two sizes of an even share of what `noted` leaves. @param {Deal} deal @param {Noted} noted */
function shares(deal, noted) {
  const share = (sum(deal.sizes) - sum(noted)) / noted.filter((size) => size === null).length;
  return [...new Set([Math.floor(share), Math.ceil(share)])];
}

/** How many cards a player can have. @param {Deal} deal @param {number} seat */
export function sizesAt(deal, seat) {
  if (!deal.noted) return [deal.sizes[seat]];
  const size = deal.noted[seat];
  return size === null ? shares(deal, deal.noted) : [size];
}

/** A player's size as the engine takes it. @param {Deal} deal @param {number} seat */
export function sizeData(deal, seat) {
  const size = (deal.noted ?? deal.sizes)[seat];
  return { size, size_unknown: size === null };
}

/** One way in which `dealt` cards could have gone round. @param {number} dealt @param {Noted} noted */
function spread(dealt, noted) {
  let left = dealt - sum(noted);
  let sharers = noted.filter((size) => size === null).length;
  return noted.map((size) => {
    if (size !== null) return size;
    const share = Math.ceil(left / sharers);
    left -= share;
    sharers -= 1;
    return share;
  });
}

/** @param {Table} table @returns {Deal} */
export function dealOf(table) {
  const undealt = { face_up: table.face_up.length, face_down: table.face_down };
  const hidden = sum(table.envelope.map((part) => part.count));
  const dealt = cardsOf(table).length - hidden - undealt.face_up - undealt.face_down;
  const noted = table.players.map((seat) => (seat.size_unknown ? null : seat.size));
  const held = table.players.map((seat) => seat.hand?.length ?? null);
  return { ...undealt, sizes: spread(dealt, noted), held, noted: noted.includes(null) ? noted : undefined };
}

/** @param {string[]} names @param {Deal} deal @param {Noted} noted @param {(deal: Deal) => void} set */
function unnotedView(names, deal, noted, set) {
  /** @param {string} name @param {number} seat */
  const row = (name, seat) => {
    const own = noted[seat];
    const sizes = new Set([...shares(deal, noted.with(seat, null)), ...(own === null ? [] : [own])]);
    /** @param {number | null} size */
    const choice = (size) =>
      chip(size ?? "?", size === own, () => set({ ...deal, noted: noted.with(seat, size) }), {
        "aria-label": `${name}: ${size ?? "not known"}`,
      });
    return group("counter", name, h("span", { class: "grow" }, name), [...sizes, null].map(choice));
  };
  const known = noted.map((size, seat) => size ?? deal.held?.[seat] ?? null);
  return [
    aside(
      "The notepad allows for every way that the cards could have gone round, and tells you when it finds out.",
    ),
    box("panel counters", names.map(row)),
    button("We know after all", () =>
      set({ ...deal, sizes: spread(sum(deal.sizes), known), noted: undefined }),
    ),
  ];
}

/** @param {string[]} names @param {Deal} deal @param {(deal: Deal) => void} set @param {number} total as for `dealProgress` */
export function dealView(names, deal, set, total) {
  if (deal.noted) return unnotedView(names, deal, deal.noted, set);
  const dealt = total - deal.face_up - deal.face_down;
  const noted = names.map(() => null);
  const forget = () => set({ ...deal, sizes: spread(dealt, noted), noted });
  return [
    // It never goes away, or the counters would move under the finger.
    button("We do not know who has more", forget, { disabled: dealt <= 0 || dealt % names.length === 0 }),
    box(
      "panel counters",
      names.map((name, seat) =>
        counter(name, deal.sizes[seat], (size) => set({ ...deal, sizes: deal.sizes.with(seat, size) })),
      ),
    ),
    box(
      "panel counters",
      counter("Face up, for all to see", deal.face_up, (count) => set({ ...deal, face_up: count })),
      counter("Face down, put aside", deal.face_down, (count) => set({ ...deal, face_down: count })),
    ),
  ];
}

/** @param {Deal} deal @param {number} total the cards that are not in the envelope */
export function dealProgress(deal, total) {
  const extra = cardsIn(deal) - total;
  const gap = `${counted(Math.abs(extra), "card")} too ${extra > 0 ? "many" : "few"}.`;
  return h(
    "p",
    { class: "progress", role: "status" },
    extra === 0 ? `That makes all ${total} cards.` : `That is ${gap}`,
  );
}
