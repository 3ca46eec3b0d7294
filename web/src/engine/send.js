// The one way to the engine, whether that is `whodunit serve` or WebAssembly in a worker.

import { capitalised, messageOf } from "../shared/words.js";
import { askWorker } from "./workers.js";

/**
 * @typedef {Api.TableReport & {notes?: Api.ProblemReport[]}} Table
 * @typedef {Api.Solved | Api.NoDeal | Api.ErrorReport} Solution
 * @typedef {object} Answers by command
 * @property {Table} table
 * @property {Api.Solved} solve
 * @property {Api.FirstLook} first_look
 * @property {Api.Explained} why
 * @property {Api.Advice} advise
 * @property {Api.Reviewed} review
 * @property {Api.RulesReport} rules
 * @property {{games: Api.GameReport[]}} games
 * @property {{log: string}} start
 * @property {{log: string}} edit
 * @property {{text: string}} design
 * @property {{text: string}} decode
 * @property {Api.Checked} check
 * @property {Api.Hint} hint
 * @property {Api.Scene} practice_start
 * @property {Api.Scene} practice_move
 * @property {Api.Puzzle} puzzle
 * @property {Api.Posed} pose
 */
/** @template {keyof Answers} C @typedef {Omit<Extract<Api.Request, {command: C}>, "command">} Fields */

export const isStatic = document.querySelector("meta[name=engine]")?.getAttribute("content") === "worker";

/** `serve` gives up on a request after ten seconds, so a longer silence means that it has stopped. */
const MOST_SERVER_MS = 15_000;

export class EngineGone extends Error {
  constructor() {
    super(
      isStatic
        ? "The part of the page that works things out has stopped."
        : "The program is not answering. Start it again with “whodunit serve”.",
    );
  }
}

/** The engine will not do what was asked. The message is its first cause, as a sentence. */
export class Refused extends Error {
  /** @param {Api.ErrorReport} report */
  constructor(report) {
    const cause = report.problems[0]?.message ?? report.error;
    super(`${capitalised(cause.replace(/`([^`]*)`/g, "“$1”"))}.`);
    this.report = report;
  }
}

/** Every problem of a log, each with its line. @param {unknown} error */
export const problemsOf = (error) => (error instanceof Refused ? error.report.error : messageOf(error));

/** @param {string} body @param {AbortSignal} [signal] @returns {Promise<string | null>} */
async function askServer(body, signal) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), MOST_SERVER_MS);
  signal?.addEventListener("abort", () => request.abort(), { once: true });
  try {
    const response = await fetch("api", { method: "POST", body, signal: request.signal });
    const isJson = response.headers.get("content-type")?.includes("json");
    return isJson ? await response.text() : JSON.stringify({ error: response.statusText, problems: [] });
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The engine's reply, whatever it says.
 * @template {keyof Answers} C
 * @param {C} command @param {Fields<C>} fields @param {AbortSignal} [signal]
 * @param {(done: number) => void} [onProgress] `serve` tells of none
 * @returns {Promise<Answers[C] | Api.NoDeal | Api.ErrorReport>}
 */
export async function send(command, fields, signal, onProgress) {
  const body = JSON.stringify({ command, ...fields });
  const reply = await (isStatic ? askWorker(body, { signal, onProgress }) : askServer(body, signal));
  signal?.throwIfAborted();
  if (reply === null) throw new EngineGone();
  return JSON.parse(reply);
}

/**
 * The engine's answer. Anything else is thrown.
 * @template {keyof Answers} C
 * @param {C} command @param {Fields<C>} fields @param {AbortSignal} [signal]
 * @returns {Promise<Answers[C]>}
 */
export async function answer(command, fields, signal) {
  const reply = await send(command, fields, signal);
  if ("error" in reply) throw new Refused(reply);
  if ("repairs" in reply) throw new Error("Something does not add up. The notepad shows how to mend it.");
  return reply;
}

/** @param {string} log @param {Api.Edit[]} edits @param {AbortSignal} [signal] */
export const edited = async (log, edits, signal) => (await answer("edit", { log, edits }, signal)).log;
