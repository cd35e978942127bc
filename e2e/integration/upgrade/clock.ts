// Copies, counted jobs and history expire by the console's clock, so both the recording and the test set it.
// Redis keeps the true time, which is years ahead from the start: the test meets nothing new as time passes.

export const RECORDED_AT = Date.UTC(2016, 2, 1, 9);

/** Returns the environment of processes whose clock runs on from `at`. */
export const setClock = (at: number) => ({
  NODE_OPTIONS: `--import=${new URL(`pretend.mjs?shiftMs=${at - Date.now()}`, import.meta.url).href}`,
});
