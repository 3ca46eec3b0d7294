// The order of a set-up's steps, and its end.

import { answer } from "../engine/send.js";
import { sizeData } from "../seating/deal.js";
import { goOnTo, goToGame } from "../shared/navigation.js";
import { messageOf } from "../shared/words.js";
import { createGame } from "../storage/library.js";
import { answerSetup, currentDraft, finishSetup } from "./draft.js";

/** @import {Deal} from "../seating/deal.js" @import {SetupDraft} from "./draft.js" */

let isWorking = false;

/** Runs one step's work at a time, and shows what goes wrong on the step. @param {() => Promise<unknown>} work */
export async function attempt(work) {
  if (isWorking) return;
  isWorking = true;
  try {
    await work();
  } catch (error) {
    answerSetup({ problem: messageOf(error) });
  } finally {
    isWorking = false;
  }
}

/** @param {SetupDraft} draft */
export const namesIn = (draft) => draft.names.map((name) => name.trim());

/** The face-up cards that count, since the deal may have changed. @param {SetupDraft} draft @param {Deal} deal */
export const faceUpIn = (draft, deal) => (deal.face_up > 0 ? draft.faceUp : []);

/**
 * Has the engine check the names alone, with the face-up cards still face down.
 * @param {SetupDraft} draft @param {Deal} deal @param {string | null} me
 */
export function checkNames(draft, deal, me) {
  const players = namesIn(draft).map((name, seat) => ({ name, size: deal.sizes[seat] }));
  return answer("start", {
    setup: { game: draft.game, players, me, face_down: deal.face_down + deal.face_up },
  });
}

/** @param {Deal} deal */
export const afterDeal = (deal) => goOnTo(deal.face_up > 0 ? "new/face-up" : "new/me");

/** @param {Deal} deal @param {string[]} [hand] the owner's */
export async function startGame(deal, hand) {
  const draft = currentDraft();
  const names = namesIn(draft);
  const players = names.map((name, seat) => ({
    name,
    ...sizeData(deal, seat),
    hand: seat === draft.me ? hand : null,
  }));
  const me = typeof draft.me === "number" ? names[draft.me] : null;
  const setup = { game: draft.game, players, me, face_up: faceUpIn(draft, deal), face_down: deal.face_down };
  const { log } = await answer("start", { setup: { ...setup, house_rules: draft.houseRules } });
  goToGame(await createGame(log));
  finishSetup();
}
