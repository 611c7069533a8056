import { isInPlay } from "../../src/referee/secrets/sealing.ts";
import type { Key } from "../../src/referee/secrets/keys.ts";
import { below, pickOne } from "../../src/rules/random.ts";
import type { Browser, Venue } from "./browser.ts";
import { Device } from "./device.ts";
import { PLAYERS } from "./script.ts";
import { isGm } from "./world.ts";

/** What befalls people's keys in one evening, and what the GM does about it. */
export class KeyMishaps {
  /** The recovery file that was saved last. */
  #file: Key[] = [];

  constructor(private readonly venue: Venue) {}

  disturb(): void {
    const { server, script } = this.venue;
    const tab = this.#awake(() => true);
    if (!script.game.secrecy || !tab) return;
    if (server.befalls(0.02, "storages cleared")) this.#clear(tab.device, server.random() < 0.7);
    else if (server.befalls(0.02, "devices changed")) tab.die(this.#otherDevice(tab));
    else if (server.befalls(0.01, "storages cleared all at once")) this.#clearMost();
    const gm = this.#awake(isGm);
    if (!gm?.replica.reading) return;
    if (server.befalls(0.05, "seats changed")) this.#reseat(gm);
    if (server.befalls(0.02, "recovery files saved")) this.#file = gm.addKeys(gm.keys.all());
    if (server.random() < 0.2) this.recover(gm);
  }

  /** One step of a GM who is told that a key is missing. False if there is nothing to do. */
  recover(gm = this.#awake(isGm)): boolean {
    const { server, script } = this.venue;
    const { reading, secrets } = gm.replica;
    const { locked, seeking } = secrets.standing;
    if (seeking || !locked.length) return false;
    const missing = this.#file.filter(({ id }) => !secrets.vault.box.key(id));
    if (missing.some(({ scope }) => scope === reading.stored.id)) {
      server.tally.count("recovery files loaded");
      gm.addKeys(this.#file);
      return true;
    }
    const lost = isInPlay(script.game, reading) && locked.find(({ needed }) => needed);
    if (!lost) return false;
    void gm.replica.send({ do: "afresh", side: lost.side }).then((refusal) => {
      if (!refusal) server.tally.count("sides begun afresh");
    });
    return true;
  }

  #awake(wanted: (user: string) => boolean): Browser | undefined {
    const { browsers, random } = this.venue.server;
    const tabs = [...browsers].filter(({ awake, user }) => awake && wanted(user));
    return tabs[below(tabs.length, random)];
  }

  #clear(device: Device, reload: boolean): void {
    device.storage.clear();
    if (!reload) return;
    for (const tab of this.venue.server.browsers) if (tab.device === device && !tab.dead) tab.die();
  }

  #clearMost(): void {
    const { devices, server } = this.venue;
    for (const device of devices) if (server.random() < 0.85) this.#clear(device, true);
  }

  /** A new one, or one that was put aside and may have a key that was thought lost. */
  #otherDevice({ user, device }: Browser): Device {
    const { devices, server } = this.venue;
    const old = devices.find((each) => each.user === user && each !== device);
    if (old && server.random() < 0.5) return old;
    devices.push(new Device(user));
    return devices.at(-1);
  }

  #reseat({ replica }: Browser): void {
    const { script, server } = this.venue;
    const commands = script.reseat(replica.reading.head.state, pickOne(PLAYERS, server.random), server.random);
    for (const command of commands) void replica.send(command);
  }
}
