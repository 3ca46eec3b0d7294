// A new game, one question to a step.

import { ask } from "../engine/queries.js";
import { complaint, working } from "../shared/widgets.js";
import { dealStep, faceUpStep, handStep } from "./cards.js";
import { currentDraft } from "./draft.js";
import { stepFrame } from "./frame.js";
import { gameStep } from "./games.js";
import { ownerStep, playersStep } from "./players.js";

/** @param {string | undefined} error */
const notReady = (error) =>
  stepFrame({ above: "", title: "New game", body: complaint(error) || working("One moment…") });

/** An address can name a step whose earlier answers are gone, and then the first that is missing is asked.
 * @param {string} [step]
 */
export function setupScreen(step) {
  const draft = currentDraft();
  if (!step || !draft.game) return gameStep();
  const { value: rules, error } = ask("rules", { game: draft.game });
  if (!rules) return notReady(error);
  if (step === "players") return playersStep(draft, rules);
  const dealt = ask("rules", { game: draft.game, deal: { players: draft.names.length } });
  const usual = dealt.value?.deal;
  if (!usual) return dealt.error ? playersStep(draft, rules) : notReady(undefined);
  const deal = draft.deal ?? usual;
  if (step === "deal") return dealStep(draft, rules, deal, usual);
  if (step === "face-up") return faceUpStep(draft, rules, deal);
  return step === "hand" && typeof draft.me === "number"
    ? handStep(draft, rules, deal)
    : ownerStep(draft, rules, deal);
}
