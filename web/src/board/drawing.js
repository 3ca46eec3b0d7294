// The board, with the pawns on it, what is in reach and where to go.

import { PAWN } from "../cards/art.js";
import { suspectColour } from "../cards/looks.js";
import { h, memo } from "../shared/render.js";
import { listed } from "../shared/words.js";
import { areaOf, floorOf, outlineOf } from "./floor.js";

/**
 * @import {Table} from "../engine/send.js"
 * @import {Floor, Point, Room} from "./floor.js"
 * @typedef {Pick<Api.AdvisedRoute, "in_reach" | "steps"> & Partial<Api.AdvisedRoute>} Route
 * @typedef {object} Standing
 * @property {Record<string, string | null | undefined>} spots where each player's pawn is, if that is known
 * @property {boolean} hasRolled
 * @property {Route | null} [route]
 */

/** All in the floor's units. */
const MARGIN = 0.9;
const LARGEST_LETTERS = 0.95;
const LETTER_WIDTH = 0.58;
const WALL = 0.16;
const DOOR = 0.36;
const NAME_ABOVE = 0.8;
const PAWNS_BELOW = 1.1;
const OWN_PAWN = 2.2;
const RIVAL_PAWN = 1.3;
const PAWN_BOX = 24;

/** What is drawn with this has its origin at `point`, and is measured in units.
 * @param {Floor} floor @param {Point} point
 */
const from = ({ unit }, { x, y }) => ({ transform: `translate(${x} ${y}) scale(${unit})` });

/** @param {Floor} floor @param {Room} room @param {Route | null | undefined} route @param {boolean} hasPassage */
function roomView(floor, { name, squares, middle, width }, route, hasPassage) {
  const look = route?.goal === name ? "goal" : route?.in_reach.includes(name) ? "in-reach" : "";
  const size = Math.min(LARGEST_LETTERS, (width / floor.unit - MARGIN) / name.length / LETTER_WIDTH);
  const steps = route && Object.hasOwn(route.steps, name) ? `${route.steps[name]} away` : "";
  return h(
    "g",
    { class: `room ${look}`, "data-room": name },
    h("path", { class: "floor", d: areaOf(squares) }),
    h("path", { class: "walls", d: outlineOf(squares), "stroke-width": WALL * floor.unit }),
    h(
      "g",
      from(floor, middle),
      h("text", { y: -NAME_ABOVE, "font-size": size }, name),
      h("text", { class: "steps" }, hasPassage ? "by passage" : steps),
    ),
  );
}

/** The middle of a square, or below a room's name. @param {Floor} floor @param {string | null | undefined} spot */
function placeOf({ rooms, corridor, unit }, spot) {
  const room = rooms.find(({ name }) => name === spot);
  if (room) return { x: room.middle.x, y: room.middle.y + PAWNS_BELOW * unit };
  const square = corridor.find(({ name }) => name === spot);
  return square && { x: square.x + 0.5, y: square.y + 0.5 };
}

/** @param {number} across how far it stands to the right @param {number} size @param {string} colour */
function pawnView(across, size, colour) {
  const transform = `translate(${across - size / 2} ${-size * 0.6}) scale(${size / PAWN_BOX})`;
  return h("path", { class: "piece", d: PAWN, fill: colour, transform });
}

/** Rivals stand to the right and the left in turn. @param {number} number */
const beside = (number) => (number % 2 ? -1 : 1) * (RIVAL_PAWN + 0.8 * Math.floor(number / 2));

/** @param {Table} table @param {Floor} floor @param {Standing} standing */
function pawnsView(table, floor, { spots }) {
  const seats = table.players.flatMap(({ name, pawn }) => (pawn ? [{ name, ...pawn, at: spots[name] }] : []));
  const rivals = seats.filter(({ name }) => name !== table.me);
  /** @param {(typeof seats)[number]} seat */
  const seatView = (seat) => {
    const place = placeOf(floor, seat.at);
    const number = rivals.filter(({ at }) => at === seat.at).indexOf(seat);
    const isInRoom = floor.rooms.some(({ name }) => name === seat.at);
    const across = number >= 0 && isInRoom ? beside(number) : 0;
    const view = pawnView(across, number < 0 ? OWN_PAWN : RIVAL_PAWN, suspectColour(table, seat.suspect));
    return place && h("g", from(floor, place), view);
  };
  return [rivals.map(seatView), seats.filter((seat) => !rivals.includes(seat)).map(seatView)];
}

/** @param {string} spot @param {Route | null | undefined} route */
function described(spot, route) {
  const inReach = route?.in_reach.length ? ` In reach: ${listed(route.in_reach)}.` : "";
  return `The board. ${spot ? `Your pawn is at ${spot}.` : "Your pawn is not on it yet."}${inReach}`;
}

/**
 * @param {Table} table @param {Api.BoardReport} board @param {Standing} standing
 * @param {(floor: Floor, point: Point) => void} tap
 */
export function boardView(table, board, standing, tap) {
  const { route } = standing;
  const floor = floorOf(board);
  const margin = MARGIN * floor.unit;
  const [width, height] = [floor.width + 2 * margin, floor.height + 2 * margin];
  /** @param {MouseEvent & {currentTarget: Element}} event */
  const onclick = ({ clientX, clientY, currentTarget }) => {
    const frame = currentTarget.getBoundingClientRect();
    const x = ((clientX - frame.left) / frame.width) * width - margin;
    const y = ((clientY - frame.top) / frame.height) * height - margin;
    tap(floor, { x, y });
  };
  const spot = standing.spots[table.me ?? ""] ?? "";
  /** @param {Room} room */
  const hasPassage = ({ name }) =>
    !standing.hasRolled &&
    name !== spot &&
    board.passages.some((ends) => ends.includes(spot) && ends.includes(name));
  const end = placeOf(floor, route?.ends_on);
  return h(
    "svg",
    {
      class: "board",
      viewBox: `${-margin} ${-margin} ${width} ${height}`,
      role: "img",
      "aria-label": described(spot, route),
      onclick,
    },
    memo("corridor", [table.rules], () => h("path", { class: "corridor", d: areaOf(floor.corridor) })),
    floor.rooms.map((room) => roomView(floor, room, route, hasPassage(room))),
    h("path", { class: "doors", d: floor.doors, "stroke-width": DOOR * floor.unit }),
    end && h("circle", { class: "walk-end", r: 0.55, ...from(floor, end) }),
    pawnsView(table, floor, standing),
  );
}
