// The campaign's keys and each plugin's options, in forms made from their schemas.

import { newestOnly } from "../../api.js";
import { stageKeys } from "../../dialogs/stage_settings.js";
import { showAsText } from "../../dialogs/text_view.js";
import { isolated } from "../../language.js";
import { fill, h } from "../../parts/dom.js";
import { t } from "../../parts/words.js";
import { button } from "../../widgets/buttons.js";
import { problemNotice, problemsAt } from "../../widgets/problems.js";
import { schemaForm } from "../../widgets/schema_form.js";
import { campaignLanguages } from "./languages.js";
import { pluginWords } from "./plugin_words.js";

const SET_ELSEWHERE = ["theme", "stages", "plugins", "defaults", "id", "language", "languages"];
// Without these there are no stages, so there is no switch to turn them off by mistake.
const ALWAYS_ON = ["written", "validate", "solve", "generate", "convert", "resources", "languages", "rules"];

function campaignKeys({ properties }) {
  const {
    title,
    description,
    author,
    license,
    seed,
    progress_id: progress,
    theme_paths: paths,
    ...others
  } = properties;
  const rest = Object.entries(others).filter(([key]) => !SET_ELSEWHERE.includes(key));
  return [
    {
      title: { ...title, title: t("Title"), description: "", isRequired: true },
      description: {
        ...description,
        title: t("Description"),
        description: t("A few words on who it is for."),
        isLong: true,
      },
      author: { ...author, title: t("Author"), description: "" },
      license: { ...license, title: t("Licence"), description: t("What others may do with it, such as CC-BY-4.0.") },
    },
    {
      // Translators: the number from which random puzzles are made.
      seed: { ...seed, title: t("Seed"), description: t("Another number makes all the made puzzles anew.") },
      progress_id: {
        ...progress,
        title: t("Name for players' progress"),
        description: t("With another, every child starts again."),
      },
      theme_paths: {
        ...paths,
        title: t("More folders of pictures"),
        description: t("Folders inside the campaign's own, which hold sets."),
      },
      ...Object.fromEntries(rest),
    },
  ];
}

// Only making the book shows whether its font can be used.
async function fontProblems(campaign) {
  const { problems } = await campaign.get("outputs").catch((refusal) => refusal);
  const place = { file: campaign.state.campaignFile, keys: ["plugins", "book", "font"] };
  return problems.filter(({ code }) => code === "bad-font").map((problem) => ({ ...problem, ...place }));
}

export function settingsScreen(campaign) {
  const notices = h("div.notices");
  const cards = h("div.settings");
  const askForms = newestOnly(async () => {
    const answer = await campaign.get("forms");
    return [answer, answer.keys?.plugins?.book?.font ? await fontProblems(campaign) : []];
  });
  const languages = campaignLanguages(campaign);
  let [forms, layout] = [[], ""];

  function save(change, label) {
    const options = {
      label: t("changing “{label}”", { label }),
      files: [campaign.state.campaignFile],
      field: `${change.path} ${change.language}`,
      inPlace: true,
    };
    return campaign.edit("set_campaign_key", change, options);
  }

  function form(properties, path) {
    forms.push(schemaForm(campaign, properties, path, save));
    return forms.at(-1).node;
  }

  function pluginCard([name, schema]) {
    const [title, help, options] = pluginWords(name, schema.properties);
    const input = h("input", { type: "checkbox", role: "switch", id: `plugin-${name}`, checked: !schema["x-off"] });
    input.addEventListener("change", () => save({ path: ["plugins", name], value: input.checked ? {} : false }, title));
    const canSwitch = !/\.py$/i.test(name);
    const head = h(
      "div.field.switch",
      {},
      h("h2", {}, canSwitch ? h("label", { for: input.id }, title) : title),
      canSwitch && input,
      h("small", {}, help),
    );
    return h("section.card", {}, head, form(options, ["plugins", name]));
  }

  function build(answer) {
    const focused = document.activeElement.id;
    const [about, advanced] = campaignKeys(answer.schemas.campaign);
    const plugins = Object.entries(answer.schemas.campaign.properties.plugins.properties)
      .filter(([name, schema]) => !ALWAYS_ON.includes(name) || schema["x-off"])
      .sort(([one], [other]) => one.localeCompare(other));
    const { id, theme, difficulty, ...defaults } = stageKeys(answer);
    const asText = button(t("Show the file"), () => showAsText(campaign, campaign.state.campaignFile, []));
    forms = [];
    fill(
      cards,
      h(
        "div.stack",
        {},
        h("section.card", {}, h("h2", {}, t("About the campaign")), form(about, [])),
        languages.node,
        h("details.card", {}, h("summary", {}, t("For every stage")), form(defaults, ["defaults"])),
        h(
          "details.card",
          {},
          h("summary", {}, t("Advanced")),
          form(advanced, []),
          h("p.faint", {}, t("The files are in {folder}.", { folder: isolated(campaign.state.folder) })),
          asText,
        ),
      ),
      h("div.stack", {}, plugins.map(pluginCard)),
    );
    document.getElementById(focused)?.focus();
  }

  async function update() {
    const [answer, ofPackers] = await askForms();
    const { problems, campaignFile } = campaign.state;
    const own = [...problems, ...ofPackers].filter(
      ({ file, code }) =>
        file === campaignFile && !["no-stages", "game-theme", "game-rules", "unoffered-language"].includes(code),
    );
    if (layout !== JSON.stringify(answer.schemas)) {
      layout = JSON.stringify(answer.schemas);
      build(answer);
    }
    languages.update();
    cards.hidden = answer.keys === null;
    forms.forEach((each) => each.update(answer.keys, own));
    const homeless = own.filter(
      (problem) => !forms.some((each) => each.paths.some((path) => problemsAt([problem], path).length)),
    );
    const asText = (problem) => button(t("Show the file"), () => showAsText(campaign, campaignFile, [problem]));
    fill(
      notices,
      homeless.map((problem) => problemNotice(problem, asText(problem))),
    );
    cards.querySelectorAll("details:has([aria-invalid=true])").forEach((details) => (details.open = true));
  }

  return { node: h("div.screen", {}, h("div.screen-head", {}, h("h1", {}, t("Settings"))), notices, cards), update };
}
