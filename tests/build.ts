import { execSync } from "node:child_process";

/** Browser tests run on the built module, so it is built first. */
export default function build() {
  if (!process.env.SKIP_BUILD) execSync("npm run -s build", { stdio: "inherit" });
}
