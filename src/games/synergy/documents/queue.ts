/** Returns a function that runs jobs one after another, so that each starts from the game as the last one left it. */
export function queue(): <Result>(job: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = Promise.allSettled([result]);
    return result;
  };
}
