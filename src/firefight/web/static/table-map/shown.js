// What the map shows: this page's own view of the fight, or the players' if the GM has asked for that.
import { $, ask, oneAtATime } from "../dom.js";
import { api, fight, page } from "../fight.js";

/** `view` has the cards and the blasts, and `map` the terrain. It announces "change". */
export const shown = Object.assign(new EventTarget(), {
  view: { cards: [], blasts: [], tasks: [], awaited: [] }, // until there is a map to stand them on
  map: null,
  asPlayers: false,
});

const query = (more) => new URLSearchParams({ ...more, ...(shown.asPlayers && { as: "players" }) });
export const pictureAddress = () => `${api}/map/picture?${query({ version: shown.map?.picture?.version })}`;
export const portraitAddress = ({ id, portrait }) => `${api}/map/portrait/${id}?${query({ version: portrait })}`;

let loaded = null; // the version of the map, and for whom
let sent = null;

/** A player's map comes with the news, which saves asking for it. */
export const keepMap = (map) => (sent = map);

export const loadShown = oneAtATime(async () => {
  const asPlayers = Boolean($("#as-players")?.checked);
  const view = asPlayers ? await ask(`${page}/players-view`) : fight;
  const wanted = `${view.map} ${asPlayers}`;
  const known = wanted === loaded ? shown.map : sent?.version === view.map ? sent : null;
  const map = known ?? (await ask(`${api}/map${asPlayers ? "?as=players" : ""}`));
  loaded = wanted;
  Object.assign(shown, { view, map, asPlayers });
  shown.dispatchEvent(new Event("change"));
});
