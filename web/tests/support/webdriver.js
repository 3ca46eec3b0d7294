// Drives a browser through its WebDriver server.

import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { Workspace } from "./programs.js";

const LOOPBACK = "127.0.0.1";
const START_MS = 30_000;
const SESSION_MS = 120_000;
const SCRIPT_MS = 120_000;
const QUIT_MS = 10_000;

/**
 * Starts a WebDriver server, and opens a session on it.
 * Selenium's `Builder` is passed over, since it may download drivers and report usage.
 */
export async function startSession(workspace, { server, args = [], env, capabilities }) {
  const port = await findFreePort(LOOPBACK);
  await workspace.start(server, [`--host=${LOOPBACK}`, `--port=${port}`, ...args], { env });
  const url = `http://${LOOPBACK}:${port}`;
  await waitForServer(url, START_MS);
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities(capabilities));
  // WebKit's server waits for ever for a browser that has died.
  await driver.wait(driver.getSession(), SESSION_MS, "The browser did not start.");
  await driver.manage().setTimeouts({ script: SCRIPT_MS });
  return driver;
}

/** Opens the browser that `launch` starts in a new workspace. */
export async function openDriven(launch) {
  const workspace = new Workspace();
  try {
    return controls(await launch(workspace), workspace);
  } catch (error) {
    await workspace.close();
    throw error;
  }
}

function controls(driver, workspace) {
  return {
    goto: (url) => driver.get(url),
    tap(x, y) {
      const point = { x: Math.round(x), y: Math.round(y), duration: 0 };
      return driver.actions({ async: true }).move(point).press().release().perform();
    },
    type: (text) => driver.actions({ async: true }).sendKeys(text).perform(),
    evaluate: (fn, ...args) => evaluate(driver, fn, args),
    reload: () => driver.navigate().refresh(),
    back: () => driver.navigate().back(),
    screenshot: async (path) => writeFile(path, await driver.takeScreenshot(), "base64"),
    async close() {
      // A browser that has hung or crashed cannot quit, and is ended with its workspace.
      await Promise.race([driver.quit().catch(() => {}), sleep(QUIT_MS, null, { ref: false })]);
      await workspace.close();
    },
  };
}

/** Values cross as JSON text, since drivers differ in how they copy objects and report errors. */
async function evaluate(driver, fn, args) {
  const script = `return (async () => (${fn})(...JSON.parse(arguments[0])))()
    .then((value) => JSON.stringify({ value }))
    .catch((error) => JSON.stringify({ error: String(error) }));`;
  const { value, error } = JSON.parse(await driver.executeScript(script, JSON.stringify(args)));
  if (error !== undefined) throw new Error(error);
  return value;
}
