// A move that is being planned, by a drag or by keys. The server says what it would do, and by which command.
import { $ } from "../dom.js";
import { aim, api, fight, mayAct } from "../fight.js";
import { between, lengthWords, polyline, shape } from "../map/shapes.js";
import { wobble } from "../map/surface.js";
import { send } from "../send.js";
import { Preview } from "./preview.js";

const COVERS = { none: "Open to", light: "Light cover from", heavy: "Heavy cover from", total: "Total cover from" };

/** Whoever this page acts for, or their vehicle. */
const mover = () => fight.carrier(fight.own || fight.up);
export const mayMove = (id) => Boolean(id) && (fight.gm || ((fight.acting() || mayAct()) && fight.carrier(id) === mover()));

export class Move {
  #plan = null; // who, to where, on which version, and whether the GM is only placing them
  #way;
  #redraw;

  constructor(redraw) {
    this.#redraw = redraw;
    this.#way = new Preview(`${api}/map/way`, () => this.#question(), redraw);
    fight.addEventListener("aim", () => this.#way.refresh());
  }

  get who() {
    return this.#plan?.who;
  }

  #question() {
    const to = this.#plan ? !this.#plan.free && this.#plan.to : fight.point;
    return to && { to: String(to) };
  }

  #set(plan) {
    this.#plan = plan;
    if (!plan) this.#way.forget();
    this.#way.refresh();
    this.#redraw();
  }

  drag(pressed, { spot, event }, camera) {
    if (between(spot, pressed.spot) <= wobble(event)) return this.cancel();
    const free = fight.carrier(pressed.id) !== mover() || (fight.gm && event.shiftKey);
    this.#set({ who: fight.carrier(pressed.id), to: camera.snapped(spot), version: pressed.version, free });
  }

  /** By half a square of the grid. */
  async step(direction, camera) {
    const who = mover();
    const from = this.#plan?.to ?? fight.card(who).at;
    const to = from.map((metres, axis) => +(metres + direction[axis] * Math.max(0.1, camera.square / 2)).toFixed(1));
    this.#set({ who, to, version: fight.version });
    const way = await this.#way.refresh();
    if (way) $("#map-words").textContent = wordsFor(way).join(". ");
  }

  cancel() {
    if (this.#plan) this.#set(null);
  }

  /** Goes at once if one command gets there. If there are several, or none that works, the panel shows them. */
  async finish() {
    const plan = this.#plan;
    if (!plan) return;
    try {
      if (plan.free) return await send(["place", { slot: "NAME", who: plan.who }, `at ${plan.to}`]);
      const { commands, to } = await this.#way.ask({ to: String(plan.to) });
      if (commands.length === 1) await send(commands, plan.version);
      else aim({ point: to, movesOnly: true });
    } finally {
      if (this.#plan === plan) this.cancel(); // and not the next drag, which may have begun
    }
  }

  /** The cards, with whoever is being moved where the move would leave them. */
  carrying(cards) {
    if (!this.#plan) return cards;
    const way = this.#way.answer("to");
    const at = this.#plan.free ? this.#plan.to : way?.commands.length && way.end;
    return cards.map((card) => (at && fight.carrier(card.id) === this.who ? { ...card, at } : card));
  }

  /** What goes under the tokens, and what goes over them. */
  draw(camera, labels) {
    const way = this.#way.answer(this.#plan && "to");
    const [from, to] = [way?.steps[0] ?? fight.card(this.who ?? mover())?.at, this.#plan?.to ?? fight.point];
    if (!from || !to) return [[], []];
    const line = (kind, points) => shape("path", { class: kind, d: polyline(points.map(camera.toScreen)) });
    const [[x, y], [cx, cy]] = [to, from].map(camera.toScreen);
    const cross = shape("path", { class: "sight", d: `M${x} ${y}m-5-5 10 10m0-10-10 10` });
    const clear = Math.min(0.6 * camera.scale, 60) + 22; // of a token, and of the finger on it
    const spots = [[x, y - clear, -1], [x, y - clear - 36, -1], [x, y + clear + 16, 1], [x, y - clear - 72, -1]];
    const tag = (words, kind) => labels.tag(words, spots, kind);
    if (!way) {
      const words = [lengthWords(between(from, to)), "Placed at no cost"];
      return [[line("way later", [from, to])], this.#plan?.free ? [tag(words)] : [cross]];
    }
    const goes = way.commands.length > 0;
    const rest = way.points.length ? line("way later", way.points) : line("way blocked", [way.end, to]);
    const steps = goes ? [line("casing", way.steps), line("way", way.steps), shape("circle", { class: "start", cx, cy, r: 4 })] : [];
    const words = this.#plan ? wordsFor(way) : wordsFor({ ...way, why_not: null }).slice(0, goes ? 2 : 1);
    return [[rest, ...steps], [this.#plan && goes && !between(way.end, to) ? "" : cross, tag(words, this.#plan && way.why_not ? "blocked" : "")]];
  }
}

function wordsFor({ length, reach, unexplored, why_not, commands, cover }) {
  const whole = length === null ? "No way there" : lengthWords(length);
  const short = length > reach && commands.length ? `${lengthWords(reach)} of ` : "";
  const distance = `${short}${whole}${unexplored && length !== null ? ", then unexplored" : ""}`;
  return [distance, ...(commands.length ? coverWords(cover) : []), ...(why_not ? [why_not] : [])];
}

/** A line for each kind of cover that it would have, the worst first. */
function coverWords(cover) {
  if (!document.body.classList.contains("mapped")) return [];
  const kinds = Map.groupBy(cover, (one) => one.cover);
  return Object.keys(COVERS)
    .filter((kind) => kinds.has(kind))
    .map((kind) => {
      const enemies = kinds.get(kind);
      const whom = enemies.length > 2 ? `${enemies.length} enemies` : enemies.map(({ name }) => name).join(" and ");
      const by = new Set(enemies.map((one) => one.by));
      return `${COVERS[kind]} ${whom}${by.size === 1 && enemies[0].by && kind !== "total" ? ` (${enemies[0].by})` : ""}`;
    });
}
