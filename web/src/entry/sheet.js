// The sheets on which an entry is tapped in, one choice to a sheet.

import { foresee, stopForeseeing } from "../game/foresight.js";
import { currentGame } from "../game/open-game.js";
import { save } from "../game/saving.js";
import { isOver, namesOf, seatOf } from "../game/table.js";
import { isInTrouble, isSolved, knownOf } from "../notepad/odds.js";
import { prepareNotepad } from "../notepad/screen.js";
import { openHand } from "../seating/hand.js";
import { afterPaint } from "../shared/frames.js";
import { currentPlace, goToGame, openSheet, replaceSheet } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { state } from "../shared/store.js";
import { button, chip, group, rowButton } from "../shared/widgets.js";
import { entriesInReach, hasActor, headingOf, newDraft, replay, store, usualActor } from "./draft.js";
import { accusationEntry } from "./events.js";
import { KINDS, isCommon, kindsOf } from "./kinds.js";
import { promptView } from "./prompt-view.js";

/**
 * @import {Game} from "../game/open-game.js"
 * @import {Sheet} from "../shared/sheet.js"
 * @import {Draft} from "./draft.js"
 * @import {KindName} from "./kinds.js"
 */

/** @param {Game} game @param {Partial<Draft>} [known] */
export function openEntry(game, known) {
  showStep(newDraft(game, known));
}

/** @param {Draft} draft @param {typeof openSheet} [put] */
function showStep(draft, put = openSheet) {
  const sheet = () => entrySheet(draft);
  put(sheet);
  afterPaint(
    () => currentPlace().sheet === sheet && foresee(draft.game, entriesInReach(draft), prepareNotepad),
  );
}

/** The owner's accusation of what is certain, in one tap. @param {Game} game @param {string[]} cards */
export function accuseRightly(game, cards) {
  const actor = game.table.me ?? "";
  const draft = newDraft(game, { kind: "accusation", actor });
  return finish(draft, accusationEntry(game.table, actor, cards, true), headingOf(draft));
}

/** The owner's walk, in one tap. @param {Game} game @param {number | null} steps @param {string | null} toward */
export function enterWalk(game, steps, toward) {
  const player = game.table.me ?? "";
  const draft = newDraft(game, { kind: "walk", actor: player });
  return finish(draft, { kind: "walk", player, steps, toward }, headingOf(draft));
}

/** A contradiction or the solution must not appear out of sight. @param {Game} now @param {Game} before */
function isNews(now, before) {
  if (isInTrouble(knownOf(now))) return true;
  return !isOver(now.table) && isSolved(now.solution) && !isSolved(before.solution);
}

/** @param {Draft} draft @param {Api.HappeningData} entry @param {string} words */
async function finish(draft, entry, words) {
  stopForeseeing();
  const isSaved = await save((shown) => store(draft, entry, words, shown));
  const game = currentGame();
  const isUndisturbed = isSaved && !state.hasTwoPanes && !currentPlace().sheet;
  if (isUndisturbed && game && isNews(game, draft.game)) goToGame(game.id);
}

/** @param {Draft} draft @param {string} value @param {boolean} isOneOfSeveral */
function tap(draft, value, isOneOfSeveral) {
  if (state.open?.isSaving) return;
  const next = { ...draft, taps: [...draft.taps, value] };
  const step = replay(next);
  if (step.entry) return finish(next, step.entry, step.words);
  // Picking several cards is one step for Back.
  showStep(next, isOneOfSeveral && step.prompt.chosen ? replaceSheet : openSheet);
}

/** A player whom the user chose stays. One who was only next is not taken to accuse.
 * @param {Draft} draft @param {KindName} kind */
function withKind(draft, kind) {
  const keepsActor =
    draft.actor !== null && (draft.target !== null || draft.actor !== usualActor(draft.game, draft.kind));
  const usual = draft.target ? null : usualActor(draft.game, kind);
  return { ...draft, kind, actor: keepsActor ? draft.actor : usual, given: {}, taps: [] };
}

/** @param {Draft} draft @returns {Sheet} */
function rareKindsSheet(draft) {
  const rare = kindsOf(draft.game.table).filter((kind) => !isCommon(draft.game.table, kind));
  /** @param {KindName} kind */
  const row = (kind) =>
    rowButton(KINDS[kind].rareLabel ?? KINDS[kind].label, null, () => showStep(withKind(draft, kind)));
  return { title: "What happened?", height: "roomy", body: group("stack", "Choices", rare.map(row)) };
}

/** @param {Draft} draft */
function kindChips(draft) {
  const common = kindsOf(draft.game.table).filter((kind) => isCommon(draft.game.table, kind));
  /** @param {KindName} kind */
  const kindChip = (kind) =>
    chip(KINDS[kind].label, kind === draft.kind, () => showStep(withKind(draft, kind), replaceSheet));
  const more = button("More", () => openSheet(() => rareKindsSheet(draft)), { class: "chip" });
  return common.includes(draft.kind) && group("segments", "Kind of turn", common.map(kindChip), more);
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
    button([actor, actor === table.me && h("small", {}, "you")], () => showStep({ ...draft, actor }), {
      class: "tile name",
    });
  return {
    title: KINDS[draft.kind].who,
    above: whereabouts(draft),
    height: "roomy",
    body: [kindChips(draft), group("tiles names", "Choices", namesOf(table).map(choice))],
  };
}

/** On a board, a rival often gets to no room. @param {Draft} draft */
function walkButton(draft) {
  const { game, actor, kind, target } = draft;
  if (
    !actor ||
    !seatOf(game.table, actor)?.pawn ||
    actor === game.table.me ||
    target ||
    kind !== "suggestion"
  )
    return null;
  const walk = { ...draft, kind: /** @type {const} */ ("walk") };
  return button(`${actor} only walks`, () => finish(walk, { kind: "walk", player: actor }, headingOf(walk)));
}

/** @param {Draft} draft @returns {Sheet} */
function entrySheet(draft) {
  if (hasActor(draft) && draft.actor === null) return actorSheet(draft);
  const step = replay(draft);
  if (step.entry) throw new Error("An entry needs at least one tap.");
  const { prompt } = step;
  const { game } = draft;
  const isOpen = draft.taps.length === 0 && !draft.given.cards;
  const otherActor = () => openSheet(() => actorSheet(draft));
  const view = promptView(game.table, prompt, (value) => tap(draft, value, Boolean(prompt.chosen)));
  const ways = [
    ...view.footer,
    isOpen && walkButton(draft),
    isOpen && hasActor(draft) && button(`Not ${draft.actor}? Choose who`, otherActor),
    // Being told to show a card is when a slip in one's own hand comes to light.
    prompt.instruction && button("Wrong? Correct my cards", () => openHand(game, game.table.me ?? "")),
  ].filter(Boolean);
  return {
    title: prompt.title,
    above: [whereabouts(draft), headingOf(draft)].filter(Boolean).join(": "),
    height: "roomy",
    body: [isOpen && kindChips(draft), view.body],
    footer: ways.length > 0 && group("pair", "Other choices", ways),
  };
}

/** Opens the entry at its answer, under the owner's name. @param {Game} game @param {Api.AdvisedQuestion} question */
export function enterQuestion(game, { code, ask, cards }) {
  const kind = code === "suggest" ? "suggestion" : code === "ask_everyone" ? "poll" : "question";
  openEntry(game, { kind, actor: game.table.me, given: { cards, asked: ask ?? undefined } });
}
