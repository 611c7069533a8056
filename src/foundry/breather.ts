/** Milliseconds of work after which the page gets its turn. */
const SLICE = 3;

/** Unlike a timer, a message is neither delayed by nesting nor held back in a tab that is out of sight. */
export function nextTask(): Promise<void> {
  return new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}

/** A tab that goes out of sight draws no more frames, so one is waited for no longer than this. */
const FRAME_PATIENCE = 100;

/** Resolves just after the next frame has been drawn, or at once if nobody would see it. */
export async function afterFrame(): Promise<void> {
  if (document.hidden || !canvas.ready) return;
  await new Promise((resume) => {
    requestAnimationFrame(resume);
    setTimeout(resume, FRAME_PATIENCE);
  });
  await nextTask();
}

/** Gives a function for long work to await often, so that it never holds up the page. It throws once `stop` aborts. */
export function breather(stop?: AbortSignal): () => Promise<void> | undefined {
  let since = performance.now();
  async function breathe(): Promise<void> {
    await nextTask();
    stop?.throwIfAborted();
    since = performance.now();
  }
  return () => {
    stop?.throwIfAborted();
    return performance.now() - since < SLICE ? undefined : breathe();
  };
}
