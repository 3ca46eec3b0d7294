// The sheet on which a turn is tapped in. It replays the flow from the taps so far, so Back just drops one.

import { aside, box, button, el, find, messageOf } from "./dom.js";
import { flowsOf } from "./flows.js";
import { adding } from "./log-text.js";
import { closeSheet, notify, openSheet } from "./overlay.js";
import { send } from "./send.js";

/**
 * @param {import("./types.js").Case} game
 * @param {{actor?: string, kind?: string, taps?: string[], put?: typeof adding}} [start] what is known of the entry
 *   already, and where its lines go if not at the end
 */
export function openEntry({ log, table, solution, advised, change }, start = {}) {
  const likeliest = "solutions" in solution ? solution.solutions.map((envelope) => envelope.cards) : [];
  const guesses = [...new Set([...(advised ? [advised] : []), ...likeliest].map((cards) => cards.join(", ")))];
  const flows = flowsOf(table);
  let isEntered = false;

  /** @param {import("./flows.js").Entry} kind @param {string | undefined} chosen whose turn @param {string[]} taps */
  function draw(kind, chosen, taps) {
    if (isEntered) return;
    const actor = chosen ?? kind.actor ?? table.players[0].name;
    const run = kind.flow(table, actor, guesses);
    const step = taps.reduce((_, tap) => run.next(tap), run.next());
    if (step.done) {
      isEntered = true;
      // Closing in the same frame as the new notepad saves drawing one, unless that would keep it waiting.
      new Promise((close) => {
        setTimeout(close, 150);
        change((start.put ?? adding)(step.value), () => close(null)).catch((error) => notify("page", messageOf(error)));
      }).then(closeSheet);
      return;
    }
    const { title, options, ifUnanswered } = step.value;
    /** @param {string} value */
    const label = (value) => value.replace(/^\((.*)\)$/, "$1");
    const choices = options.map(({ value, wide }) => button(label(value), () => draw(kind, chosen, [...taps, value]), { className: wide ? "wide" : "" }));
    const kinds = flows.map((own) => button(own.name, () => draw(own, chosen, []), { ariaPressed: String(own === kind) }));
    const actors = table.players.map(({ name }) => button(name, () => draw(kind, name, []), { ariaPressed: String(name === actor) }));
    const trail = el("p", { className: "typed grow" }, [kind.isPublic ? kind.name : actor, ...taps.map(label)].join(" › "));
    const hint = ifUnanswered !== undefined && !start.put && aside("…");
    const isShort = options.every(({ value, wide }) => wide || value.length < 8);
    openSheet(
      title,
      taps.length > 0
        ? box("row", trail, button("Back", () => draw(kind, chosen, taps.slice(0, -1))))
        : [el("div", { className: "chips", role: "group", ariaLabel: "Kind of entry" }, kinds), !kind.isPublic && el("div", { className: "chips", role: "group", ariaLabel: "Whose turn" }, actors)],
      hint,
      el("div", { className: isShort && options.length > 9 ? "choices short" : "choices", role: "group", ariaLabel: "Choices" }, choices),
    );
    find("#sheet .choices button").focus({ preventScroll: true });
    if (hint) {
      const advice = send({ command: "advise", log: adding([ifUnanswered])(log), top: 0 }).catch(() => ({}));
      advice.then(({ show }) => (hint.textContent = show ? `${show} tells them least.` : "There is no advice."));
    }
  }

  draw(flows.find(({ name }) => name === start.kind) ?? flows[0], start.actor, start.taps ?? []);
}
