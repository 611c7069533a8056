import { focusOn } from "../focus.ts";
import { gravestFirst, type Duel, type Performance, type Script, type Tone } from "./script.ts";
import { Stage } from "./stage.ts";
import { timelineOf, type Phase } from "./timeline.ts";

function sound(name: Tone | "turn"): void {
  if (game.settings.get("dominoes", "reveal") !== "sound") return;
  const src = `modules/dominoes/assets/sounds/${name}.wav`;
  void foundry.audio.AudioHelper.play({ src, volume: 0.6, channel: "interface" }, false);
}

function piecesIn(duels: Duel[]): string[] {
  return duels.flatMap(({ defense, attackers }) => [defense.piece, ...attackers]);
}

/** What a phase does beyond the stage. */
function enter(phase: Phase, duels: Duel[], show: Performance): void {
  const targets = duels.map(({ defense }) => defense.piece);

  if (phase === "dealt") {
    focusOn(targets);
  } else if (phase === "turned") {
    sound("turn");
    show.turn(piecesIn(duels));
  } else if (phase === "landed") {
    sound(gravestFirst(duels)[0]?.tone ?? "unhurt");
    show.land(targets);
  }
}

function listenForSkips({ end, signal }: Performance): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    // Foundry would also close every window.
    event.stopImmediatePropagation();
    end();
  };
  const onClick = ({ target, detail }: MouseEvent): void => {
    // The second half of a double click on the button that revealed is no wish to skip.
    if (detail < 2 && target instanceof Element && target.closest("#board, .dominoes-show")) end();
  };
  window.addEventListener("keydown", onKey, { capture: true, signal });
  window.addEventListener("click", onClick, { capture: true, signal });
  document.addEventListener("visibilitychange", end, { signal });
}

/** Gets the stage ready, and gives the function that plays the show on it. */
export async function prepare(show: Performance, script: Script): Promise<() => void> {
  const { beats, cues, length } = timelineOf(script.fights);
  const stage = await Stage.build(beats, script);

  function cue(index: number, phase: Phase): void {
    const duels = beats[index]?.duels ?? [];
    stage.enter(index, phase);
    enter(phase, duels, show);
  }

  return () => {
    const timers = cues.map(({ at, beat, phase }) => setTimeout(cue, at, beat, phase));
    timers.push(setTimeout(show.end, length));
    stage.open();
    listenForSkips(show);
    show.onEnd(() => {
      timers.forEach((timer) => clearTimeout(timer));
      stage.close();
      focusOn(null);
    });
  };
}
