// Puzzles come from the engine or from a link. Each is saved once, with the player's progress.

import { Refused, answer } from "../engine/send.js";
import { showLink } from "../history/sharing.js";
import { goThrough } from "../shared/navigation.js";
import { amend, createGame, games } from "../storage/library.js";
import { DAMAGED_LINK, textInLink } from "../storage/links.js";
import { LEVELS, dailyAt } from "./levels.js";

/** @import {SavedGame, SavedPuzzle} from "../storage/formats.js" */

/** @param {string} id */
export const goToPuzzle = (id) => goThrough("puzzles", `game/${id}`);

/** @param {(puzzle: SavedPuzzle, log: string) => boolean} isIt */
const savedPuzzle = async (isIt) =>
  (await games.all()).find(({ puzzle, log, deleted }) => puzzle && !deleted && isIt(puzzle, log));

/** @param {string} log @param {{level: number, day?: string}} about */
async function open(log, about) {
  const twin = await savedPuzzle((_, saved) => saved === log);
  if (twin?.puzzle) await amend(games, twin.id, { puzzle: { ...twin.puzzle, ...about } });
  goToPuzzle(
    twin?.id ?? (await createGame(log, { puzzle: { ...about, hints: 0, wrongAnswers: 0, outcome: null } })),
  );
}

/** @param {string} game @param {number} level */
export async function openNewPuzzle(game, level) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  try {
    await open((await answer("puzzle", { game, level, seed })).log, { level });
  } catch (error) {
    const isImpossible = error instanceof Refused && error.report.code === "no_puzzle_found";
    throw isImpossible ? new Error("This deck gives no puzzle of that level. Try another level.") : error;
  }
}

/** One that is begun stays as it is, even if an update would make another. */
export async function openDailyPuzzle() {
  const { day, request } = dailyAt(new Date());
  const begun = await savedPuzzle((puzzle) => puzzle.day === day);
  if (begun) goToPuzzle(begun.id);
  else await open((await answer("puzzle", request)).log, { level: request.level, day });
}

/** The link has what the solver is given, and neither the seed nor any mark. @param {SavedGame} saved */
export const sharePuzzle = ({ log, puzzle }) =>
  showLink(
    "puzzle",
    JSON.stringify({ level: puzzle?.level, log }),
    "The link has the puzzle, without its answer or your marks.",
  );

/** @param {string} text @returns {{level: number, log: string}} */
function puzzleIn(text) {
  try {
    const { level, log } = JSON.parse(text);
    if (typeof log === "string" && LEVELS.some((known) => known.level === level)) return { level, log };
  } catch {
    // It is damaged either way.
  }
  throw new Error(DAMAGED_LINK);
}

/** @param {string} payload */
export async function openPuzzleLink(payload) {
  const { level, log } = puzzleIn(await textInLink(payload));
  await answer("pose", { log });
  await open(log, { level });
}
