// The game against bots as the engine gives it, and the player's moves in it.

import { ask } from "../engine/queries.js";
import { answer } from "../engine/send.js";
import { saveScene } from "../game/changes.js";
import { currentGame } from "../game/open-game.js";
import { save } from "../game/saving.js";

/** @import {Game} from "../game/open-game.js" */

/** @type {Api.PracticeMove} */
export const WATCH = { kind: "watch" };

/** The scenes before and after the last move. One of them is that of the log that is shown. @type {Api.Scene[]} */
let known = [];
/** The last move that was sent. @type {{request: string, scene: Promise<Api.Scene>} | null} */
let sent = null;

/** @param {string} sealed @returns {import("../engine/queries.js").Query<Api.Scene>} */
export function sceneOf(sealed) {
  const value = known.find((scene) => scene.sealed === sealed);
  return value ? { value } : ask("practice_move", { sealed });
}

/** @param {string} sealed @param {Api.PracticeMove} move */
function sceneAfter(sealed, move) {
  const request = JSON.stringify([sealed, move]);
  if (sent?.request !== request) {
    const scene = answer("practice_move", { sealed, move });
    sent = { request, scene };
    // Whoever waits for it hears of the failure, and a tap then tries again.
    scene.catch(() => sent?.scene === scene && (sent = null));
  }
  return sent.scene;
}

/** The bots think while the player reads the last turn. @param {Game} game @param {Api.Scene} scene */
export function thinkAhead(game, { awaits, sealed }) {
  if (awaits === "watch" && !game.isSaving) sceneAfter(sealed, WATCH);
}

/** Gives the game after the move, if that was made and is still open.
 * @param {Game} game @param {Api.Scene} scene @param {Api.PracticeMove} move
 */
export async function play(game, scene, move) {
  const coming = async () => {
    known = [scene, await sceneAfter(scene.sealed, move)];
    return known[1];
  };
  const isMade = await save(() => saveScene(game.saved, coming()));
  const now = currentGame();
  return isMade && now?.id === game.id ? { game: now, scene: known[1] } : null;
}
