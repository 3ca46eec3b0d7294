// How many cards each player has, and how many lie on the table. The set-up asks this too.

import { h } from "../shared/render.js";
import { box, counter } from "../shared/widgets.js";
import { counted } from "../shared/words.js";

/** @typedef {Pick<Api.DealReport, "sizes" | "face_up" | "face_down">} Deal */

/** @param {Deal} deal */
export const cardsIn = (deal) => deal.sizes.reduce((sum, size) => sum + size, deal.face_up + deal.face_down);

/** @param {string[]} names @param {Deal} deal @param {(deal: Deal) => void} set */
export const dealView = (names, deal, set) => [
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
