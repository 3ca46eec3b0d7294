// How near the other players are, and how well they keep notes.

import { spoken } from "../cards/gems.js";
import { changeOutlook } from "../game/open-game.js";
import { h } from "../shared/render.js";
import { aside, box, chip, group, para } from "../shared/widgets.js";
import { listed, percent } from "../shared/words.js";

/** @import {Game} from "../game/open-game.js" */

/** @param {Api.Advice} advice */
export function rivalsView({ rivals, seen }) {
  /** @param {[string, number]} rival */
  const row = ([name, chance]) =>
    h(
      "li",
      {},
      h("b", { class: "share" }, `${percent(chance)}%`),
      h(
        "span",
        { class: "grow" },
        name,
        seen[name].length > 0 && h("small", {}, `has seen your ${spoken(listed(seen[name]))}`),
      ),
    );
  return box(
    "panel stack tight",
    h("h3", {}, "Who could already know?"),
    h("ul", { class: "shares" }, Object.entries(rivals).map(row)),
    aside("An estimate of the chance that each could be certain by now, if they keep perfect notes."),
  );
}

/** @param {Api.PlayReading} reading @param {boolean} isSkillGiven */
function threatView({ wins_next: chances, skill }, isSkillGiven) {
  const threats = Object.entries(chances).flatMap(([name, chance]) =>
    chance > 0 ? `${name} ${percent(chance)}%` : [],
  );
  return [
    !isSkillGiven && skill && para(skill.text),
    threats.length > 0 && para(`The chance of winning on their next turn: ${threats.join(", ")}.`),
  ];
}

/** @param {Game} game @param {Api.Advice} advice */
export function skillView(game, { reading, accuse }) {
  if (!game.table.turns.suggestions || accuse.certain) return null;
  /** @param {string} label @param {Api.Skill | null} rivals */
  const choice = (label, rivals) =>
    chip(label, game.outlook.rivals === rivals, () => changeOutlook(game, { rivals }));
  return box(
    "panel stack tight",
    h("h3", {}, "What sort of table is it?"),
    group(
      "segments",
      "The table",
      choice("Work it out", null),
      choice("Casual", "casual"),
      choice("Sharp", "sharp"),
    ),
    reading && threatView(reading, game.outlook.rivals !== null),
    aside("Sharp players note every turn and finish soon, so a gamble pays sooner."),
  );
}
