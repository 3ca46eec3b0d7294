// The board, with the pawns on it, what is in reach and where to go.

import { PAWN } from "../cards/art.js";
import { suspectColour } from "../cards/looks.js";
import { h, memo } from "../shared/render.js";
import { listed } from "../shared/words.js";
import { areaOf, floorOf, outlineOf } from "./floor.js";
import { ownSpot } from "./pawn.js";

/** @import {Game} from "../game/open-game.js" @import {Floor, Point, Room} from "./floor.js" */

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

/** @param {Floor} floor @param {Room} room @param {Api.AdvisedRoute | null | undefined} route @param {boolean} hasPassage */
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

/** A rival is drawn only in a room, since nobody notes their walks. @param {Game} game @param {Floor} floor */
function pawnsView(game, floor) {
  const { table } = game;
  /** @param {Room} room */
  const rivalsIn = ({ name }) => {
    const pawns = table.players.flatMap((seat) =>
      seat.name !== table.me && seat.pawn?.at === name ? seat.pawn : [],
    );
    const place = placeOf(floor, name);
    const views = pawns.map(({ suspect }, number) =>
      pawnView(beside(number), RIVAL_PAWN, suspectColour(table, suspect)),
    );
    return place && h("g", from(floor, place), views);
  };
  const own = table.players.find((seat) => seat.name === table.me)?.pawn;
  const place = placeOf(floor, ownSpot(game));
  return [
    floor.rooms.map(rivalsIn),
    own && place && h("g", from(floor, place), pawnView(0, OWN_PAWN, suspectColour(table, own.suspect))),
  ];
}

/** @param {Game} game @param {Api.AdvisedRoute | null | undefined} route */
function described(game, route) {
  const spot = ownSpot(game);
  const inReach = route?.in_reach.length ? ` In reach: ${listed(route.in_reach)}.` : "";
  return `The board. ${spot ? `Your pawn is at ${spot}.` : "Your pawn is not on it yet."}${inReach}`;
}

/**
 * @param {Game} game @param {Api.BoardReport} board @param {Api.AdvisedRoute | null | undefined} route
 * @param {(floor: Floor, point: Point) => void} tap
 */
export function boardView(game, board, route, tap) {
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
  const spot = ownSpot(game) ?? "";
  /** @param {Room} room */
  const hasPassage = ({ name }) =>
    game.roll === null &&
    name !== spot &&
    board.passages.some((ends) => ends.includes(spot) && ends.includes(name));
  const end = placeOf(floor, route?.ends_on);
  return h(
    "svg",
    {
      class: "board",
      viewBox: `${-margin} ${-margin} ${width} ${height}`,
      role: "img",
      "aria-label": described(game, route),
      onclick,
    },
    memo("corridor", [game.table.rules], () => h("path", { class: "corridor", d: areaOf(floor.corridor) })),
    floor.rooms.map((room) => roomView(floor, room, route, hasPassage(room))),
    h("path", { class: "doors", d: floor.doors, "stroke-width": DOOR * floor.unit }),
    end && h("circle", { class: "walk-end", r: 0.55, ...from(floor, end) }),
    pawnsView(game, floor),
  );
}
