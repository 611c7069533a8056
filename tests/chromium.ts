import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A name for 127.0.0.1 that browsers do not treat as a secure context. */
export const PLAIN_HOST = "practice-table.test";

// The headless shell opens a page for a third of the work.
const onPath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

/** Uses $CHROMIUM, then a Chromium on PATH, then Playwright's own. */
export const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? onPath,
  args: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-gpu-compositing",
    "--disable-background-networking",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
  ],
};
