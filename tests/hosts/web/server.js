// A plain static host: the site lies in a subfolder, and no header helps it.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const site = join(import.meta.dirname, "../../../build-web/site");
const folder = "/class/puzzle/";

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export async function serve() {
  const host = {
    address: "",
    /** @type {string[]} */
    asked: [],
    /** May change or hold back a file. @type {(name: string, bytes: Buffer) => Buffer | string | Promise<Buffer>} */
    alter: (_, bytes) => bytes,
    close: () => {
      server.close();
      server.closeAllConnections();
    },
  };
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", host.address).pathname;
    const name = path.startsWith(folder) ? path.slice(folder.length) || "index.html" : "";
    host.asked.push(name);
    readFile(join(site, name))
      .then((bytes) => host.alter(name, bytes))
      .then((body) =>
        response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(body),
      )
      .catch(() => response.writeHead(404).end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  host.address = `http://127.0.0.1:${port}${folder}`;
  return host;
}
