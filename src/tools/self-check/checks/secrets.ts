import { keyring, loadCipher } from "../../../foundry/keys.ts";
import { expectSame } from "../../../foundry/trial/expect.ts";
import { SCRATCH } from "../../../foundry/trial/scratch.ts";

const TEXT = "déjà-vu-⚔";

function fails(attempt: () => unknown): boolean {
  try {
    attempt();
    return false;
  } catch {
    return true;
  }
}

export async function secrets(): Promise<void> {
  const cipher = await loadCipher();
  const [key, other] = [cipher.newKey(SCRATCH, "left"), cipher.newKey(SCRATCH, "left")];
  const box = cipher.seal(key, "here", TEXT, "short");
  keyring.put(key);
  // The keyring itself would answer from memory.
  const items = Object.keys(localStorage).map((name) => localStorage.getItem(name));
  const greeter = cipher.greeter();
  expectSame(
    {
      stored: items.some((item) => item?.includes(key.bytes)),
      opens: cipher.open(key, "here", box) === TEXT,
      refusesOtherKey: fails(() => cipher.open(other, "here", box)),
      refusesOtherPlace: fails(() => cipher.open(key, "there", box)),
      handsOver: !fails(() => greeter.meet(greeter.address)),
    },
    { stored: true, opens: true, refusesOtherKey: true, refusesOtherPlace: true, handsOver: true },
  );
}
