// Not a module, so that it hears of any script or style that fails to arrive after it.
addEventListener(
  "error",
  ({ target }) => target.matches?.("script, link[rel=stylesheet]") && document.documentElement.classList.add("unloaded"),
  { capture: true },
);
