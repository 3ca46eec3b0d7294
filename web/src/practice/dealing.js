// Setting up a game against bots. The last choices are offered again.

import { ask } from "../engine/queries.js";
import { answer } from "../engine/send.js";
import { gameChoice } from "../setup/boxes.js";
import { stepFrame } from "../setup/frame.js";
import { goThrough, goToGame } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { update } from "../shared/store.js";
import { aside, button, chip, complaint, field, group, submitButton } from "../shared/widgets.js";
import { capitalised, messageOf } from "../shared/words.js";
import { createGame } from "../storage/library.js";
import { recall, remember } from "../storage/preferences.js";

/**
 * @import {Table} from "../engine/send.js"
 * @import {Help, SavedPractice} from "../storage/formats.js"
 * @typedef {{game: string, bots: Api.Scene["bots"], players: number, help: Help, hasBoard: boolean, name: string}} Choices
 */

/** @type {[Api.Scene["bots"], string][]} */
const LEVELS = [
  ["beginner", "They forget other players' turns."],
  ["careful", "They note every turn."],
  ["clever", "They miss nothing, and ask well."],
  ["expert", "They read you, hide their cards and gamble."],
];

/** @type {[Help, string, string][]} */
const HELPS = [
  ["auto", "Filled in", "The notepad fills itself in, with odds and advice."],
  ["own", "My own", "You make the marks. You can have them checked, and ask for hints."],
  ["none", "None", "There is no notepad. Use paper, or your head."],
];

const MOST_LETTERS_IN_NAME = 20;

/** @type {Choices} */
let choices = {
  game: "clue",
  bots: "beginner",
  players: 4,
  help: "auto",
  hasBoard: true,
  name: "",
  ...recall("bots"),
};
let problem = "";
let isDealing = false;

/** @param {Partial<Choices>} changes */
function choose(changes) {
  choices = { ...choices, ...changes };
  problem = "";
  remember("bots", choices);
  update();
}

/** @param {Table} table @param {SavedPractice} practice */
export function practiseAgain({ setup, players }, { bots, help }) {
  choose({ game: setup.game, bots, help, players: players.length });
  goThrough("bots");
}

/** @param {Help} chosen @param {(help: Help) => unknown} set */
export const helpChoice = (chosen, set) => [
  h("h3", { class: "eyebrow" }, "Your notepad"),
  group(
    "segments",
    "Your notepad",
    HELPS.map(([help, label]) => chip(label, help === chosen, () => set(help))),
  ),
  aside(HELPS.find(([help]) => help === chosen)?.[2]),
];

/** @param {number} players */
async function deal(players) {
  if (isDealing) return;
  isDealing = true;
  const { game, bots, help, hasBoard, name } = choices;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  try {
    const table = { bots, seed, players, name: name.trim() || null, no_board: !hasBoard };
    const { log, sealed } = await answer("practice_start", { game, table });
    goToGame(await createGame(log, { practice: { sealed, bots, help, isOver: false } }));
  } catch (error) {
    problem = messageOf(error);
    update();
  } finally {
    isDealing = false;
  }
}

/** @param {[Api.Scene["bots"], string]} level */
const levelButton = ([bots, about]) =>
  button([h("b", {}, capitalised(bots)), h("small", {}, about)], () => choose({ bots }), {
    class: "level",
    "aria-pressed": bots === choices.bots,
  });

export function dealingScreen() {
  const { value: rules } = ask("rules", { game: choices.game });
  const [fewest, most] = rules?.seats ?? [choices.players, choices.players];
  const counts = Array.from({ length: most + 1 }, (_, count) => count).slice(Math.max(fewest, 2));
  const players = Math.min(Math.max(choices.players, counts[0] ?? most), most);
  const hasPawns = (rules?.board?.pawns.length ?? 0) >= players;
  return stepFrame({
    above: "Practise",
    title: "Play against bots",
    body: [
      gameChoice(choices.game, (game) => choose({ game })),
      field("Your name", choices.name, (name) => choose({ name }), {
        placeholder: "Ann",
        maxlength: MOST_LETTERS_IN_NAME,
      }),
      h("h3", { class: "eyebrow" }, "The bots"),
      group("levels", "The bots", LEVELS.map(levelButton)),
      helpChoice(choices.help, (help) => choose({ help })),
      h("h3", { class: "eyebrow" }, "Players, with you"),
      group(
        "segments",
        "Players",
        counts.map((count) => chip(count, count === players, () => choose({ players: count }))),
      ),
      hasPawns &&
        group(
          "segments",
          "Board",
          chip("With the board", choices.hasBoard, () => choose({ hasBoard: true })),
          chip("Cards only", !choices.hasBoard, () => choose({ hasBoard: false })),
        ),
    ],
    footer: [complaint(problem), submitButton("Deal the cards")],
    submit: () => deal(players),
  });
}
