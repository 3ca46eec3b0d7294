// The parts that every kind of open game is laid out with.

import { spoken } from "../cards/gems.js";
import { icon } from "../shared/icons.js";
import { goToGame } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { box, button } from "../shared/widgets.js";

/** @import {IconName} from "../shared/icons.js" @import {Child, Props} from "../shared/render.js" @import {Game} from "./open-game.js" */

/** @param {Game} game @param {...Child} children its panes, and then its dock */
export const gameFrame = (game, ...children) =>
  h("div", { key: game.id, class: "game", "aria-busy": game.isSaving }, ...children);

/** Each tab has a pane of its own, so that it starts at the top. @param {string} name @param {...Child} children */
export const pane = (name, ...children) =>
  h(
    "section",
    { key: name, class: `scroller pane ${name}-pane`, "aria-label": name, tabindex: 0 },
    box("stack", children),
  );

/** @param {IconName} name @param {string} label @param {() => unknown} act @param {Props} [props] */
export const dockButton = (name, label, act, props) =>
  button([icon(name), label], act, { class: "stacked", ...props });

/** @param {string} label @param {string} words */
export const dockWords = (label, words) =>
  h(
    "p",
    { class: "last-change", role: "status", tabindex: 0 },
    label && h("b", {}, `${label}: `),
    spoken(words),
  );

/** @typedef {{name: IconName, label: string, address?: string}} Tab its address is its name, unless it is given */

/** @param {Game} game @param {Tab[]} tabs @param {string} shown */
export function tabsView({ id }, tabs, shown) {
  /** @param {Tab} tab */
  const tabButton = ({ name, label, address = name }) =>
    dockButton(name, label, () => goToGame(id, address), {
      class: `stacked ${name}-tab`,
      "aria-current": name === shown ? "page" : null,
    });
  return h("nav", { class: "tabs", "aria-label": "Game" }, tabs.map(tabButton));
}
