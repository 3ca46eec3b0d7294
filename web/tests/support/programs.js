// Finds outside programs, and runs them so that nothing of them is left afterwards.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { constants, homedir, tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** Where `web/check` puts the programs that Debian lacks. */
const TOOLS = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "whodunit-ci");

/** The path of the first of `names` that is installed. */
export function findProgram(...names) {
  const folders = [...process.env.PATH.split(delimiter), join(TOOLS, "geckodriver/bin")];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = paths.find(existsSync);
  if (!path) throw new Error(`${names[0]} is not installed. web/check installs it.`);
  return path;
}

const openWorkspaces = new Set();

// The programs have process groups of their own, so Ctrl-C does not reach them.
process.on("exit", () => openWorkspaces.forEach((workspace) => workspace.closeAtOnce()));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** A throw-away home folder, and the programs that run in it. */
export class Workspace {
  #folder = mkdtempSync(join(tmpdir(), "whodunit-browser-"));
  #children = [];

  constructor() {
    openWorkspaces.add(this);
  }

  /** Starts a program. It sees none of the user's settings, such as a proxy or a desktop. */
  async start(path, args, { env = {}, stdout = "ignore" } = {}) {
    const folders = { HOME: this.#folder, TMPDIR: this.#folder, XDG_RUNTIME_DIR: this.#folder };
    const child = spawn(path, args, {
      // Without a bus address, GTK starts a D-Bus daemon that outlives it.
      env: {
        PATH: process.env.PATH,
        LANG: "C.UTF-8",
        DBUS_SESSION_BUS_ADDRESS: "disabled:",
        ...folders,
        ...env,
      },
      stdio: ["ignore", stdout, "ignore"],
      detached: true,
    });
    await once(child, "spawn");
    this.#children.unshift(child);
    return child;
  }

  /** Ends the programs, the latest first, and removes the folder. */
  async close() {
    for (const child of this.#children.filter(isRunning)) {
      const exited = once(child, "exit");
      signalGroup(child, "SIGTERM");
      await exited;
    }
    this.closeAtOnce();
  }

  closeAtOnce() {
    for (const child of this.#children.splice(0)) signalGroup(child, "SIGKILL");
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 10 });
    openWorkspaces.delete(this);
  }
}

const isRunning = (child) => child.exitCode === null && child.signalCode === null;

function signalGroup(leader, signal) {
  try {
    process.kill(-leader.pid, signal);
  } catch (error) {
    const hasEnded = error.code === "ESRCH";
    if (!hasEnded) throw error;
  }
}
