// The sheets in which the player moves, asks, shows a card and accuses.

import { boardView } from "../board/drawing.js";
import { spotNear } from "../board/floor.js";
import { openConfirmation } from "../coach/confirming.js";
import { notesOf } from "../coach/notes.js";
import { tapThrough, wholeEnvelope } from "../coach/tapping.js";
import { toldOf } from "../coach/turns.js";
import { whichCard } from "../entry/prompts.js";
import { seatOf } from "../game/table.js";
import { openSheet } from "../shared/navigation.js";
import { aside, button, group, mainButton, rowButton } from "../shared/widgets.js";
import { counted } from "../shared/words.js";
import { question } from "./asking.js";
import { play } from "./moves.js";

/** @import {Game} from "../game/open-game.js" @import {Taps} from "../entry/prompts.js" */

/** Makes a move, and goes straight on to the next choice unless there is a new turn to read first.
 * @param {Game} game @param {Api.Scene} scene @param {Api.PracticeMove} move
 */
export async function make(game, scene, move) {
  const after = await play(game, scene, move);
  if (after && toldOf(after.game.table).length === toldOf(game.table).length)
    openChoice(after.game, after.scene);
}

/** @param {Game} game @param {Api.Scene} scene @param {string} above @param {() => Taps<Api.PracticeMove>} flow */
const tapIn = (game, scene, above, flow) => tapThrough(game, above, flow, (move) => make(game, scene, move));

/** Whatever the game is waiting for. @param {Game} game @param {Api.Scene} scene */
export function openChoice(game, scene) {
  if (scene.show) openShowing(game, scene, scene.show);
  else if (scene.awaits === "accusation") openAccusation(game, scene);
  else if (scene.awaits !== "turn") return;
  else if (scene.may_roll && scene.rooms.length === 0) make(game, scene, { kind: "roll" });
  else if (scene.may_roll || scene.roll) openMove(game, scene);
  else tapIn(game, scene, "Your turn", () => question(game.table, scene));
}

/** @param {Game} game @param {Api.Scene} scene @param {Api.Showing} showing */
function openShowing(game, scene, { asker, cards, choices }) {
  const best = seatOf(game.table, asker)?.show_first.find((card) => choices.includes(card));
  const isAdvised = game.saved.practice?.help === "auto" && choices.length > 1 && best;
  const remark = isAdvised ? `${best} gives away least.` : `Only ${asker} sees it.`;
  tapIn(game, scene, `${asker} suggests`, function* () {
    const title = choices.length > 1 ? "Which card do you show?" : "You have to show a card";
    return { kind: "show", card: yield whichCard(title, choices, { about: cards, remark }) };
  });
}

/** @param {Game} game @param {Api.Scene} scene */
export function openAccusation(game, scene) {
  const flow = () => wholeEnvelope(game, "Is this your accusation?", "Yes, accuse");
  tapThrough(game, "You accuse, and have only one try", flow, async (cards) => {
    const after = await play(game, scene, { kind: "accuse", cards });
    if (after && !after.scene.envelope) openWrong(after.game, after.scene);
  });
}

/** @param {Game} game @param {Api.Scene} scene */
function openWrong(game, scene) {
  const isOut = game.table.course.out.includes(game.table.me ?? "");
  const text = `You can no longer win. If you play on, you ${isOut ? "only answer" : "still ask and answer"} until a bot has it.`;
  openConfirmation({ title: "That was wrong", text, no: "Play on", yes: "Turn up the cards" }, () =>
    make(game, scene, { kind: "give_up" }),
  );
}

/** @param {Game} game @param {Api.Scene} scene @param {string} room */
function headFor(game, scene, room) {
  if (scene.rooms.includes(room))
    tapIn(game, scene, `You suggest, in the ${room}`, () => question(game.table, scene, room));
  else if (scene.toward.includes(room)) make(game, scene, { kind: "walk", toward: room });
}

/** A tap on a room is a move, on the player's turn. @param {Game} game @param {Api.Scene} scene */
export function sceneBoard(game, scene) {
  const { table } = game;
  if (!table.board || Object.keys(scene.pawns).length === 0) return null;
  const standing = {
    spots: scene.pawns,
    hasRolled: !scene.may_roll,
    route: { in_reach: scene.rooms, steps: scene.awaits === "turn" ? scene.steps : {} },
  };
  return boardView(table, table.board, standing, ({ rooms }, point) =>
    headFor(game, scene, spotNear({ corridor: [], rooms }, point)),
  );
}

/** A room's label, with what the notepad says of it. @param {Game} game @param {string} room */
function noted(game, room, label = room) {
  const note = notesOf(game)(room);
  return [label, note && ` (${note})`];
}

/** @param {Game} game @param {Api.Scene} scene */
function openWalk(game, scene) {
  const rooms = scene.toward.toSorted((one, other) => scene.steps[one] - scene.steps[other]);
  const row = (/** @type {string} */ room) =>
    rowButton(noted(game, room), `${counted(scene.steps[room], "step")} away`, () =>
      headFor(game, scene, room),
    );
  openSheet(() => ({
    title: "Toward which room?",
    height: "roomy",
    body: group("stack tight", "Choices", rooms.map(row)),
  }));
}

/** @param {Game} game @param {Api.Scene} scene */
function openMove(game, scene) {
  const { roll, rooms, toward, pawns } = scene;
  /** @param {string} room */
  const roomButton = (room) => {
    const label = roll
      ? room
      : room === pawns[game.table.me ?? ""]
        ? `Stay in the ${room}`
        : `Passage to the ${room}`;
    return (roll ? mainButton : button)(noted(game, room, label), () => headFor(game, scene, room));
  };
  const remark =
    rooms.length > 0 ? "Go into a green room and suggest, or walk toward another." : "No room is in reach.";
  openSheet(() => ({
    title: roll ? `You rolled ${roll}` : "Roll, or suggest without rolling",
    above: "Your turn",
    body: [roll && aside(remark), sceneBoard(game, scene)],
    footer: group(
      "pair",
      "Choices",
      !roll && mainButton("Roll the dice", () => make(game, scene, { kind: "roll" })),
      rooms.map(roomButton),
      toward.length > 0 && button("Walk toward a room", () => openWalk(game, scene)),
    ),
  }));
}
