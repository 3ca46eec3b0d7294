// What to do next, and who else could already know.

import { correctedSpot, ownPawn, ownSpot } from "../board/pawn.js";
import { boardRow } from "../board/pawns-sheet.js";
import { boardPanel, otherRoomsView, rollView } from "../board/turn.js";
import { spoken } from "../cards/gems.js";
import { severalPicker } from "../cards/pickers.js";
import { ask } from "../engine/queries.js";
import { openEntry } from "../entry/sheet.js";
import { updateGame } from "../game/open-game.js";
import { adviseFields } from "../game/outlook.js";
import { isOver, ownHand } from "../game/table.js";
import { isSolved } from "../notepad/odds.js";
import { outlookView } from "../notepad/outlook-view.js";
import { closeSheets, goToGame, openForm } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { state } from "../shared/store.js";
import { aside, box, button, complaint, mainButton, para, rowButton, working } from "../shared/widgets.js";
import { listed } from "../shared/words.js";
import { alternativesView } from "./alternatives.js";
import { leadView } from "./lead.js";
import { rivalsView, skillView } from "./rivals.js";

/** @import {Game} from "../game/open-game.js" */

const QUESTIONS_SHOWN = 4;

/** @param {Game} game */
function openRooms({ id, table, rooms }) {
  openForm(rooms, (chosen, set) => {
    const done = () => {
      updateGame(id, { rooms: chosen });
      closeSheets();
    };
    return {
      title: "Which rooms can you reach?",
      body: [aside("This holds for the coming turn only."), severalPicker(table, table.rooms, chosen, set)],
      footer: mainButton(chosen.length > 0 ? "Done" : "Any room", done),
    };
  });
}

/** @param {Game} game @param {Api.Advice} advice */
function remarksView(game, { remarks }) {
  const lacksOffers = remarks.some(({ code }) => code === "offer_unknown" || code === "offer_incomplete");
  const draw = () => openEntry(game, { kind: "draw", actor: game.table.me });
  return [
    remarks.length > 0 && para(spoken(remarks.map(({ text }) => text).join(" "))),
    lacksOffers && game.table.turns.counted.length > 0 && button("Record what is drawn", draw),
  ];
}

/** Null unless the owner has a pawn to move on it. @param {Game} game */
function boardInPlay(game) {
  const { board, course, me } = game.table;
  const isDone = isSolved(game.solution) || course.out.includes(me ?? "");
  return ownPawn(game) && !isDone ? board : null;
}

/** @param {Game} game */
function adviceView(game) {
  const { log, rooms, outlook } = game;
  const board = boardInPlay(game);
  const move = board && { at: correctedSpot(game), roll: ownSpot(game) ? game.roll : null };
  const { value: advice, error } = ask("advise", {
    log,
    rooms,
    top: QUESTIONS_SHOWN,
    ...adviseFields(outlook),
    ...move,
  });
  return [
    board && rollView(game, board),
    advice ? leadView(game, advice) : complaint(error) || box("verdict", working("Thinking…")),
    advice?.route && !advice.accuse.now && otherRoomsView(game, advice.route, advice.move),
    board && boardPanel(game, board, advice?.route),
    advice && [
      remarksView(game, advice),
      alternativesView(game, advice),
      !state.hasTwoPanes && !advice.accuse.certain && outlookView(game),
      rivalsView(advice),
      skillView(game, advice),
    ],
    // Advice that is yet to come would push it from under a thumb.
    (advice || error) && ownPawn(game) && boardRow(game),
  ];
}

/** @param {Game} game */
function body(game) {
  const { table, saved, rooms } = game;
  if (isOver(table)) return aside("There is nothing left to advise on.");
  if (saved.waiting.length > 0 || saved.log !== game.log)
    return aside("Advice has to wait until every turn is worked out.");
  if (!ownHand(table)) {
    return [
      para("Advice needs to know who you are, and your cards."),
      button("Players and cards", () => goToGame(game.id, "players")),
    ];
  }
  const hasRooms =
    table.turns.suggestions && table.rooms.length > 0 && !isSolved(game.solution) && !ownPawn(game);
  return [
    hasRooms &&
      box(
        "pair reach",
        rowButton("Rooms in reach", listed(rooms) || "Any room", () => openRooms(game)),
        boardRow(game),
      ),
    adviceView(game),
  ];
}

/** @param {Game} game */
export const adviceScreen = (game) => box("stack", h("h2", {}, "Advice"), body(game));
