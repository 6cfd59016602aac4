// Supplies what is easy to supply, and says so if a browser lacks more. Its syntax is old, so that any can run it.
(function () {
  // The newest that the pages use. They came with Safari 16.4, Chrome 117 and Firefox 121.
  var STYLES = [
    "selector(:has(a))",
    "(grid-template-columns: subgrid)",
    "(color: color-mix(in srgb, red, red))",
    "(height: 1lh)",
  ];
  var isRecent = window.CSS && CSS.supports(STYLES.join(" and ")) && [].toSorted;
  if (!isRecent)
    document.addEventListener("DOMContentLoaded", function () {
      var notice = document.getElementById("too-old");
      if (!notice) return;
      notice.hidden = false;
      notice.querySelector("button").onclick = function () {
        notice.hidden = true;
      };
    });

  // Safari before 17.4 lacks it, and some iPhones can go no further than 16.
  if (window.Map && !Map.groupBy)
    Map.groupBy = function (things, keyOf) {
      var groups = new Map();
      Array.from(things).forEach(function (thing, at) {
        var key = keyOf(thing, at);
        if (!groups.has(key)) groups.set(key, []);
        groups.get(key).push(thing);
      });
      return groups;
    };

  // With cookies blocked, even a look at the storage throws. What is kept then lasts as long as the page.
  ["localStorage", "sessionStorage"].forEach(function (name) {
    try {
      window[name].getItem("");
    } catch (blocked) {
      var kept = Object.create(null);
      var storage = {
        getItem: function (key) { return key in kept ? kept[key] : null; },
        setItem: function (key, value) { kept[key] = String(value); },
        removeItem: function (key) { delete kept[key]; },
      };
      Object.defineProperty(window, name, { value: storage });
    }
  });
})();
