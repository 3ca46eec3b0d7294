// An entry while it is tapped in.

import { spoken } from "../cards/gems.js";
import { addEntry, editGame } from "../game/changes.js";
import { namesOf, placeOf, seatedBefore } from "../game/table.js";
import { likeliest } from "../notepad/odds.js";
import { KINDS, kindsOf } from "./kinds.js";

/**
 * @import {Game} from "../game/open-game.js"
 * @import {KindName} from "./kinds.js"
 * @import {Prompt, Scene} from "./prompts.js"
 *
 * @typedef {object} Draft
 * @property {Game} game as it stood when the entry began, so that nothing shifts under the finger
 * @property {KindName} kind
 * @property {string | null} actor null until it is known; only the user changes it
 * @property {Scene["given"]} given
 * @property {{do: "insert" | "replace", item: Api.HistoryItem} | null} target null for the end
 * @property {string[]} taps
 */

/** Who is taken to make an entry without being asked. @param {Game} game @param {KindName} kind */
export function usualActor({ table, saved, log }, kind) {
  const isBehind = saved.waiting.length > 0 || saved.log !== log;
  return KINDS[kind].isTurn && !isBehind ? (table.course.next ?? null) : null;
}

/** @param {Game} game @param {Partial<Draft>} [known] @returns {Draft} */
export function newDraft(game, known = {}) {
  const kind = known.kind ?? kindsOf(game.table)[0];
  const actor = known.target ? null : usualActor(game, kind);
  return { game, kind, actor, given: {}, target: null, taps: [], ...known };
}

/** @param {Draft} draft */
export const hasActor = ({ game, kind }) => !KINDS[kind].isNobodys?.(game.table.turns);

/** "Omar suggests" @param {Draft} draft */
export function headingOf(draft) {
  const { label, verb } = KINDS[draft.kind];
  return hasActor(draft) && draft.actor ? `${draft.actor} ${verb}` : label;
}

/**
 * Runs the flow through the taps so far.
 * @param {Draft} draft
 * @returns {{prompt: Prompt, entry?: undefined} | {entry: Api.HappeningData, words: string}}
 */
export function replay(draft) {
  const { game, kind, actor, given, target, taps } = draft;
  const isNow = !target && game.saved.waiting.length === 0;
  const guesses = likeliest(game.solution).map((envelope) => envelope.cards);
  const table = target ? seatedBefore(game.table, target.item) : game.table;
  const flow = KINDS[kind].flow({ table, actor: actor ?? "", given, guesses, isNow });
  const labels = [given.asked ?? [], given.cards ?? []].flat();
  let step = flow.next();
  for (const tap of taps) {
    if (step.done) break;
    const { options, others = [] } = step.value;
    labels.push([...options, ...others].find((option) => option.value === tap)?.label ?? tap);
    step = flow.next(tap);
  }
  if (!step.done) return { prompt: step.value };
  return { entry: step.value, words: `${headingOf(draft)}: ${spoken(labels.join(", "))}` };
}

/** The entries that one more tap would add. @param {Draft} draft */
export function entriesInReach(draft) {
  if (draft.target || !draft.game.solution || (hasActor(draft) && draft.actor === null)) return [];
  const step = replay(draft);
  if (step.entry) return [];
  const { options, others = [] } = step.prompt;
  return [...options, ...others].flatMap(
    ({ value }) => replay({ ...draft, taps: [...draft.taps, value] }).entry ?? [],
  );
}

/** @param {Draft} draft @param {Api.HappeningData} entry @param {string} words @param {() => void} shown */
export function store({ game, target }, entry, words, shown) {
  if (!target) return addEntry(game.id, { entry, players: namesOf(game.table), words }, shown);
  const place = placeOf(target.item);
  const item = game.table.history.indexOf(target.item);
  return target.do === "insert"
    ? editGame(game, [{ do: "insert", before: place, entry }], { what: "Added", item })
    : editGame(game, [{ do: "replace", at: place, entry }], { what: "Changed", item });
}
