// The steps of a set-up that are about people: who plays, and which of them holds the notepad.

import { answer } from "../engine/send.js";
import { icon } from "../shared/icons.js";
import { goOnTo } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { button, complaint, group, iconButton, submitButton, swapped, textInput } from "../shared/widgets.js";
import { answerSetup, currentDraft, rearrange } from "./draft.js";
import { stepFrame } from "./frame.js";
import { houseRulesRow } from "./house-rules.js";
import { afterDeal, attempt, checkNames, namesIn, startGame } from "./steps.js";

/** @import {Deal} from "../seating/deal.js" @import {SetupDraft} from "./draft.js" */

/** Two players often put some cards aside. */
const FEWEST_WITH_USUAL_DEAL = 3;

/** @param {Api.RulesReport} rules */
async function leavePlayers({ title, seats: [fewest, most] }) {
  // A row that was left empty is no player.
  const filled = namesIn(currentDraft()).flatMap((name, seat) => (name ? [seat] : []));
  if (filled.length < fewest)
    throw new Error(`${title || "This game"} needs the names of at least ${fewest} players.`);
  if (filled.length > most) throw new Error(`${title || "This game"} is for ${most} players at most.`);
  rearrange(filled);
  const draft = currentDraft();
  const { deal } = await answer("rules", { game: draft.game, deal: { players: filled.length } });
  if (!deal) return;
  await checkNames(draft, deal, null);
  if (deal.odd > 0 || filled.length < FEWEST_WITH_USUAL_DEAL) goOnTo("new/deal");
  else afterDeal(deal);
}

/** @param {SetupDraft} draft @param {Api.RulesReport} rules */
export function playersStep({ names, problem }, rules) {
  const seats = names.map((_, seat) => seat);
  /** @param {string} name @param {number} seat */
  const row = (name, seat) => {
    const label = `Player ${seat + 1}`;
    const rename = (/** @type {string} */ text) =>
      answerSetup({ names: currentDraft().names.with(seat, text) });
    return h(
      "li",
      { class: "row" },
      h("span", { class: "turn-number", "aria-hidden": true }, seat + 1),
      textInput(name, rename, { "aria-label": label, placeholder: "Name", autocapitalize: "words" }),
      iconButton("up", `Move ${label.toLowerCase()} up`, () => rearrange(swapped(seats, seat, seat - 1)), {
        disabled: seat === 0,
      }),
      iconButton("close", `Remove ${label.toLowerCase()}`, () => rearrange(seats.toSpliced(seat, 1)), {
        disabled: names.length === 1,
      }),
    );
  };
  return stepFrame({
    above: rules.title,
    title: "Who is playing?",
    remark: "Everyone, you too, in the order of play. Begin with whoever goes first.",
    body: [
      h("ol", { class: "stack tight" }, names.map(row)),
      names.length < rules.seats[1] &&
        button([icon("plus"), "Add a player"], () => rearrange([...seats, -1])),
      houseRulesRow(rules),
    ],
    footer: [complaint(problem), submitButton("Next")],
    submit: () => attempt(() => leavePlayers(rules)),
  });
}

/** @param {SetupDraft} draft @param {Api.RulesReport} rules @param {Deal} deal */
export function ownerStep(draft, rules, deal) {
  const names = namesIn(draft);
  /** @param {number} seat */
  const sit = async (seat) => {
    await checkNames(draft, deal, names[seat]);
    answerSetup({ me: seat });
    goOnTo("new/hand");
  };
  const watch = () => {
    answerSetup({ me: "watching" });
    return startGame(deal);
  };
  const choices = names.map((name, seat) =>
    button(name, () => attempt(() => sit(seat)), { class: "tile name", "aria-pressed": seat === draft.me }),
  );
  return stepFrame({
    above: rules.title,
    title: "Which one are you?",
    body: [
      complaint(draft.problem),
      group("tiles names", "Players", choices),
      button("I am only watching", () => attempt(watch)),
    ],
  });
}
