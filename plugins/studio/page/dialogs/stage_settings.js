// A stage's other keys, among them any that a plugin adds.

import { fill, h } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { worthShowing } from "../widgets/problems.js";
import { schemaForm } from "../widgets/schema_form.js";
import { setName } from "../widgets/sets.js";

const SET_ELSEWHERE = ["title", "chapter", "box", "size", "solution", "rules"];
// No form suits this, so it is left to the file.
const IN_THE_FILE = ["meta"];
const SAID_BY_THE_VERDICT = ["clash", "no-solution", "several-solutions", "box-turned", "breaks-rule"];

// Returns the schemas of the keys that a form can set, in the studio's own words where it has them.
export function stageKeys({ schemas, themes }) {
  const all = Object.entries(schemas.stage.$defs.keys.properties);
  const leftOut = [...SET_ELSEWHERE, ...IN_THE_FILE];
  const keys = Object.fromEntries(all.filter(([key, schema]) => !leftOut.includes(key) && !schema["x-source"]));
  const names = { ...Object.fromEntries(themes.map((name) => [name, setName(name)])), numbers: setName("") };
  const { unique, difficulty, theme, id, groups, ...others } = keys;
  return {
    unique: {
      ...unique,
      title: t("Must have exactly one solution"),
      description: t("If not, a child wins with any of them."),
    },
    theme: { enum: Object.keys(names), names, title: t("Pictures"), unset: t("The same as the campaign") },
    difficulty: {
      ...difficulty,
      title: t("Level that it is meant to be"),
      description: t("You are told if it turns out otherwise."),
    },
    groups: {
      ...groups,
      type: "array",
      title: t("Groups of pupils"),
      description: t("Only these get the stage, on worksheets and on tablets. Without any, everyone does."),
    },
    ...others,
    id: {
      ...id,
      title: t("Number for players' progress"),
      description: t("With one, players keep the stage as solved when you change its puzzle."),
    },
  };
}

export function stageSettings(campaign, entryNow) {
  const place = h("div");
  let form;
  let shown = [];

  function save(change, label) {
    const options = {
      label: t("changing “{label}”", { label }),
      field: `${entryNow().file} ${change.path}`,
      inPlace: true,
    };
    return campaign.editEntry("set_stage_key", entryNow(), change, options);
  }

  const problems = () =>
    worthShowing(entryNow().problems).filter(
      ({ code, keys }) =>
        !SAID_BY_THE_VERDICT.includes(code) && !(entryNow().unfinished?.showsItsFault && keys[0] === "rules"),
    );

  function update() {
    const entry = entryNow();
    if (entry && form) {
      form.update({ ...entry.keys, unique: entry.unique }, problems());
      node.open ||= problems().some(({ keys }) => shown.includes(keys[0]));
    }
  }

  campaign.get("forms").then((forms) => {
    const keys = stageKeys(forms);
    shown = Object.keys(keys);
    form = schemaForm(campaign, keys, [], save);
    fill(place, form.node);
    campaign.dispatchEvent(new Event("change"));
  });
  const node = h("details.card", {}, h("summary", {}, t("More about this stage")), place);
  return { node, update, otherProblems: () => problems().filter(({ keys }) => !shown.includes(keys[0])) };
}
