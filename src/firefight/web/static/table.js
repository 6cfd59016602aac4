// The table's page: draws what the server sends, and turns clicks into commands.
import "./advice.js";
import "./command-box.js";
import "./dialogs.js";
import "./keys.js";
import "./post.js";
import { $, $$, ask, on, oneAtATime, redraw, tell, tellWarnings } from "./dom.js";
import { aim, fight, home, mayAct, page } from "./fight.js";
import { listen } from "./live.js";
import { showPings } from "./map.js";
import { offerPlans } from "./plan.js";
import { showRealDice } from "./real-dice.js";
import { send } from "./send.js";
import { withNotices } from "./slow-forecast.js";
import { keepMap } from "./table-map/shown.js";

const { body } = document;
const story = $("#story .scroll");
let forecastVersion = null;
let cardShown = null;
let lastPicked = "";
let atTheEnd = true;
let news = null; // the lines last told, the version that they led to, and whether the stream has brought that

// The log follows the fight, unless the reader has scrolled back.
const keepToTheEnd = () => atTheEnd && (story.scrollTop = story.scrollHeight);
story.addEventListener("scroll", () => {
  atTheEnd = story.scrollHeight - story.scrollTop - story.clientHeight < 60;
});
new ResizeObserver(keepToTheEnd).observe(story);

function showView({ regions, ...view }) {
  const newTurn = view.up !== fight.up;
  const keepAim = !newTurn || fight.version === null; // the order can be clicked before the first view
  Object.assign(fight, view);
  if (fight.card(fight.own)) $(".own").textContent = fight.card(fight.own).name;
  for (const [name, html] of Object.entries(regions)) redraw($(`#${name}`), html);
  body.classList.toggle("acting", fight.acting());
  body.classList.toggle("over", view.over);
  keepToTheEnd();
  if (newTurn && $("#order").scrollHeight > $("#order").clientHeight)
    $("#order .up")?.scrollIntoView({ block: "nearest" });
  markForecast();
  dropOldNews();
  fight.announce("view");
  aim(keepAim ? { target: fight.card(fight.target)?.id, point: fight.point, movesOnly: fight.movesOnly } : {});
}

/** On a phone, what the last command did lies over the choices. Once others have played, it must make way. */
function dropOldNews() {
  if (news?.version === fight.version) news.isShown = true;
  else if (news?.isShown && (fight.acting() || fight.over)) {
    if ($("#toast").textContent === news.words) tell("");
    news = null;
  }
}

// Nor may it cover the weapons of someone who has gone on to pick a target.
fight.addEventListener("aim", () => {
  const picked = `${fight.target} ${fight.point}`;
  const isNew = picked !== lastPicked && (fight.target || fight.point);
  if (isNew && $("#toast").textContent === news?.words) tell("");
  lastPicked = picked;
});

function showWaiting({ real, html }) {
  redraw($("#waiting"), html.trim());
  showRealDice(real);
}

function showForecast({ html, version, falls }) {
  fight.announce("forecast", { version, falls });
  redraw($("#forecast"), html);
  forecastVersion = version;
  markForecast();
}

function markForecast() {
  $("#forecast")?.classList.toggle("stale", forecastVersion !== null && forecastVersion !== fight.version);
}

const loadActions = oneAtATime(async () => {
  const query = new URLSearchParams({ target: fight.target, at: fight.point?.join(",") ?? "", moves_only: fight.movesOnly });
  redraw($("#actions"), await ask(`${page}/actions?${query}`));
  if ($("#turn")) $("#turn .primary").textContent = $("#actions > div").dataset.next;
  body.classList.toggle("may-act", mayAct());
  fight.announce("actions");
});

fight.addEventListener("aim", async () => {
  for (const row of $$("#order [data-pick]")) row.ariaPressed = row.dataset.pick === fight.target;
  body.classList.toggle("aiming", Boolean(fight.target || fight.point));
  // For someone who is not acting, the panel is only a card, and most commands leave that alone.
  const subject =
    fight.gm || fight.acting() || mayAct() ? null : JSON.stringify([fight.card(fight.target), fight.card(fight.own)]);
  if (subject && subject === cardShown) return;
  cardShown = null;
  $("#actions").ariaBusy = "true";
  await loadActions();
  cardShown = subject;
  $("#actions").ariaBusy = "false";
});

fight.addEventListener("done", ({ detail: { saved, lines, version } }) => {
  Object.assign($("#answer"), { hidden: saved || !lines.length, textContent: saved ? "" : lines.join("\n") });
  story.scrollTop = story.scrollHeight;
  if (!lines.length) return;
  const wellInView = story.clientHeight > 100 || (story.clientHeight && lines.length < 2);
  if (wellInView && !$("dialog[open]")) return;
  news = { words: lines.slice(-6).join("\n"), version, isShown: version === fight.version };
  tell(news.words);
});

on("click", "[data-pick]", ({ dataset: { pick } }) => {
  aim({ target: pick === fight.target ? "" : pick });
  $("#actions").scrollTop = $("main").scrollTop = 0;
});

on("click", "[data-do], button[data-parts]", (button, event) => {
  const { dataset } = button;
  const repeats = "repeats" in dataset;
  // The answer to the first click of two can arrive before the second, which would then not be stale.
  if (event.detail === 2 && !repeats) return;
  const version = button.closest("[data-version]")?.dataset.version;
  send(dataset.parts ? JSON.parse(dataset.parts) : [dataset.do], version, { repeats });
});

on("click", ".tabs button", (chosen) => {
  body.dataset.tab = chosen.dataset.tab;
  for (const tab of $$(".tabs button")) tab.ariaPressed = tab === chosen;
  atTheEnd = true;
});

on("click", "#map-switch", () => localStorage.setItem("no map", body.classList.toggle("no-map")));
body.classList.toggle("no-map", localStorage.getItem("no map") === "true");
on("click", "#wide-switch", () => localStorage.setItem("wide map", showWide(!body.classList.contains("wide"))));
showWide(localStorage.getItem("wide map") === "true");

function showWide(wide) {
  $("#wide-switch").ariaPressed = wide;
  return body.classList.toggle("wide", wide);
}

if (fight.gm) {
  tellWarnings();
}

offerPlans(
  (json, hint) => withNotices(home, ask(`${page}/plan`, { json }), hint),
  (command) => send([command]),
);
listen({ map: keepMap, view: showView, forecast: showForecast, waiting: showWaiting, pings: showPings });
