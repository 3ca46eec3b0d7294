// A step that ends a game or a puzzle is asked about first.

import { closeSheets, openSheet } from "../shared/navigation.js";
import { box, button, mainButton, para } from "../shared/widgets.js";

/** @param {{title: string, text: string, no: string, yes: string}} words @param {() => unknown} act */
export function openConfirmation({ title, text, no, yes }, act) {
  openSheet(() => ({
    title,
    body: para(text),
    footer: box("pair", button(no, closeSheets), mainButton(yes, act)),
  }));
}
