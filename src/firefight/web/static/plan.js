// The dialog that finds a plan. Each page that forecasts says how to ask for one.
import { $, element, on, redraw } from "./dom.js";

/**
 * `find(wanted, hint, button)` gives the plan for `{ side, goal }`, and may say with `hint` why it is slow.
 * `adopt(command)` says whether that was done. Without it, there is no fight to adopt a plan in.
 */
export function offerPlans(find, adopt) {
  const [dialog, planned] = [$("#planning"), $("#planned")];
  let opener, latest;

  async function search(wanted) {
    const mine = (latest = Symbol());
    const form = $("form", planned);
    const hint = (words) =>
      mine === latest && planned.replaceChildren(...(form ? [form] : []), element("p", { className: "hint" }, words));
    hint("Trying plans. It takes a few seconds…");
    try {
      const html = await find(wanted, hint, opener);
      if (mine !== latest) return;
      const focused = document.activeElement.name;
      planned.replaceChildren();
      redraw(planned, html);
      if (!adopt) $("[data-adopt]", planned)?.parentElement.remove();
      $("form", planned).elements[focused]?.focus();
    } catch (problem) {
      hint(problem.message);
    }
  }

  on("click", "[data-plan]", (button) => {
    opener = button;
    planned.replaceChildren();
    dialog.showModal();
    dialog.focus();
    search({});
  });
  on("change", "#planned form", (form) => search(Object.fromEntries(new FormData(form))));
  on("click", "#planning [data-close]", () => dialog.close());
  on("click", "[data-adopt]", async ({ dataset }) => {
    dialog.close();
    for (const command of JSON.parse(dataset.adopt)) if (!(await adopt(command))) return;
  });
}
