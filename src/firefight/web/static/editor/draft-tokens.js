// The combatants of an encounter that is being built. They have no state yet, only a side and a place.
import { halfWidth, shortened } from "../map/labels.js";
import { clamp, classes, LARGEST_TOKEN, shape, SIDE_SHAPES } from "../map/shapes.js";

const TOKEN_RADIUS = 12; // pixels, as the shapes are drawn

export const radiusOf = (camera, token) => clamp(TOKEN_RADIUS, token.half_width * camera.scale, LARGEST_TOKEN);

const portraits = new Map(); // kept from frame to frame, or each would be fetched again

function face({ id, portrait, initials, style }, addressOf) {
  if (!portrait) return shape("text", { y: 3.7 }, initials);
  const key = `${id} ${portrait}`;
  const box = { x: -13, y: -13, width: 26, height: 26 };
  if (!portraits.has(key)) portraits.set(key, shape("image", { href: addressOf(portrait), ...box }));
  return shape("g", { "clip-path": `url(#outline-${style})` }, portraits.get(key));
}

export function drawTokens(camera, labels, tokens, addressOf) {
  const spots = tokens.map(({ at }) => camera.toScreen(at));
  const radii = tokens.map((token) => radiusOf(camera, token));
  spots.forEach((spot, at) => labels.reserve(spot, radii[at]));
  const pieces = tokens.map((token, at) =>
    shape(
      "g",
      {
        class: `entrant-token side-${token.style} ${classes({ secret: token.hidden })}`,
        transform: `translate(${spots[at]}) scale(${radii[at] / TOKEN_RADIUS})`,
        "data-name": token.name,
      },
      shape("path", { d: SIDE_SHAPES[token.style] }),
      face(token, addressOf),
      shape("path", { class: "frame", d: SIDE_SHAPES[token.style] }),
    ),
  );
  const names = tokens.flatMap(({ name }, at) => {
    const [[x, y], words, clear] = [spots[at], shortened(name), radii[at] + 9];
    const aside = clear + halfWidth(words) - 4;
    return labels.text(words, [[x, y + clear], [x + aside, y], [x - aside, y], [x, y - clear]]);
  });
  const outlines = SIDE_SHAPES.map((d, style) => shape("clipPath", { id: `outline-${style}` }, shape("path", { d })));
  return [...outlines, ...pieces, ...names];
}
