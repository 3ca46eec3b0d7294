// The sheets on which an entry is tapped in, one choice to a sheet.

import { currentGame } from "../game/open-game.js";
import { save } from "../game/saving.js";
import { namesOf } from "../game/table.js";
import { openSheet, goToGame, replaceSheet } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { state } from "../shared/store.js";
import { button, chip, group, rowButton } from "../shared/widgets.js";
import { hasActor, headingOf, newDraft, replay, store, usualActor } from "./draft.js";
import { accusationEntry } from "./events.js";
import { KINDS, kindsOf } from "./kinds.js";
import { promptView } from "./prompt-view.js";

/**
 * @import {Game} from "../game/open-game.js"
 * @import {Sheet} from "../shared/sheet.js"
 * @import {Draft} from "./draft.js"
 * @import {KindName} from "./kinds.js"
 */

/** @param {Game} game @param {Partial<Draft>} [known] */
export function openEntry(game, known) {
  const draft = newDraft(game, known);
  openSheet(() => entrySheet(draft));
}

/** The owner's accusation of what is certain, in one tap. @param {Game} game @param {string[]} cards */
export function accuseRightly(game, cards) {
  const actor = game.table.me ?? "";
  const draft = newDraft(game, { kind: "accusation", actor });
  return finish(draft, accusationEntry(game.table, actor, cards, true), headingOf(draft));
}

/** @param {Draft} draft @param {Api.HappeningData} entry @param {string} words */
async function finish(draft, entry, words) {
  const isSaved = await save(() => store(draft, entry, words));
  // A contradiction must not appear out of sight.
  const solution = currentGame()?.solution;
  if (isSaved && !state.hasTwoPanes && solution && "repairs" in solution) goToGame(draft.game.id);
}

/** @param {Draft} draft @param {string} value @param {boolean} staysOnStep */
function tap(draft, value, staysOnStep) {
  if (state.open?.isSaving) return;
  const next = { ...draft, taps: [...draft.taps, value] };
  const step = replay(next);
  if (step.entry) return finish(next, step.entry, step.words);
  (staysOnStep && step.prompt.chosen?.length !== undefined ? replaceSheet : openSheet)(() =>
    entrySheet(next),
  );
}

/** A turn stays with whoever was chosen for it. Anything else asks who. @param {Draft} draft @param {KindName} kind */
function withKind(draft, kind) {
  const keepsActor = KINDS[kind].isTurn && KINDS[draft.kind].isTurn;
  const usual = draft.target ? null : usualActor(draft.game, kind);
  return { ...draft, kind, actor: keepsActor ? draft.actor : usual, given: {}, taps: [] };
}

/** @param {Draft} draft @returns {Sheet} */
function rareKindsSheet(draft) {
  const rare = kindsOf(draft.game.table).filter((kind) => !KINDS[kind].isCommon);
  /** @param {KindName} kind */
  const row = (kind) =>
    rowButton(KINDS[kind].label, null, () => openSheet(() => entrySheet(withKind(draft, kind))));
  return { title: "What happened?", height: "roomy", body: group("stack", "Choices", rare.map(row)) };
}

/** @param {Draft} draft */
function kindChips(draft) {
  const common = kindsOf(draft.game.table).filter((kind) => KINDS[kind].isCommon);
  /** @param {KindName} kind */
  const kindChip = (kind) =>
    chip(KINDS[kind].label, kind === draft.kind, () => replaceSheet(() => entrySheet(withKind(draft, kind))));
  const more = button("More", () => openSheet(() => rareKindsSheet(draft)), { class: "chip" });
  return KINDS[draft.kind].isCommon && group("segments", "Kind of turn", common.map(kindChip), more);
}

/** @param {Draft} draft */
function whereabouts({ target }) {
  if (!target) return "";
  return target.do === "insert" ? `Before ${target.item.when}` : `Changing ${target.item.when}`;
}

/** @param {Draft} draft @returns {Sheet} */
function actorSheet(draft) {
  const { table } = draft.game;
  /** @param {string} actor */
  const choice = (actor) =>
    button(
      [actor, actor === table.me && h("small", {}, "you")],
      () => openSheet(() => entrySheet({ ...draft, actor })),
      {
        class: "tile name",
      },
    );
  return {
    title: KINDS[draft.kind].who,
    above: whereabouts(draft),
    height: "roomy",
    body: [kindChips(draft), group("tiles names", "Choices", namesOf(table).map(choice))],
  };
}

/** @param {Draft} draft @returns {Sheet} */
function entrySheet(draft) {
  if (hasActor(draft) && draft.actor === null) return actorSheet(draft);
  const step = replay(draft);
  if (step.entry) throw new Error("An entry needs at least one tap.");
  const { prompt } = step;
  const isOpen = draft.taps.length === 0 && !draft.given.cards;
  const otherActor = () => openSheet(() => actorSheet(draft));
  const view = promptView(draft.game.table, prompt, (value) => tap(draft, value, Boolean(prompt.chosen)));
  return {
    title: prompt.title,
    above: [whereabouts(draft), headingOf(draft)].filter(Boolean).join(": "),
    height: "roomy",
    body: [isOpen && kindChips(draft), view.body],
    footer:
      view.footer.length > 0 || (isOpen && hasActor(draft))
        ? group(
            "pair",
            "Other choices",
            view.footer,
            isOpen && hasActor(draft) && button(`Not ${draft.actor}? Choose who`, otherActor),
          )
        : null,
  };
}
