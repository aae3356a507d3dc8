// The author's campaigns on the first screen, and those that were removed from it.

import { post } from "../api.js";
import { isolated } from "../language.js";
import { fill, h } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { button, icon, iconButton } from "./buttons.js";
import { setFace } from "./sets.js";

const named = ({ title, folder, isShared }) =>
  h(
    "span",
    {},
    h("b", {}, h("bdi", {}, title)),
    h("small", {}, isolated(folder.split(/[\\/]/).slice(-2).join(" › "))),
    isShared && h("span.sharing", {}, icon("tablet"), t("Tablets on")),
  );

export function campaignList(library, sets) {
  const node = h("section.card.campaign-list", { tabindex: -1 });

  async function setRemoved({ id }, isRemoved) {
    draw(await post("library/removed", { id, isRemoved }), true);
    node.focus();
    // The next campaign has slid under the pointer, and a double click must not take that too.
    node.classList.add("settling");
    setTimeout(() => node.classList.remove("settling"), 400);
  }

  function row(campaign) {
    const { id, title, folder, theme } = campaign;
    const face = theme && !sets.includes(theme) ? h("span.set-face.own", {}, icon("pictures")) : setFace(theme);
    return h(
      "li",
      {},
      h("a.campaign-link", { href: `#/${id}/stages`, title: folder }, face, named(campaign)),
      iconButton("bin", t("Remove “{title}”", { title: isolated(title) }), () => setRemoved(campaign, true)),
    );
  }

  function removedRow(campaign) {
    const putBack = button(t("Put back"), () => setRemoved(campaign, false), { kind: "quiet" });
    return h("li", { title: campaign.folder }, named(campaign), putBack);
  }

  function draw({ campaigns, removed, home }, open) {
    fill(
      node,
      h("h2", {}, t("Your campaigns")),
      campaigns.length > 0
        ? h("ul", {}, campaigns.map(row))
        : h("p.faint", {}, t("None yet. They will be kept in {home}.", { home: isolated(home) })),
      removed.length > 0 &&
        h(
          "details",
          { open },
          h("summary", {}, t("Removed campaigns")),
          h("p.faint", {}, t("Their folders are still on this computer, with all that was in them.")),
          h("ul", {}, removed.map(removedRow)),
        ),
    );
  }

  draw(library, false);
  return node;
}
