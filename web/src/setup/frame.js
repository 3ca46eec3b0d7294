// A form that fills the screen, with its way on always in sight.

import { goBack } from "../shared/navigation.js";
import { h } from "../shared/render.js";
import { aside, box, focus, iconButton } from "../shared/widgets.js";

/**
 * @import {Child} from "../shared/render.js"
 * @param {{above: string, title: string, remark?: string, body: Child, footer?: Child, submit?: () => unknown}} step
 */
export function stepFrame({ above, title, remark, body, footer, submit }) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit?.();
  };
  const heading = box(
    "grow",
    h("p", { class: "eyebrow" }, above),
    h("h2", { tabindex: -1, whenShown: focus }, title),
  );
  return h(
    "form",
    { key: title, class: "step", onsubmit },
    box(
      "scroller",
      box(
        "page stack",
        box("row", iconButton("back", "Back", goBack), heading),
        remark && aside(remark),
        body,
      ),
    ),
    footer && box("step-footer", box("page stack tight", footer)),
  );
}
