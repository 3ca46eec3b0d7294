// The sheet on which a turn is tapped in. It replays the flow from the taps so far, so Back just drops one.

import { aside, box, button, el, messageOf } from "./dom.js";
import { flowsOf } from "./flows.js";
import { adding } from "./log-text.js";
import { closeSheet, notify, openSheet } from "./overlay.js";
import { send } from "./send.js";

/** @param {import("./types.js").Case} game */
export function openEntry({ log, table, solution, advised, change }) {
  const likeliest = "solutions" in solution ? solution.solutions.map((envelope) => envelope.cards) : [];
  const guesses = [...new Set([...(advised ? [advised] : []), ...likeliest].map((cards) => cards.join(", ")))];
  const flows = flowsOf(table);
  let isEntered = false;

  /** @param {import("./flows.js").Flow} flow @param {string} actor @param {string[]} taps */
  function draw(flow, actor, taps) {
    if (isEntered) return;
    const run = flow(table, actor, guesses);
    const step = taps.reduce((_, tap) => run.next(tap), run.next());
    if (step.done) {
      isEntered = true;
      // Closing in the same frame as the new notepad saves drawing one, unless that would keep it waiting.
      const late = new Promise((resolve) => setTimeout(resolve, 150));
      const saved = change(adding(step.value)).catch((error) => notify("page", messageOf(error)));
      Promise.race([saved, late]).then(closeSheet);
      return;
    }
    const { title, options, ifUnanswered } = step.value;
    /** @param {string} value */
    const label = (value) => value.replace(/^\((.*)\)$/, "$1");
    const choices = options.map(({ value, wide }) => button(label(value), () => draw(flow, actor, [...taps, value]), { className: wide ? "wide" : "" }));
    const kinds = flows.map(([name, own]) => button(name, () => draw(own, actor, []), { ariaPressed: String(own === flow) }));
    const actors = table.players.map(({ name }) => button(name, () => draw(flow, name, []), { ariaPressed: String(name === actor) }));
    const trail = el("p", { className: "typed grow" }, [actor, ...taps.map(label)].join(" › "));
    const hint = ifUnanswered !== undefined && aside("…");
    const isShort = options.every(({ value, wide }) => wide || value.length < 8);
    openSheet(
      title,
      taps.length > 0
        ? box("row", trail, button("Back", () => draw(flow, actor, taps.slice(0, -1))))
        : [el("div", { className: "chips", role: "group", ariaLabel: "Kind of entry" }, kinds), el("div", { className: "chips", role: "group", ariaLabel: "Whose turn" }, actors)],
      hint,
      el("div", { className: isShort && options.length > 9 ? "choices short" : "choices", role: "group", ariaLabel: "Choices" }, choices),
    );
    if (hint) {
      const advice = send({ command: "advise", log: adding([ifUnanswered])(log), top: 0 }).catch(() => ({}));
      advice.then(({ show }) => (hint.textContent = show ? `${show} tells them least.` : "There is no advice."));
    }
  }

  draw(flows[0][1], table.next ?? table.players[0].name, []);
}
