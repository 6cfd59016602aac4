// Tints on the floor, each with its legend: how exposed a spot is, and where people fall.
import { $, element, on } from "../dom.js";
import { api, fight } from "../fight.js";
import { shape } from "../map/shapes.js";
import { Preview } from "./preview.js";
import { shown } from "./shown.js";

const SHADES = 5;
const FAINTEST_FALL = 0.02; // of the likeliest, below which a spot is left out

const isOn = (layer) => Boolean($(`#${layer}`)?.checked) && !shown.asPlayers;
const mover = () => fight.card(fight.own || fight.up);

export function showLayers({ terrain }) {
  const spots = new Preview(`${api}/map/exposure`, () => isOn("exposure") && mover()?.fighting && { who: fight.carrier(mover().id) }, draw);
  let forecast = {};

  function draw() {
    const falls = !fight.over && forecast.falls && { ...forecast.falls, isOld: forecast.version !== fight.version };
    terrain.tint("layers", [...layer("exposure", exposure, spots.answer()), ...layer("falls", whereTheyFall, falls)]);
  }

  on("change", "#exposure, #falls", () => spots.refresh());
  shown.addEventListener("change", () => (draw(), spots.refresh()));
  fight.addEventListener("forecast", ({ detail }) => {
    forecast = detail;
    draw();
  });
}

function layer(name, drawing, facts) {
  const box = $(`#${name}-legend`);
  if (box) box.hidden = !isOn(name);
  if (!isOn(name)) return [];
  const { shapes = [], legend } = drawing(facts);
  box.replaceChildren(...legend);
  return shapes;
}

function exposure(facts) {
  if (!mover()?.fighting) return { legend: ["Nobody is about to move."] };
  const ramp = Array.from({ length: SHADES }, (_, shade) => element("i", { className: `exposed-${shade}` }));
  const title = element("b", {}, `${mover().name}'s ${mover().phases?.length ? "run in a round" : "move"}`);
  if (!facts) return { legend: [title] };
  const { against } = facts;
  const scale = ["covered", element("span", { className: "ramp" }, ...ramp), `exposed to ${against.length > 1 ? `${against.length} enemies` : against[0]}`];
  const legend = [title, ...(against.length ? scale : ["No enemy is known, so all of it seems safe."])];
  const side = facts.cell * 0.92;
  const square = ({ at: [x, y] }) => `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}Z`;
  const shades = Map.groupBy(facts.spots, (spot) => Math.round(spot.exposure * (SHADES - 1)));
  const shapes = [...shades].map(([shade, alike]) => shape("path", { class: `exposure exposed-${shade}`, d: alike.map(square).join("") }));
  return { shapes, legend };
}

/** A disc's area is in proportion to how many fall there. */
function whereTheyFall(facts) {
  const title = element("b", {}, "Where people fall");
  if (!facts) return { legend: [title, fight.over ? "The fight is over." : "Waiting for the forecast…"] };
  if (!facts.spots.length) return { legend: [title, "The forecast has none. It counts them only where something is drawn."] };
  const most = Math.max(...facts.spots.map(({ share }) => share));
  const spots = facts.spots.filter(({ share }) => share > FAINTEST_FALL * most).sort((one, other) => other.share - one.share);
  const look = (side) => `side-${fight.sides[side] ?? 0}`;
  const discs = spots.map(({ side, at: [cx, cy], share }) =>
    shape("circle", { class: `fall ${look(side)}`, cx, cy, r: 1.6 * facts.cell * Math.sqrt(share / most) }),
  );
  const sides = [...new Set(spots.map(({ side }) => side))].map((side) => element("span", { className: look(side) }, element("i"), side));
  const blurred = shape("g", {}, ...discs); // or they would pass for tokens
  blurred.style.filter = `blur(${0.22 * facts.cell}px)`;
  return { shapes: [blurred], legend: [title, ...sides, facts.isOld ? "Updating…" : `The largest patch: ${+most.toPrecision(2)} falls a fight.`] };
}
