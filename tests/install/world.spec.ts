import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { io } from "socket.io-client";
import { SEATS } from "../../sandbox/common/protocol.ts";
import { CLI, expect, test } from "./shell.ts";

const PLAY = [CLI, "play", "--port", "0"];
const STACK_TRACE = /^\s+at /m;

async function play(shell) {
  const server = shell.start(PLAY);
  return { ...server, url: await server.prints(/http:\S+(?=\n)/) };
}

/** A tab without a browser. */
async function sit(url, seat) {
  const socket = io(url, { transports: ["websocket"], auth: { seat }, reconnection: false, forceNew: true });
  const heard = [];
  socket.on("down", (json) => heard.push(JSON.parse(json)));
  const next = () => new Promise((resolve) => socket.once("down", (json) => resolve(JSON.parse(json))));
  const { welcome } = await next();
  const create = (name) => {
    const operation = { action: "create", type: "JournalEntry", parent: null, items: [{ name }], options: {} };
    socket.emit("up", { kind: "write", request: 1, operation });
    return next();
  };
  return { world: welcome.world, heard, create };
}

const namesIn = (world) => world.JournalEntry.map(({ name }) => name);
const saved = (shell) => JSON.parse(readFileSync(shell.path(".practice/world.json"), "utf8"));

test("a world has one table at a time, and a killed table loses nothing and keeps nobody out @long", async ({
  shell,
}) => {
  shell.mkdir(".practice");
  writeFileSync(shell.path(".practice/world.json"), JSON.stringify({ User: [SEATS.gm, SEATS.player1] }));
  const first = await play(shell);

  const second = shell.start([...PLAY, "--fresh"]);
  expect(await second.prints(/.+\n/)).toContain(`Another practice table is using ${shell.path(".practice")}.`);
  expect(await second.exit).toBe(1);

  const gm = await sit(first.url, "gm");
  expect(await gm.create("Shown")).toMatchObject({ kind: "written" });
  await first.stop("SIGKILL");

  const { world } = await sit((await play(shell)).url, "player4");
  expect(namesIn(world)).toEqual(["Shown"]);
  expect(
    world.User.map(({ name }) => name),
    "a world with fewer seats gains the rest",
  ).toContain("Player 4");
});

test("a write that cannot be saved is refused in plain words, and nobody is shown it", async ({ shell }) => {
  writeFileSync(shell.path("file"), "");
  const { code, stderr } = await shell.run([...PLAY, "--world", "file/world"]);
  expect(code).toBe(1);
  expect(stderr).toBe(
    `fvtt-dominoes play: The world cannot be saved in ${shell.path("file/world")}: not a directory.\n`,
  );

  const server = await play(shell);
  const player = await sit(server.url, "player1");
  const gm = await sit(server.url, "gm");
  // Permissions would not stop root.
  const obstacle = shell.path(".practice/world.json.new");
  mkdirSync(obstacle);
  expect(await gm.create("Lost")).toMatchObject({
    kind: "refused",
    message: expect.stringContaining("cannot be saved"),
  });
  await server.prints(/cannot be saved .* Changes are refused/);

  rmSync(obstacle, { recursive: true });
  await gm.create("Kept");
  expect(namesIn(saved(shell))).toEqual(["Kept"]);
  const shown = () => player.heard.flatMap(({ operation }) => operation?.items[0].name ?? []);
  await expect.poll(shown).toEqual(["Kept"]);
  expect(server.unread()).not.toMatch(STACK_TRACE);
});

test("a table whose folder was taken from it overwrites nothing, and stops", async ({ shell }) => {
  const server = await play(shell);
  const gm = await sit(server.url, "gm");
  writeFileSync(shell.path(".practice/world.json"), '{"JournalEntry": [{"name": "Theirs"}]}');
  expect(await gm.create("Ours")).toMatchObject({
    kind: "refused",
    message: expect.stringContaining("another program"),
  });

  rmSync(shell.path(".practice/world.lock"), { recursive: true });
  await server.prints(/This one has stopped/);
  expect(await server.exit).toBe(1);
  expect(server.unread()).not.toMatch(STACK_TRACE);
  expect(namesIn(saved(shell))).toEqual(["Theirs"]);
});
