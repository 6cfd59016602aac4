// A device that sleeps, or changes network, loses its connections without a word, and a request on one never ends.

const TICK_MILLISECONDS = 1000;
const SLEEP_MILLISECONDS = 5000;

const listeners = [];
let awake = new AbortController();
let lastTick = Date.now();

export const onWaking = (act) => listeners.push(act);

/** A signal that gives a request up at the next waking. */
export const untilWaking = () => awake.signal;

function wake() {
  lastTick = Date.now();
  if (document.hidden) return;
  awake.abort();
  awake = new AbortController();
  for (const act of listeners) act();
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
// Not every sleep is announced, but timers stop in it and the clock goes on.
setInterval(() => (Date.now() - lastTick > SLEEP_MILLISECONDS ? wake() : (lastTick = Date.now())), TICK_MILLISECONDS);
