// Groups of pupils, which say whom a stage is for.

import { h } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { labelled } from "./fields.js";

export const isSameGroup = (one, other) => one.trim().toLowerCase() === other.trim().toLowerCase();

export const distinctGroups = (groups) =>
  groups.filter((group, at) => group && groups.findIndex((other) => isSameGroup(group, other)) === at);

export const groupsOf = (entries) => distinctGroups(entries.flatMap(({ groups }) => groups));

export const groupChips = ({ groups }) => groups.map((group) => h("bdi.chip.group", {}, group));

// `changed` returns the groups that are typed, or null if the field is as it was.
export function groupsField(campaign, groups) {
  const [known, value] = [groupsOf(campaign.state.entries), groups.join(", ")];
  const input = h("input", { value, dir: "auto", list: "stage-groups", placeholder: t("Everyone") });
  const suggestions = h(
    "datalist",
    { id: "stage-groups" },
    known.map((value) => h("option", { value })),
  );
  const spelt = (typed) => known.find((group) => isSameGroup(group, typed)) ?? typed.trim();
  return {
    nodes: [labelled(t("Groups of pupils"), input), suggestions],
    changed: () => (input.value === value ? null : distinctGroups(input.value.split(/[,;،，、]/).map(spelt))),
  };
}
