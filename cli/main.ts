#!/usr/bin/env node
const HELP = `Usage: fvtt-dominoes COMMAND [OPTIONS]

Commands:
  play               Start the practice table and print its address
  install FOLDER     Copy the module into a Foundry data folder
  replay FILE...     Replay game records and print how they end
  report FILE        Write a wargame's record as a battle report, in one HTML file
  forecast FILE...   Forecast a scenario, or a skirmish's force lists
  balance LIST...    Adjust a force list's monsters until a side has the chance to win that you ask

Run "fvtt-dominoes COMMAND --help" for a command's options.`;

export interface Command {
  /** Gives the exit code. */
  run(args: string[]): Promise<number>;
}

const COMMANDS = new Map<string, () => Promise<Command>>([
  ["play", () => import("./play.ts")],
  ["install", () => import("./install.ts")],
  ["replay", () => import("./replay.ts")],
  ["report", () => import("./report.ts")],
  ["forecast", () => import("./forecast.ts")],
  ["balance", () => import("./balance.ts")],
]);

async function main([name, ...args]: string[]): Promise<number> {
  if (name === "--help" || name === "-h") {
    console.log(HELP);
    return 0;
  }
  const load = COMMANDS.get(name ?? "");
  if (!load) {
    console.error(name ? `Unknown command "${name}".\n\n${HELP}` : HELP);
    return 2;
  }
  try {
    return await (await load()).run(args);
  } catch (error) {
    console.error(`fvtt-dominoes ${name}: ${(error as Error).message}`);
    return 1;
  }
}

process.exitCode = await main(process.argv.slice(2));
