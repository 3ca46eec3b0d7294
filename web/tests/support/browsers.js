// The three browser engines behind one interface, each at the size of a phone and in a fresh profile.

import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { findProgram } from "./programs.js";
import { openDriven, startSession } from "./webdriver.js";

/**
 * @typedef {object} Browser
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(x: number, y: number) => Promise<void>} tap presses at a point of the viewport, in CSS pixels
 * @property {(text: string) => Promise<void>} type sends keys to the focused element
 * @property {(fn: Function, ...args: unknown[]) => Promise<any>} evaluate runs `fn` in the page
 * @property {() => Promise<unknown>} reload
 * @property {() => Promise<unknown>} back
 * @property {(path: string) => Promise<unknown>} screenshot
 * @property {() => Promise<void>} close ends its processes and removes its profile
 */

/** @type {Record<string, () => Promise<Browser>>} */
export const BROWSERS = {
  Chromium: openChromium,
  Firefox: () => openDriven(launchFirefox),
  WebKit: () => openDriven(launchWebKit),
};

const VIEWPORT = { width: 360, height: 720 };

export const PHONE = { viewport: VIEWPORT, hasTouch: true, locale: "en-GB" };

export const launchChromium = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    // Playwright turns off most background traffic. The rest finds no host.
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"],
  });

/** @returns {Omit<Browser, "close">} */
export const controlsOf = (page) => ({
  goto: (url) => page.goto(url),
  tap: (x, y) => page.touchscreen.tap(x, y),
  type: (text) => page.keyboard.type(text),
  evaluate: (fn, ...args) => page.evaluate(`(${fn})(...${JSON.stringify(args)})`),
  reload: () => page.reload(),
  back: () => page.goBack(),
  screenshot: (path) => page.screenshot({ path }),
});

async function openChromium() {
  const browser = await launchChromium();
  return { ...controlsOf(await browser.newPage(PHONE)), close: () => browser.close() };
}

async function launchFirefox(workspace) {
  const driver = await startSession(workspace, {
    server: findProgram("geckodriver"),
    args: ["--websocket-port=0"],
    env: { MOZ_CRASHREPORTER_DISABLE: "1" },
    capabilities: {
      webSocketUrl: true,
      "moz:firefoxOptions": {
        binary: findProgram("firefox-esr", "firefox"),
        args: ["-headless"],
        // geckodriver turns off most background traffic. The rest finds no host.
        prefs: { "network.dns.disabled": true },
      },
    },
  });
  // Firefox's window cannot be as narrow as a phone, but the viewport within it can.
  const bidi = await driver.getBidi();
  const context = await driver.getWindowHandle();
  await bidi.send({ method: "browsingContext.setViewport", params: { context, viewport: VIEWPORT } });
  return driver;
}

async function launchWebKit(workspace) {
  const driver = await startSession(workspace, {
    server: findProgram("WebKitWebDriver"),
    // Its WebAssembly compiler fails now and then (docs/page.md), so the engine is interpreted.
    env: { DISPLAY: await startDisplay(workspace), NO_AT_BRIDGE: "1", JSC_useBBQJIT: "0" },
    capabilities: {},
  });
  const frame = await driver.executeScript("return [outerWidth - innerWidth, outerHeight - innerHeight]");
  await driver
    .manage()
    .window()
    .setRect({ width: VIEWPORT.width + frame[0], height: VIEWPORT.height + frame[1] });
  return driver;
}

/** WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number when it is ready. */
async function startDisplay(workspace) {
  const args = ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"];
  const xvfb = await workspace.start(findProgram("Xvfb"), args, { stdout: "pipe" });
  // The newline comes in a write of its own, and Xvfb dies if the pipe is closed before it.
  for await (const number of createInterface(xvfb.stdout)) return `:${parseInt(number)}`;
  throw new Error("Xvfb did not start.");
}
