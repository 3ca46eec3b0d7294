// A game's log as text, for those who want it.

import { problemsOf } from "../engine/send.js";
import { closeSheets, openForm } from "../shared/navigation.js";
import { complaint, mainButton, textInput } from "../shared/widgets.js";

/**
 * @param {string} title @param {string} text @param {(text: string) => Promise<unknown>} accept throws what is wrong
 * @param {string | null} [problems] what is wrong already
 */
export function openTextEditor(title, text, accept, problems = null) {
  openForm({ text, problems }, (typed, set) => {
    const submit = () =>
      accept(typed.text).then(closeSheets, (error) => set({ ...typed, problems: problemsOf(error) }));
    const props = {
      class: "log",
      "aria-label": "The log",
      spellcheck: "false",
      autocapitalize: "off",
    };
    return {
      title,
      height: "tall",
      body: [
        complaint(typed.problems),
        textInput(typed.text, (next) => set({ ...typed, text: next }), props, "textarea"),
      ],
      footer: mainButton("Save", submit),
    };
  });
}
