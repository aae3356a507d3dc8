// Which stages are for which group of pupils. A player of no group that this campaign knows gets them all.

import { campaign } from "../campaign.js";

const keyOf = (group) => String(group).normalize("NFKC").toLowerCase();
const find = (group, among) => among.find((other) => keyOf(other) === keyOf(group));

export const GROUPS = [...new Set(Object.values(campaign.groups).flat())].filter(
  (group, _, all) => find(group, all) === group,
);

export const knownGroup = (group) => find(group ?? "", GROUPS) ?? "";

export function isFor(group, stage) {
  const own = campaign.groups[stage.index];
  return !own || !knownGroup(group) || Boolean(find(group, own));
}
