// Writes a release's version and addresses into module.json and package.json, from what GitHub Actions sets.
import { readFileSync, writeFileSync } from "node:fs";

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function variable(name: string): string {
  return process.env[name] || fail(`${name} is not set. This script runs in the release workflow.`);
}

function amend(file: string, fields: object): void {
  const stamped = { ...(JSON.parse(readFileSync(file, "utf8")) as object), ...fields };
  writeFileSync(file, `${JSON.stringify(stamped, null, 2)}\n`);
}

const tag = variable("GITHUB_REF_NAME");
const url = `${variable("GITHUB_SERVER_URL")}/${variable("GITHUB_REPOSITORY")}`;
const version = /^v(\d+\.\d+\.\d+)$/.exec(tag)?.[1] ?? fail(`A release's tag looks like v1.2.3, not "${tag}".`);

amend("module.json", {
  version,
  url,
  bugs: `${url}/issues`,
  readme: `${url}/blob/${tag}/README.md`,
  // Foundry looks for updates at `manifest`, so that one must not name the version.
  manifest: `${url}/releases/latest/download/module.json`,
  download: `${url}/releases/download/${tag}/module.zip`,
});
amend("package.json", { version, repository: { type: "git", url: `git+${url}.git` } });
