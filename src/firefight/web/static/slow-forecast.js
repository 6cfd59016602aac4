// Saying how far a slow forecast has got, or that the rules are being compiled.
import { ask } from "./dom.js";

const LOOK_MILLISECONDS = 500;

/** Gives the forecast once it comes, and until then hands any notice to `show`. */
export async function withNotices(home, forecast, show) {
  let waiting = true;
  const looking = setInterval(async () => {
    const { notice } = await ask(`${home}/encounter-notice`);
    if (notice && waiting) show(notice); // a late one would cover the answer
  }, LOOK_MILLISECONDS);
  try {
    return await forecast;
  } finally {
    waiting = false;
    clearInterval(looking);
  }
}
