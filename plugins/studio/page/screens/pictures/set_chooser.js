// Choosing a set of pictures: one of the campaign's own, a ready one, or the digits.

import { fill, h } from "../../parts/dom.js";
import { t } from "../../parts/words.js";
import { icon } from "../../widgets/buttons.js";
import { setFace, setName } from "../../widgets/sets.js";

export function setChooser(campaign) {
  const sets = h("div.set-list");
  let listed;

  function update(folder, ready) {
    const choice = (name, face, action) =>
      h("button.tile", { type: "button", "data-set": name, onclick: action }, face, setName(name));
    const use = (edit, values) => () => campaign.edit(edit, values, { label: t("choosing pictures") });
    const own = folder.themes.filter((name) => !ready.includes(name));
    if (listed !== String(folder.themes)) {
      const focused = sets.contains(document.activeElement) && document.activeElement.dataset.set;
      listed = String(folder.themes);
      fill(
        sets,
        own.map((theme) => choice(theme, h("span.set-face.own", {}, icon("pictures")), use("use_theme", { theme }))),
        ready.map((name) =>
          choice(
            name,
            setFace(name),
            folder.themes.includes(name) ? use("use_theme", { theme: name }) : use("use_set", { name }),
          ),
        ),
        choice("", setFace(""), use("use_theme", { theme: "" })),
      );
      [...sets.children].find((each) => each.dataset.set === focused)?.focus();
    }
    const current = folder.name === "numbers" && !folder.themes.includes("numbers") ? "" : folder.name;
    [...sets.children].forEach((each) => each.setAttribute("aria-pressed", each.dataset.set === current));
  }

  return { node: sets, update };
}
