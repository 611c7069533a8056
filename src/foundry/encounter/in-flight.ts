import { tab } from "../tab.ts";

/** Nothing tells of a move that another module has vetoed, so it is waited for no longer than this. */
const GIVE_UP_AFTER = 3_000;

const inFlight = new Set<Promise<void>>();

/** Notes a drag that is on its way to the server. Returns a function to call once its game has been sent the move. */
export function awaitDrag(): () => void {
  let heard = (): void => undefined;
  const drag = new Promise<void>((resolve) => {
    heard = () => {
      inFlight.delete(drag);
      resolve();
    };
  });
  inFlight.add(drag);
  tab.after(GIVE_UP_AFTER, heard);
  return heard;
}

/** A move is sent once it has happened. A command given straight after the drop waits here, so as not to overtake it. */
export async function dragsHeard(): Promise<void> {
  await Promise.all(inFlight);
}
