// Messages at the top of the page. There is at most one on each topic.

import { currentPlace } from "./navigation.js";
import { h } from "./render.js";
import { state, update } from "./store.js";
import { box, button, iconButton } from "./widgets.js";
import { messageOf } from "./words.js";

/**
 * @typedef {"moment" | "storage" | "update"} Topic a `moment` is about the last thing done, and goes with it
 * @typedef {{label: string, act: () => unknown}} Action
 * @typedef {{topic: Topic, text: string, action?: Action, path: string}} Notice
 */

/** @param {Topic} topic */
const onOtherTopics = (topic) => state.notices.filter((notice) => notice.topic !== topic);

/** @param {Topic} topic @param {string} text @param {Action} [action] */
export function notify(topic, text, action) {
  update({ notices: [...onOtherTopics(topic), { topic, text, action, path: currentPlace().path }] });
}

/** @param {Topic} topic */
export function clearNotice(topic) {
  const notices = onOtherTopics(topic);
  if (notices.length < state.notices.length) update({ notices });
}

/** A notice of the moment stays on the screen where it was given. */
export function clearNoticeLeftBehind() {
  const { path } = currentPlace();
  if (state.notices.some((notice) => notice.topic === "moment" && notice.path !== path))
    clearNotice("moment");
}

/** @param {unknown} error */
export const reportFailure = (error) => notify("moment", messageOf(error));

/** @param {Notice} notice */
function noticeView({ topic, text, action }) {
  const act = () => {
    clearNotice(topic);
    return action?.act();
  };
  return box(
    "notice",
    h("p", { class: "grow" }, text),
    action && button(action.label, act),
    iconButton("close", "Dismiss", () => clearNotice(topic)),
  );
}

/** @param {Notice[]} notices */
export const noticesView = (notices) =>
  h("div", { class: "notices", role: "status" }, notices.map(noticeView));
