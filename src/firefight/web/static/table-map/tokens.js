// The combatants, each on its true spot. A token has its true size, but is never too small to read or to press.
import { fight } from "../fight.js";
import { halfWidth, shortened } from "../map/labels.js";
import { between, clamp, classes, LARGEST_TOKEN, shape, SIDE_SHAPES } from "../map/shapes.js";
import { portraitAddress } from "./shown.js";

export const RADIUS = 12; // pixels, as the shapes are drawn
const SMALLEST_RADIUS = 8;
const CREW_SIZE = 0.7;
const CREW_ABREAST = 5;

/** Where each goes on screen. In a crowd they shrink. The small lie on the large, and whoever is up on their like. */
export function place(camera, cards) {
  const crews = Map.groupBy(cards, ({ aboard }) => aboard);
  const rank = (card) => card.fighting + (card.id === fight.carrier(fight.up));
  const standing = (crews.get(null) ?? []).toSorted((one, other) => other.half_width - one.half_width || rank(one) - rank(other));
  const spots = standing.map(({ at }) => camera.toScreen(at));
  return standing.flatMap((card, at) => {
    const nearest = Math.min(...spots.map((spot, other) => (other === at ? Infinity : between(spot, spots[at]))));
    const trueSize = Math.min(card.half_width * camera.scale, LARGEST_TOKEN);
    const radius = Math.max(trueSize, clamp(SMALLEST_RADIUS, nearest / 2, RADIUS));
    return withCrew(card, crews.get(card.id) ?? [], spots[at], radius);
  });
}

/** A token, and those aboard it as small ones in rows beneath. */
function withCrew(card, crew, [x, y], size) {
  const radius = RADIUS * CREW_SIZE;
  const seats = crew.map((member, at) => {
    const row = Math.floor(at / CREW_ABREAST);
    const abreast = Math.min(CREW_ABREAST, crew.length - row * CREW_ABREAST);
    const across = (2 * (at % CREW_ABREAST) - abreast + 1) * (radius + 1);
    return { card: member, radius, spot: [x + across, y + size + (2 * row + 1) * (radius + 1)] };
  });
  return [{ card, radius: size, spot: [x, y] }, ...seats];
}

/** `caught` are those in the area of the attack being weighed. */
export function tokens(placed, labels, { up, sides, initials }, caught) {
  const outlines = SIDE_SHAPES.map((d, side) => shape("clipPath", { id: `outline-${side}` }, shape("path", { d })));
  const pieces = placed.map(({ card, spot, radius }) => {
    const side = fight.sides[card.side] ?? sides[card.side];
    const inArea = caught.find(({ name }) => name === fight.card(card.id)?.name);
    const marks = { up: card.id === up, crew: card.aboard, out: !card.fighting, secret: card.hidden };
    const hasHalo = marks.up || inArea || card.id === fight.target;
    return shape(
      "g",
      {
        class: `piece side-${side} ${classes({ ...marks, caught: inArea, friend: inArea?.friend })}`,
        transform: `translate(${spot})`,
        "data-id": card.id,
        "data-name": card.name,
      },
      shape("title", {}, [card.name, ...card.conditions].join(", ")),
      shape("circle", { class: "touch", r: radius + 8 }),
      hasHalo ? shape("circle", { class: "halo", r: radius * 1.1 + 3.5 }) : "",
      shape(
        "g",
        { transform: `scale(${radius / RADIUS})` },
        shape("path", { class: "shape", d: SIDE_SHAPES[side] }),
        ...(card.portrait ? portrait(card, side) : [shape("text", { class: "initials", y: 3.7 }, initials[card.id])]),
        card.fighting ? "" : shape("path", { class: "struck", d: "M-8 8 8-8" }),
      ),
      ...(card.fighting ? state(card, radius) : []),
    );
  });
  return [...outlines, ...pieces, ...placed.toReversed().flatMap((token) => nameplate(token, labels))];
}

const portraits = new Map(); // kept from frame to frame, or each would be fetched again

function portrait(card, side) {
  const href = portraitAddress(card);
  const box = { x: -13, y: -13, width: 26, height: 26, preserveAspectRatio: "xMidYMid slice" };
  if (!portraits.has(href)) portraits.set(href, shape("image", { href, ...box }));
  return [
    shape("g", { "clip-path": `url(#outline-${side})` }, portraits.get(href)),
    shape("path", { class: "frame", d: SIDE_SHAPES[side] }),
  ];
}

/** A count of its injuries or wounds, and a mark if it has a harmful condition. */
function state(card, radius) {
  const count = Object.entries(card.harm).find(([name, number]) => number && !card.vitals.includes(name))?.[1];
  const corner = radius * 0.8 + 1;
  const pip = (kind, y, words) =>
    shape("g", { class: `pip ${kind}`, transform: `translate(${corner} ${y}) scale(${clamp(0.8, radius / RADIUS, 1.4)})` }, shape("circle", { r: 6 }), shape("text", { y: 3.2 }, words));
  return [count ? pip("hurt", corner, count) : "", card.harms.length ? pip("hampered", -corner, "!") : ""];
}

/** Beside the token, where there is room. Zoomed in, its conditions go under it too. */
function nameplate({ card, spot: [x, y], radius }, labels) {
  if (card.aboard) return [];
  const [name, clear] = [shortened(card.name), radius * 1.1 + 6];
  const aside = clear + halfWidth(name);
  const places = [[x, y + clear + 6], [x + aside, y], [x - aside, y], [x, y - clear - 6]];
  const conditions = radius > 1.3 * RADIUS ? card.conditions.slice(0, 2).join(", ") : "";
  return [
    ...labels.text(name, places, card.fighting ? "" : "faint"),
    ...(conditions ? labels.text(conditions, [[x, y + clear + 21]], card.harms.length ? "harmful" : "faint") : []),
  ];
}
