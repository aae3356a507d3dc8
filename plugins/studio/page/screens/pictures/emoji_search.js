// Finding any emoji by name. The dialog stays open, since one is seldom enough, until there is no more `room`.

import { address, get, newestOnly } from "../../api.js";
import { isolated } from "../../language.js";
import { fill, h } from "../../parts/dom.js";
import { t } from "../../parts/words.js";
import { openDialog } from "../../widgets/dialog.js";
import { labelled } from "../../widgets/fields.js";

const IDEAS = "🐶🐱🦊🐻🐼🐸🐙🦋🐢🦄🍎🍓🍕🍦🌻🌈⭐🚗🚀⚽🎈🎁🏠👑";

export function askForEmoji(add, room) {
  const found = h("div.emoji-list");
  const said = h("p.faint", { role: "status" });
  const search = newestOnly((q) => get("emoji", { q }));
  const input = h("input", {
    type: "search",
    dir: "auto",
    autofocus: true,
    placeholder: t("For example, owl"),
    oninput: show,
  });

  async function take({ char, name }, tile) {
    tile.setAttribute("aria-pressed", true);
    try {
      await add([char]);
    } catch (refusal) {
      tile.setAttribute("aria-pressed", false);
      dialog.complain(refusal.problems);
      return;
    }
    said.textContent = t("Added: {name}", { name: isolated(name) });
    room -= 1;
    if (room <= 0) {
      dialog.close();
    }
  }

  function tileOf(emoji) {
    const picture = h("img", { src: address("emoji/picture", { char: emoji.char }), alt: "", loading: "lazy" });
    const tile = h("button.tile", { type: "button", "aria-pressed": false }, picture, h("small", {}, emoji.name));
    tile.addEventListener("click", () => tile.ariaPressed === "false" && take(emoji, tile));
    return tile;
  }

  async function show() {
    const all = await search(input.value.trim() || IDEAS);
    fill(found, all.map(tileOf));
    said.textContent =
      all.length > 0
        ? t("Click a picture to add it.")
        : t("Nothing has that name. Try another word, or an English one.");
  }

  const dialog = openDialog(t("Find an emoji"), [labelled(t("Search"), input), said, found], { size: "large" });
  show();
}
