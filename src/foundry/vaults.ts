import type { OpenVault } from "../referee/secrets/access.ts";
import type { Cipher } from "../referee/secrets/keys.ts";
import type { Vault } from "../referee/secrets/vault.ts";
import { loadCipher } from "./keys.ts";

interface Loaded {
  Vault: typeof Vault;
  cipher: Cipher;
}

let loaded: Loaded | undefined;

export async function loadVaults(): Promise<Loaded> {
  const [{ Vault }, cipher] = await Promise.all([import("../referee/secrets/vault.ts"), loadCipher()]);
  loaded = { Vault, cipher };
  return loaded;
}

export const openVault: OpenVault = (parts) => {
  if (loaded) return new loaded.Vault(parts, loaded.cipher);
  return loadVaults().then(({ Vault, cipher }) => new Vault(parts, cipher));
};
