import ts from "typescript";

/** Those with the fewest globals come first, since a file is checked in the first project that lists it. */
const PROJECTS = [
  "tsconfig.pure.json",
  "tsconfig.node.json",
  "sandbox/client/tsconfig.json",
  "tsconfig.json",
  "bench/tsconfig.json",
];

const NAMES: ts.FormatDiagnosticsHost = {
  getCanonicalFileName: (name) => name,
  getCurrentDirectory: ts.sys.getCurrentDirectory,
  getNewLine: () => ts.sys.newLine,
};

function readProject(path: string): ts.ParsedCommandLine {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => undefined };
  const project = ts.getParsedCommandLineOfConfigFile(ts.sys.resolvePath(path), undefined, host);
  if (!project) throw new Error(`${path} cannot be read.`);
  return project;
}

const checked = new Set<string>();

/** `tsc` would check the rules again in each project that imports them. */
function faultsIn(path: string): ts.Diagnostic[] {
  const { fileNames, options, errors } = readProject(path);
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const program = ts.createProgram(fileNames, options, host);
  const faults = [...errors, ...program.getOptionsDiagnostics(), ...program.getGlobalDiagnostics()];
  for (const name of fileNames) {
    if (checked.has(name)) continue;
    checked.add(name);
    const file = program.getSourceFile(name);
    faults.push(...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file));
  }
  return faults;
}

for (const path of PROJECTS) {
  const report = ts.formatDiagnostics(faultsIn(path), NAMES);
  process.stdout.write(report);
  if (report) process.exitCode = 1;
}
