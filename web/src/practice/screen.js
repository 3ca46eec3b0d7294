// A game against bots: the table, the notepad that the player chose, and the dock.

import { cardRow } from "../cards/looks.js";
import { openConfirmation } from "../coach/confirming.js";
import { ownPadView } from "../coach/own-pad.js";
import { NOTEPAD_TAB, OWN_PAD, firstTab } from "../coach/tabs.js";
import { cardsView, seatsView, toldOf, turnsView } from "../coach/turns.js";
import { amendOpenGame } from "../game/changes.js";
import { gameFrame, pane, tabsView } from "../game/layout.js";
import { exportGame, openSharing } from "../history/sharing.js";
import { offersView } from "../notepad/offers.js";
import { notepadScreen } from "../notepad/screen.js";
import { reviewsView } from "../review/screen.js";
import { goHome, openSheet } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { state } from "../shared/store.js";
import { aside, box, button, complaint, para, working } from "../shared/widgets.js";
import { make, sceneBoard } from "./choices.js";
import { helpChoice } from "./dealing.js";
import { practiceDock } from "./dock.js";
import { lessonsView } from "./lessons.js";
import { sceneOf, thinkAhead } from "./moves.js";
import { resultOf } from "./result.js";

/** @import {Game} from "../game/open-game.js" @import {Help, SavedPractice} from "../storage/formats.js" */

const TABLE_TAB = firstTab("table", "Table");

/** @param {Game} game @param {Api.Scene} scene */
function openGivingUp(game, scene) {
  const text = "It ends here, and all the cards are turned up.";
  openConfirmation({ title: "Give up this game?", text, no: "Play on", yes: "Give up" }, () =>
    make(game, scene, { kind: "give_up" }),
  );
}

/** @param {Api.Scene} scene */
function rulesButton({ how_to_play: rules }) {
  const title = "How to play";
  return button(title, () => openSheet(() => ({ title, body: rules.map((rule) => para(rule)) })));
}

/** @param {Game} game */
const sharingButtons = ({ log, table, saved }) => [
  button("Share", () => openSharing(log, table)),
  button("Export", () => exportGame(saved)),
];

/** @param {Game} game */
function turnsSoFar({ table }) {
  const items = toldOf(table).reverse();
  return items.length > 0 && [h("h3", { class: "eyebrow" }, "The turns, latest first"), turnsView(items)];
}

/** @param {Game} game @param {Api.Scene} scene */
const tableView = (game, scene) => [
  toldOf(game.table).length === 0 && rulesButton(scene),
  seatsView(game.table, game.table.course.next),
  offersView(game),
  sceneBoard(game, scene),
];

/** @param {Game} game @param {Api.Scene} scene @param {SavedPractice} practice */
function belowTable(game, scene, practice) {
  /** @param {Help} help */
  const setHelp = (help) =>
    amendOpenGame(game.id, (latest) => ({ practice: { ...(latest.practice ?? practice), help } }));
  return [
    turnsSoFar(game),
    toldOf(game.table).length > 0 && rulesButton(scene),
    helpChoice(practice.help, setHelp),
    box(
      "pair quiet",
      sharingButtons(game),
      button("Give up", () => openGivingUp(game, scene)),
    ),
  ];
}

/** @param {Game} game @param {string[]} envelope */
function endingView(game, envelope) {
  const { table } = game;
  return [
    box(
      "ending row",
      box("grow", h("p", { class: "eyebrow" }, "The game is over"), h("h2", {}, resultOf(table))),
    ),
    box("verdict solved stack", h("h3", {}, "In the envelope"), cardRow(table, envelope, "hand")),
    table.players.map(({ name, hand }) =>
      cardsView(table, name === table.me ? "Your cards" : `${name}'s cards`, hand ?? []),
    ),
    cardsView(table, "Face up", table.face_up),
    turnsSoFar(game),
    box("pair quiet", sharingButtons(game)),
  ];
}

/** @param {Game} game */
const turnedUpView = ({ table: { turns } }) =>
  (turns.suggestions || turns.shown.length > 0) &&
  aside("The turns below name every card that was shown, also those that you did not see.");

/** @param {Game} game @param {Api.Scene} scene @param {SavedPractice} practice @param {string} named */
function panesAndTabs(game, scene, practice, named) {
  const { hasTwoPanes, notepadRems } = state;
  if (scene.envelope) {
    const isReview = named === "review";
    return {
      panes: [
        (hasTwoPanes || !isReview) && pane("ending", endingView(game, scene.envelope)),
        (hasTwoPanes || isReview) &&
          pane(
            "review",
            h("h2", {}, "Review"),
            lessonsView(game, practice),
            turnedUpView(game),
            reviewsView(game),
          ),
      ],
      tabs: tabsView(game, [TABLE_TAB, { name: "review", label: "Review" }], isReview ? "review" : "table"),
    };
  }
  const [above, below] = [tableView(game, scene), belowTable(game, scene, practice)];
  if (practice.help === "none") {
    return {
      panes: hasTwoPanes ? [pane("table", above), pane("turns", below)] : pane("table", above, below),
      tabs: null,
    };
  }
  const isPad = named === OWN_PAD;
  return {
    panes: [
      (hasTwoPanes || isPad) &&
        pane("notepad", practice.help === "own" ? ownPadView(game) : notepadScreen(game, notepadRems)),
      (hasTwoPanes || !isPad) && pane("table", above, below),
    ],
    tabs: tabsView(game, [TABLE_TAB, NOTEPAD_TAB], isPad ? "notepad" : "table"),
  };
}

/** @param {Game} game @param {SavedPractice} practice @param {string} named the tab in the address */
export function practiceScreen(game, practice, named) {
  const { value: scene, error } = sceneOf(practice.sealed);
  if (!scene) {
    const ways = box(
      "pair",
      button("Try again", () => location.reload()),
      button("All games", goHome),
    );
    return box("page stack", error ? [complaint(error), ways] : working("Opening the game…"));
  }
  thinkAhead(game, scene);
  const { panes, tabs } = panesAndTabs(game, scene, practice, named);
  return gameFrame(
    game,
    panes,
    box("dock", practiceDock(game, scene, practice, named), !state.hasTwoPanes && tabs),
  );
}
