import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import sirv from "sirv";
import { Server } from "socket.io";
import type { Actorless } from "../common/permissions.ts";
import { isSeat, type Manifest, SEATS, type StartingWorld } from "../common/protocol.ts";
import { Hub, type HubOptions } from "./hub.ts";
import { gamePage, joinPage } from "./pages.ts";
import { MODULE_FOLDER, SANDBOX_FOLDER } from "./paths.ts";
import { newWorld } from "./world.ts";

export interface TableOptions extends Partial<Pick<HubOptions, "commit" | "onTraffic">> {
  /** 0 takes any free port. */
  port?: number;
  generation?: 13 | 14;
  system?: string;
  /** Turns on a second module, which takes keys, the selection and helper names. */
  neighbor?: boolean;
  /** A route prefix, without slashes at its ends. */
  prefix?: string;
  /** Milliseconds added to each hop between a tab and the server. */
  latency?: number;
  actorless?: Actorless;
  moduleFolder?: string;
  moduleActive?: boolean;
  world?: StartingWorld;
  /** The example that the first GM to join loads, or "scenarios" for the gallery. */
  example?: string;
  /** Lets browsers keep the files without asking again, which is safe while nothing is rebuilt. */
  unchanging?: boolean;
}

export interface RunningTable {
  url: string;
  hub: Hub;
  close(): Promise<void>;
}

function packageFolder(name: string): string {
  return dirname(createRequire(import.meta.url).resolve(name));
}

function readManifest(folder: string): Manifest {
  const file = join(folder, "module.json");
  if (!existsSync(file)) throw new Error(`${file} is missing. Run "npm run build" first.`);
  return JSON.parse(readFileSync(file, "utf8")) as Manifest;
}

export async function startTable(options: TableOptions = {}): Promise<RunningTable> {
  const { generation = 14, system = "plain", prefix = "", actorless = "everyone", moduleActive = true } = options;
  const { moduleFolder = MODULE_FOLDER, latency = 0, commit = () => undefined, onTraffic = () => undefined } = options;
  const manifest = readManifest(moduleFolder);
  const hub = new Hub(
    {
      world: newWorld(options.world),
      generation,
      system,
      neighbor: options.neighbor ?? false,
      actorless,
      manifest,
      moduleActive,
      example: options.example ?? null,
    },
    { latency, commit, onTraffic },
  );
  const base = prefix ? `/${prefix}/` : "/";
  const setHeaders = (response: ServerResponse): void => {
    if (options.unchanging) response.setHeader("Cache-Control", "max-age=3600");
  };
  const mounts = Object.entries({
    [`modules/${manifest.id}/`]: moduleFolder,
    "vendor/pixi/": join(packageFolder("pixi.js"), "../dist"),
    "vendor/handlebars/": join(packageFolder("handlebars"), "../dist"),
    "vendor/icons/": packageFolder("@fortawesome/fontawesome-free/package.json"),
    "vendor/font/": join(packageFolder("@fontsource-variable/signika"), "files"),
    "": SANDBOX_FOLDER,
  }).map(([path, folder]) => ({ path: base + path, serve: sirv(folder, { dev: true, etag: true, setHeaders }) }));

  function respond(request: IncomingMessage, response: ServerResponse): unknown {
    const [path = "", query] = (request.url ?? "").split("?");
    const redirect = (to: string): unknown => response.writeHead(302, { location: base + to }).end();
    const show = (page: string): unknown => response.writeHead(200, { "content-type": "text/html" }).end(page);
    if (path === "/" || path === base || `${path}/` === base) {
      return redirect(
        hub.active.includes(SEATS.gm._id) || hub.active.includes(SEATS.gm2._id) ? "join" : "game?seat=gm",
      );
    }
    if (path === `${base}join`) return show(joinPage(hub.active));
    if (path === `${base}game`) {
      return isSeat(new URLSearchParams(query).get("seat")) ? show(gamePage()) : redirect("join");
    }
    const mount = mounts.find((candidate) => path.startsWith(candidate.path));
    if (!mount) return response.writeHead(404).end();
    request.url = path.slice(mount.path.length - 1);
    return mount.serve(request, response);
  }

  const http = createServer(respond);
  const io = new Server(http, {
    path: `${base}socket.io`,
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: 1e8,
    // Whoever connects can be the GM, so pages of other sites are kept out.
    allowRequest: ({ headers }, answer) => answer(null, !headers.origin || headers.origin === `http://${headers.host}`),
  });
  io.on("connection", (socket) => hub.admit(socket));
  await once(http.listen(options.port ?? 0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}${base}`,
    hub,
    async close() {
      const closed = io.close();
      http.closeAllConnections();
      await closed;
    },
  };
}
