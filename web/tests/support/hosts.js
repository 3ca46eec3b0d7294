// The two ways to host the page: the static site under a sub-path, and the program's `serve`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { PROGRAM, ROOT } from "./program.js";

export const SITE = join(ROOT, "target/site");
const PATH = "/games/whodunit/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** `site.alter` can change a file on its way out, as a new release would. */
export async function serveSite({ redirectsIndex = false } = {}) {
  const site = { alter: (name, bytes) => bytes };
  const server = createServer(({ url }, response) => {
    if (redirectsIndex && url === `${PATH}index.html`)
      return response.writeHead(308, { location: PATH }).end();
    const name = url.replace(PATH, "") || "index.html";
    if (!url.startsWith(PATH) || !existsSync(join(SITE, name))) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(site.alter(name, readFileSync(join(SITE, name))));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${PATH}`, stop });
}

export async function serveProgram(port = 0) {
  const child = spawn(PROGRAM, ["serve", "--port", String(port)]);
  const exited = once(child, "exit");
  const [line] = await once(child.stdout, "data");
  const stop = () => {
    child.kill();
    return exited;
  };
  return { url: /http\S+/.exec(line)[0], stop };
}
