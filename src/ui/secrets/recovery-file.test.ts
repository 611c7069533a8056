import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { cipherWith } from "../../referee/secrets/cipher.ts";
import { readRecoveryFile, recoveryFile } from "./recovery-file.ts";

const cipher = cipherWith(randomBytes);
const [red, blue] = [cipher.newKey("battle", "red"), cipher.newKey("battle", "blue")];
const stranger = cipher.newKey("elsewhere", "red");

const saved = (keys, more = {}) => JSON.stringify({ ...recoveryFile("The Club", keys), ...more }, null, 1);
const read = (content) => readRecoveryFile(new Blob([content]), new Set(["battle"]), cipher);

test("a file gives back this world's keys, and no note of who else has them", async () => {
  const text = saved([{ ...red, shared: true }, blue, stranger]);
  expect(text).not.toContain("shared");
  expect(await read(text)).toEqual({ keys: [red, blue], damaged: 0 });
});

test("it can be read after Windows has saved it again", async () => {
  expect(await read(`\uFEFF${saved([red]).replaceAll("\n", "\r\n")}`)).toEqual({ keys: [red], damaged: 0 });
});

test("a changed key is left out, and the others are kept", async () => {
  expect(await read(saved([{ ...red, bytes: blue.bytes }, blue]))).toEqual({ keys: [blue], damaged: 1 });
});

test.each([
  ["an empty file", "", "secrets.file.wrong"],
  ["a game's record", '{"format":1,"game":"orders"}', "secrets.file.wrong"],
  ["a picture", new Uint8Array([0x89, 0x50, 0x4e, 0x47]), "secrets.file.wrong"],
  ["a file that was cut short", saved([red]).slice(0, -20), "secrets.file.broken"],
  ["a key that was moved to this world", saved([{ ...stranger, scope: "battle" }]), "secrets.file.broken"],
  ["a key with no bytes", saved([{ ...red, bytes: undefined }]), "secrets.file.invalid"],
  ["a later format", saved([red], { format: 2, keys: {} }), "secrets.file.later"],
  ["a huge file", new Uint8Array(5_000_001), "files.tooLarge"],
])("%s is refused", async (_what, content, why) => {
  expect(await read(content)).toMatchObject({ refused: `DOMINOES.${why}` });
});

test("a file of another world is refused with that world's name", async () => {
  expect(await read(saved([stranger]))).toEqual({
    refused: "DOMINOES.secrets.file.foreign",
    data: { world: "The Club" },
  });
});
