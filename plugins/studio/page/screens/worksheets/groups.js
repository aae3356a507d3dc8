// Which stages are for which groups of pupils.

import { fill, h } from "../../parts/dom.js";
import { t } from "../../parts/words.js";
import { distinctGroups, groupsOf, isSameGroup } from "../../widgets/groups.js";
import { sizeName } from "../../widgets/shapes.js";
import { shownText } from "../../widgets/texts.js";
import { levelChips, stageNumbers, thumbnail } from "../../widgets/thumbnail.js";

const MOST_ENTRIES = 200;

function entryRow(campaign, entry, groups) {
  const [stage] = entry.stages;
  const number = stageNumbers(campaign.stages.indexOf(stage) + 1, entry.stages);
  const title = shownText(campaign, entry.keys.title) || t("Stage {number}", { number });

  function save() {
    const ticked = [...row.querySelectorAll(":checked")].map(({ value }) => value);
    const label = t("changing “{label}”", { label: t("Groups of pupils") });
    const change = { path: ["groups"], value: ticked.length > 0 ? ticked : null };
    campaign.editEntry("set_stage_key", entry, change, { label, inPlace: true });
  }

  const tick = (value) => {
    const checked = entry.groups.some((other) => isSameGroup(value, other));
    return h("label", {}, h("input", { type: "checkbox", value, checked, onchange: save }), h("bdi", {}, value));
  };
  const row = h(
    "div.stage-groups",
    { role: "group", "aria-label": title },
    thumbnail(campaign, stage),
    h(
      "div",
      {},
      h("p.facts", {}, h("bdi.label", {}, title), h("span", {}, sizeName(stage.shape)), levelChips(entry.stages)),
      h("div.ticks", {}, groups.map(tick)),
    ),
  );
  return row;
}

export function groupsCard(campaign) {
  const node = h("section.card.class-card");
  const seen = [];

  function show(entries, pupils) {
    // A stage's last tick must not take its group off the screen.
    seen.push(...groupsOf(entries).filter((group) => !seen.includes(group)));
    const groups = distinctGroups([...seen, ...pupils.map(({ group }) => group.trim())]).sort();
    const focused = [...node.querySelectorAll("input")].indexOf(document.activeElement);
    const help =
      groups.length > 0
        ? t("Tick the groups that get each stage. A stage with no tick is for everyone.")
        : t("Everyone gets every stage. To give some pupils other stages, write a group beside their names.");
    const shown = groups.length > 0 ? entries.slice(0, MOST_ENTRIES) : [];
    fill(
      node,
      h("h2", {}, t("Groups of pupils")),
      h("p.faint", {}, help),
      shown.map((entry) => [
        entry.startsChapter && h("h3", {}, h("bdi", {}, entry.chapters[0])),
        entryRow(campaign, entry, groups),
      ]),
    );
    node.querySelectorAll("input")[focused]?.focus();
  }

  return { node, show };
}
