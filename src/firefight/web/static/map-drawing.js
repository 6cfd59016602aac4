// Draws the map in screen pixels, so that a token and a line keep their size from a corridor to a fleet action.
import { $$ } from "./dom.js";
import { fight } from "./fight.js";

const RADIUS = 12;
const SMALLEST_RADIUS = 8;
const CREW_SIZE = 0.7;
const CREW_ABREAST = 5;
const LONGEST_NAMEPLATE = 20;
const LABEL_ANGLES = [90, -90, 60, 120, -60, -120, 30, 150, -30, -150, 15, 165, 5, 175].map(
  (degrees) => (degrees * Math.PI) / 180,
);
const SHAPES = [
  "M-12 0a12 12 0 1 0 24 0 12 12 0 1 0-24 0",
  "M-7-11h14q4 0 4 4v14q0 4-4 4h-14q-4 0-4-4v-14q0-4 4-4",
  "M0-13 12-6.5v13L0 13l-12-6.5v-13Z",
  "M0-13 13-3 8.5 12h-17L-13-3Z",
];

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `12px ${getComputedStyle(document.body).fontFamily}`;
const halfWidth = (words) => ruler.measureText(words).width / 2;

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const between = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
const lengthWords = (metres) =>
  metres >= 2000 ? `${+(metres / 1000).toFixed(2)} km` : `${(+metres.toFixed(1)).toLocaleString("en")} m`;

/** The smallest of 1, 2, 5, 10, 20 and so on that is at least this long. */
export function roundLength(metres) {
  const power = 10 ** Math.floor(Math.log10(metres));
  return [1, 2, 5, 10].map((times) => times * power).find((length) => length >= metres);
}

/** `dragged` is a token's id and where it is being held. `weapon` and its `area` are those to be shown. */
export function drawMap(svg, camera, { dragged, weapon, area }) {
  const actor = fight.card(fight.up);
  const cards = fight.cards.map((card) => (fight.carrier(card.id) === dragged?.id ? { ...card, at: dragged.at } : card));
  const aimedAt = cards.find((card) => card.id === fight.target && card.id !== fight.up)?.at ?? fight.point;
  const [from, to] = dragged ? [fight.card(dragged.id)?.at, dragged.at] : [actor?.at, aimedAt];
  const placed = place(camera, cards);
  // Words keep clear of each other, the tokens, the zoom buttons and the two edges that they would run over.
  const taken = [
    [-Infinity, -Infinity, 0, Infinity],
    [camera.width, -Infinity, Infinity, Infinity],
    [camera.width - 54, camera.height - 134, Infinity, Infinity],
    ...placed.map(({ spot: [x, y], radius }) => [x - radius, y - radius, x + radius, y + radius]),
  ];
  const line = from && to ? sight({ ...camera, taken }, from, to) : [];
  const circles = areas({ ...camera, taken }, area, weapon);
  const tokens = pieces(placed, taken, area?.caught ?? []);
  svg.replaceChildren(
    ...grid(camera),
    ...(actor?.weapons ? rings({ ...camera, taken }, actor, weapon) : []),
    ...circles,
    ...line.slice(0, 1),
    ...tokens,
    ...line.slice(1),
  );
}

function grid(camera) {
  const step = roundLength(36 / camera.scale);
  const [gap, [originX, originY]] = [step * camera.scale, camera.toScreen([0, 0])];
  let lines = "";
  for (let x = ((originX % gap) + gap) % gap; x < camera.width; x += gap) lines += `M${x} 0V${camera.height}`;
  for (let y = ((originY % gap) + gap) % gap; y < camera.height; y += gap) lines += `M0 ${y}H${camera.width}`;
  return [
    shape("path", { class: "grid", d: lines }),
    shape("path", { class: "scale", d: `M16 ${camera.height - 18}v4h${gap}v-4` }),
    shape("text", { x: 16 + gap / 2, y: camera.height - 21 }, lengthWords(step)),
  ];
}

/** How far the actor can move, and the range bands of a weapon. */
function rings(camera, actor, named) {
  const weapon =
    actor.weapons.find(({ name }) => name === named) ??
    actor.weapons.find((one) => one.in_hand) ??
    actor.weapons[0];
  const edges = new Map(
    Object.entries(weapon?.bands ?? {})
      .reverse()
      .map(([name, metres]) => [metres, name]),
  );
  const drawn = ring(camera, actor.at, actor.reach, "reach", "move");
  for (const [metres, name] of edges) drawn.push(...ring(camera, actor.at, metres, "band", name));
  return drawn;
}

/** What has just gone off, what lies waiting to, and what the attack being weighed would cover. */
function areas(camera, area, weapon) {
  const centre = (at, kind) => shape("path", { class: `${kind} centre`, d: `M${camera.toScreen(at)}m-4-4 8 8m0-8-8 8` });
  return [
    ...(area ? ring(camera, area.at, area.radius, "burst", weapon) : []),
    ...fight.bursts.flatMap(([x, y, radius]) => [...ring(camera, [x, y], radius, "landed", "burst"), centre([x, y], "landed")]),
    ...fight.hazards.flatMap(({ name, at, radius, note }) => [
      ...ring(camera, at, radius, "hazard", note ? `${name}, ${note},` : name),
      centre(at, "hazard"),
    ]),
  ];
}

function ring(camera, centre, metres, kind, name) {
  const [[cx, cy], r] = [camera.toScreen(centre), metres * camera.scale];
  const farthest = Math.hypot(Math.max(cx, camera.width - cx), Math.max(cy, camera.height - cy));
  if (r < 4 || r > farthest) return [];
  const words = `${name} ${lengthWords(metres)}`;
  const places = LABEL_ANGLES.map((angle) => [cx + r * Math.cos(angle), cy - (r + 9) * Math.sin(angle)]);
  const inView = ([x, y]) => x > 45 && x < camera.width - 75 && y > 14 && y < camera.height - 14;
  const place = r > 2 * RADIUS && places.find((spot) => inView(spot) && claim(camera.taken, words, spot));
  const label = place ? [shape("text", { class: "ring", x: place[0], y: place[1] + 4 }, words)] : [];
  return [shape("circle", { class: kind, cx, cy, r }), ...label];
}

/** The line, and then its length: on the line where there is room, and else above it. */
function sight(camera, from, to) {
  const [[x, y], [endX, endY]] = [from, to].map(camera.toScreen);
  const words = lengthWords(between(from, to));
  const shares = between([x, y], [endX, endY]) > 130 ? [0.5, 0.65, 0.35] : [];
  const places = [
    ...shares.map((share) => [x + share * (endX - x), y + share * (endY - y)]),
    [(x + endX) / 2, Math.min(y, endY) - 2.2 * RADIUS],
  ];
  const middle = places.find((spot) => claim(camera.taken, words, spot)) ?? places[0];
  return [
    shape("path", { class: "sight", d: `M${x} ${y}L${endX} ${endY}m-5-5 10 10m0-10-10 10` }),
    shape("text", { class: "length", x: middle[0], y: middle[1] + 4 }, words),
  ];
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

/** Each on its true spot. In a crowd they shrink, and whoever is up comes last, to be on top. */
function place(camera, cards) {
  const crews = Map.groupBy(cards, ({ aboard }) => aboard);
  const rank = (card) => card.fighting + (card.id === fight.carrier(fight.up));
  const standing = (crews.get(null) ?? []).toSorted((one, other) => rank(one) - rank(other));
  const spots = standing.map(({ at }) => camera.toScreen(at));
  return standing.flatMap((card, at) => {
    const nearest = Math.min(...spots.map((spot, other) => (other === at ? Infinity : between(spot, spots[at]))));
    const radius = Math.min(RADIUS, Math.max(SMALLEST_RADIUS, nearest / 2));
    return withCrew(card, crews.get(card.id) ?? [], spots[at], radius);
  });
}

function pieces(placed, taken, caught) {
  const initials = new Map($$("#order [data-pick]").map(({ dataset }) => [dataset.pick, dataset.initials]));
  return placed.map(({ card, spot, radius }) => {
    const [side, up] = [fight.sides[card.side], card.id === fight.up];
    const inArea = caught.find(({ name }) => name === card.name);
    const marks = { up, crew: card.aboard, out: !card.fighting, secret: card.hidden, caught: inArea, friend: inArea?.friend };
    return shape(
      "g",
      {
        class: ["piece", `side-${side}`, ...Object.keys(marks).filter((mark) => marks[mark])].join(" "),
        transform: `translate(${spot})`,
        "data-id": card.id,
        "data-name": card.name,
      },
      shape("title", {}, [card.name, ...card.conditions].join(", ")),
      shape(
        "g",
        { transform: `scale(${radius / RADIUS})` },
        up || inArea || card.id === fight.target ? shape("circle", { class: "halo", r: RADIUS + 4.5 }) : "",
        shape("path", { class: "shape", d: SHAPES[side] }),
        shape("text", { class: "initials", y: 3.7 }, initials.get(card.id) ?? ""),
      ),
      card.aboard ? "" : nameplate(card.name, spot, radius, taken),
    );
  });
}

/** Beside the token, where there is room, and left out where there is none. */
function nameplate(whole, [x, y], radius, taken) {
  const letters = [...whole];
  const name = letters.length > LONGEST_NAMEPLATE ? `${letters.slice(0, LONGEST_NAMEPLATE - 1).join("")}…` : whole;
  const aside = radius * 1.6 + halfWidth(name);
  const places = [
    [aside, 0],
    [-aside, 0],
    [0, radius * 1.5 + 7],
    [0, -radius * 1.5 - 7],
  ];
  const place = places.find(([across, down]) => claim(taken, name, [x + across, y + down]));
  return place ? shape("text", { x: place[0], y: place[1] + 4 }, name) : "";
}

/** Takes the space for some words, if nothing else has it. */
function claim(taken, words, [x, y]) {
  const box = [x - halfWidth(words), y - 7, x + halfWidth(words), y + 7];
  const clash = taken.some(
    (other) => box[0] < other[2] && box[2] > other[0] && box[1] < other[3] && box[3] > other[1],
  );
  return !clash && taken.push(box);
}
