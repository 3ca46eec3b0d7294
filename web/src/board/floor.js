// The squares of a board, from the marks of its map.

/**
 * @typedef {{x: number, y: number}} Point counted in squares from the top left
 * @typedef {Point & {name: string, mark: string}} Square
 * @typedef {{name: string, squares: Square[], middle: Point, width: number}} Room
 */

const LETTERS = 26;
const WALL = "-";
/** A floor of this many squares across has a unit of one square. */
const USUAL_SIDE = 25;

/** By the mark of the square before it: where a door is drawn, as a path from that square's corner. */
const DOORS = new Map([
  ["^", "m0 0h1"],
  ["v", "m0 1h1"],
  ["<", "m0 0v1"],
  [">", "m1 0v1"],
]);

/** @param {number} place */
const letter = (place) => String.fromCharCode("A".charCodeAt(0) + place);

/** As in a spreadsheet. @param {Point} point */
const nameOf = ({ x, y }) =>
  `${x >= LETTERS ? letter(Math.floor(x / LETTERS) - 1) : ""}${letter(x % LETTERS)}${y + 1}`;

/** @param {number[]} values */
const middleOf = (values) => (Math.min(...values) + Math.max(...values) + 1) / 2;

/** @param {string} name @param {Square[]} squares @returns {Room} */
function roomOf(name, squares) {
  const columns = squares.map(({ x }) => x);
  const middle = { x: middleOf(columns), y: middleOf(squares.map(({ y }) => y)) };
  return { name, squares, middle, width: new Set(columns).size };
}

/** @param {Api.BoardReport} board */
export function floorOf({ map, rooms }) {
  const squares = map.flatMap((row, y) =>
    [...row].map((mark, x) => ({ x, y, mark, name: nameOf({ x, y }) })),
  );
  const corridor = squares.filter(({ mark }) => mark !== WALL && !Object.hasOwn(rooms, mark));
  const width = Math.max(...map.map((row) => row.length));
  return {
    width,
    height: map.length,
    // Letters and pawns are sized in this, so that they look the same on any floor.
    unit: Math.max(width, map.length) / USUAL_SIDE,
    corridor,
    doors: corridor
      .flatMap(({ x, y, mark }) => (DOORS.has(mark) ? `M${x} ${y}${DOORS.get(mark)}` : []))
      .join(""),
    rooms: Object.entries(rooms).map(([own, name]) =>
      roomOf(
        name,
        squares.filter(({ mark }) => mark === own),
      ),
    ),
  };
}

/** @typedef {ReturnType<typeof floorOf>} Floor */

/** A path that covers these squares. @param {Point[]} squares */
export const areaOf = (squares) => squares.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");

/** A path along their outer edges. @param {Point[]} squares */
export function outlineOf(squares) {
  const names = new Set(squares.map(({ x, y }) => `${x} ${y}`));
  /** @param {number} x @param {number} y @param {string} edge */
  const unless = (x, y, edge) => (names.has(`${x} ${y}`) ? "" : edge);
  /** @param {Point} point */
  const edges = ({ x, y }) => [
    unless(x, y - 1, `M${x} ${y}h1`),
    unless(x, y + 1, `M${x} ${y + 1}h1`),
    unless(x - 1, y, `M${x} ${y}v1`),
    unless(x + 1, y, `M${x + 1} ${y}v1`),
  ];
  return squares.flatMap(edges).join("");
}

/** The room or the corridor square that is nearest to a tap. @param {Pick<Floor, "corridor" | "rooms">} floor @param {Point} tap */
export function spotNear({ corridor, rooms }, tap) {
  const spots = [
    ...corridor,
    ...rooms.flatMap(({ name, squares }) => squares.map((square) => ({ ...square, name }))),
  ];
  /** @param {Point} square */
  const distance = ({ x, y }) => Math.hypot(x + 0.5 - tap.x, y + 0.5 - tap.y);
  return spots.reduce((nearest, spot) => (distance(spot) < distance(nearest) ? spot : nearest)).name;
}
