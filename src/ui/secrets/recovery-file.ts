import * as v from "valibot";
import { keySchema, type Cipher, type Key } from "../../referee/secrets/keys.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/game.ts";
import { describeIssue } from "../../rules/limits.ts";
import { tooLarge } from "../../rules/records/file.ts";

const KIND = "dominoes-recovery";
const FORMAT = 1;
const MOST_OF_TITLE = 100;

const headingSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ kind: v.literal(KIND) }));
const laterSchema = v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) });
const fileSchema = v.object({
  kind: v.literal(KIND),
  format: v.literal(FORMAT),
  /** The world's title, for people. The keys' scopes say where they belong. */
  world: v.fallback(v.string(), "?"),
  keys: v.pipe(v.array(keySchema), v.nonEmpty()),
});
type RecoveryFile = v.InferOutput<typeof fileSchema>;

export function recoveryFile(world: string, keys: Key[]): RecoveryFile {
  const plain = keys.map(({ id, scope, part, bytes }) => ({ id, scope, part, bytes }));
  return { kind: KIND, format: FORMAT, world, keys: plain };
}

async function textOf(file: Blob): Promise<string | Refusal> {
  try {
    return tooLarge(file.size) ?? (await file.text());
  } catch (error) {
    return refuse("DOMINOES.files.unreadable", { cause: String(error) });
  }
}

function parse(text: string): RecoveryFile | Refusal {
  const heading = v.safeParse(headingSchema, text);
  if (!heading.success) {
    return refuse(text.includes(KIND) ? "DOMINOES.secrets.file.broken" : "DOMINOES.secrets.file.wrong");
  }
  if (v.is(laterSchema, heading.output)) return refuse("DOMINOES.secrets.file.later");
  const file = v.safeParse(fileSchema, heading.output);
  return file.success ? file.output : refuse("DOMINOES.secrets.file.invalid", { cause: describeIssue(file.issues) });
}

export interface Recovered {
  keys: Key[];
  /** How many more keys of this world the file has, which have been changed. */
  damaged: number;
}

/** The file's keys for these scopes. One changed key does not cost the others. */
export async function readRecoveryFile(
  file: Blob,
  scopes: ReadonlySet<string>,
  cipher: Pick<Cipher, "isGenuine">,
): Promise<Recovered | Refusal> {
  const text = await textOf(file);
  const read = isRefusal(text) ? text : parse(text);
  if (isRefusal(read)) return read;
  const ours = read.keys.filter(({ scope }) => scopes.has(scope));
  if (!ours.length) return refuse("DOMINOES.secrets.file.foreign", { world: read.world.slice(0, MOST_OF_TITLE) });
  const keys = ours.filter((key) => cipher.isGenuine(key));
  if (!keys.length) return refuse("DOMINOES.secrets.file.broken");
  return { keys, damaged: ours.length - keys.length };
}
