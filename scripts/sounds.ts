/** The sounds of a reveal, synthesized from sine waves and seeded noise. */
import { seeded } from "../src/rules/random.ts";

const RATE = 22_050;

/** One part of a sound. Times are in seconds. */
interface Voice {
  at: number;
  /** In hertz. With none, the voice is noise. */
  pitch?: number;
  /** What the pitch falls to, as a share of itself. */
  drop?: number;
  /** The time in which it fades to about a third. */
  decay: number;
  gain: number;
}

/** A hard tile on a wooden table. */
function clack(at: number, pitch: number): Voice[] {
  return [
    { at, decay: 0.003, gain: 0.6 },
    { at, pitch, decay: 0.012, gain: 0.6 },
    { at, pitch: pitch * 1.63, decay: 0.008, gain: 0.4 },
    { at, pitch: 310, decay: 0.02, gain: 0.4 },
  ];
}

function thud(at: number, pitch: number, decay: number): Voice[] {
  return [
    { at, decay: decay / 8, gain: 0.25 },
    { at, pitch, drop: 0.45, decay, gain: 0.9 },
    // Small speakers play none of the low note.
    { at, pitch: pitch * 2.4, drop: 0.45, decay: decay / 2, gain: 0.45 },
  ];
}

const SOUNDS: Record<string, Voice[]> = {
  turn: [...clack(0.11, 1900), ...clack(0.165, 2250)],
  unhurt: [{ at: 0.1, pitch: 1500, drop: 0.7, decay: 0.07, gain: 0.3 }],
  pinned: [...thud(0.1, 260, 0.04), ...thud(0.21, 220, 0.05)],
  wounded: thud(0.1, 200, 0.09),
  killed: [...thud(0.1, 140, 0.16), ...clack(0.1, 900)],
};

function samplesOf(voices: Voice[]): number[] {
  const random = seeded(1);
  const level = ({ at, pitch, drop = 1, decay, gain }: Voice, time: number): number => {
    const age = time - at;
    if (age < 0) return 0;
    const fade = Math.exp(-age / decay);
    if (!pitch) return gain * fade * (2 * random() - 1);
    const cycles = pitch * (drop * age + (1 - drop) * decay * (1 - fade));
    return gain * fade * Math.sin(2 * Math.PI * cycles);
  };
  const seconds = Math.max(...voices.map(({ at, decay }) => at + 5 * decay));
  return Array.from({ length: Math.ceil(seconds * RATE) }, (_, index) =>
    Math.tanh(voices.reduce((sum, voice) => sum + level(voice, index / RATE), 0)),
  );
}

/** A WAV file of one channel, 16 bits to a sample. */
function wav(samples: number[]): Buffer {
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write("RIFF");
  file.writeUInt32LE(file.length - 8, 4);
  file.write("WAVEfmt ", 8);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(1, 20);
  file.writeUInt16LE(1, 22);
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(2 * RATE, 28);
  file.writeUInt16LE(2, 32);
  file.writeUInt16LE(16, 34);
  file.write("data", 36);
  file.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, index) => file.writeInt16LE(Math.round(sample * 32_000), 44 + 2 * index));
  return file;
}

/** By their paths in the module. */
export function soundFiles(): Record<string, Buffer> {
  const files = Object.entries(SOUNDS).map(([name, voices]) => [`assets/sounds/${name}.wav`, wav(samplesOf(voices))]);
  return Object.fromEntries(files);
}
