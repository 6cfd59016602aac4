// Not a module, so that it hears of any script or style that fails to arrive after it.
addEventListener(
  "error",
  ({ target }) => target.matches?.("script, link[rel=stylesheet]") && document.documentElement.classList.add("unloaded"),
  { capture: true },
);

// The page is shown once its modules have run, so that no button is seen before it works.
document.documentElement.classList.add("loading");
addEventListener("DOMContentLoaded", () => document.documentElement.classList.remove("loading"));
