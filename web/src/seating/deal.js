// How many cards each player has, and how many lie on the table. The set-up asks this too.

import { h } from "../shared/render.js";
import { aside, box, button, chip, counter, group } from "../shared/widgets.js";
import { counted } from "../shared/words.js";

/**
 * @typedef {(number | null)[]} Noted by seat: the size that is known, or else null
 *
 * @typedef {Pick<Api.DealReport, "sizes" | "face_up" | "face_down"> & {noted?: Noted}} Deal
 * With `noted`, the sizes only add up to the cards that were dealt.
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

/** @param {import("../engine/send.js").Table} table @returns {Deal} */
export function dealOf({ players, face_up, face_down, kinds, envelope }) {
  const undealt = { face_up: face_up.length, face_down };
  if (players.every((seat) => !seat.size_unknown))
    return { ...undealt, sizes: players.map((seat) => seat.size) };
  const dealt =
    sum(kinds.map((kind) => kind.cards.length)) -
    sum(envelope.map((part) => part.count)) -
    face_up.length -
    face_down;
  let surplus = sum(players.map((seat) => seat.size)) - dealt;
  const sizes = players.map(({ size, size_unknown }) => (size_unknown && surplus-- > 0 ? size - 1 : size));
  return { ...undealt, sizes, noted: players.map(({ size, size_unknown }) => (size_unknown ? null : size)) };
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
  return [
    aside(
      "The notepad allows for every way that the cards could have gone round, and tells you when it finds out.",
    ),
    box("panel counters", names.map(row)),
    button("We know after all", () => set({ ...deal, noted: undefined })),
  ];
}

/** @param {string[]} names @param {Deal} deal @param {(deal: Deal) => void} set @param {number} total as for `dealProgress` */
export function dealView(names, deal, set, total) {
  if (deal.noted) return unnotedView(names, deal, deal.noted, set);
  const hasOddCards = cardsIn(deal) === total && sum(deal.sizes) % names.length > 0;
  return [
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
    hasOddCards &&
      button("We do not know who has more", () => set({ ...deal, noted: names.map(() => null) })),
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
