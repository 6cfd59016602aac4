// From whoever is to shoot to the target that is picked, with what is in the way.
import { $ } from "../dom.js";
import { api, fight } from "../fight.js";
import { along, between, lengthWords, polyline, shape } from "../map/shapes.js";
import { Preview } from "./preview.js";
import { shown } from "./shown.js";

const LONG_ENOUGH_FOR_WORDS = 130; // pixels

/** For a player it is their own character, even out of turn. */
const shooter = () => fight.card(fight.own) ?? fight.card(fight.up);

function question() {
  const who = shooter();
  return who?.weapons && fight.target && fight.target !== who.id && { who: who.id, target: fight.target };
}

export class LineOfFire {
  #line;

  constructor(redraw) {
    this.#line = new Preview(`${api}/map/line`, question, redraw);
    fight.addEventListener("aim", async () => {
      const line = await this.#line.refresh();
      if (line) $("#map-words").textContent = wordsFor(line).join(". ");
    });
  }

  /** What goes under the tokens, and what goes over them. */
  draw(camera, labels) {
    const inView = (id) => shown.view.cards.find((card) => card.id === id)?.at;
    const ends = [inView(shooter()?.id), inView(fight.target)];
    if (!ends.every(Boolean) || fight.target === shooter().id) return [[], []];
    const line = { cover: "none", ...this.#line.answer(), distance: between(...ends) };
    const [from, to] = ends.map(camera.toScreen);
    const kind = { none: "", total: "blocked" }[line.cover] ?? "covered";
    const stop = line.by?.at ? camera.toScreen(line.by.at) : kind ? from : to;
    const path = (look, points) => shape("path", { class: look, d: polyline(points) });
    const struck = line.by?.at && shape("circle", { class: `obstacle ${kind}`, cx: stop[0], cy: stop[1], r: 6 });
    if (struck) labels.reserve(stop, 8);
    const shares = between(from, to) > LONG_ENOUGH_FOR_WORDS ? [0.5, 0.35, 0.65] : [];
    const places = [
      ...shares.map((share) => along(from, to, share)).flatMap(([x, y]) => [[x, y - 20], [x, y + 20]]),
      [(from[0] + to[0]) / 2, Math.min(from[1], to[1]) - 0.6 * camera.scale - 28],
    ];
    const bend = along(from, to, Math.min(1, between(from, stop) / (between(from, to) || 1)));
    return [
      [path("casing", [from, to]), path("sight", [from, bend]), path(`sight ${kind}`, [bend, to]), struck || ""],
      [labels.tag(wordsFor(line).join(" · "), places, kind)],
    ];
  }
}

function wordsFor({ distance, cover, by, ruled }) {
  const cause = ruled ? "the GM's ruling" : by?.name;
  return [lengthWords(distance), ...(cover === "none" ? [] : [`${cover} cover${cause ? ` (${cause})` : ""}`])];
}
