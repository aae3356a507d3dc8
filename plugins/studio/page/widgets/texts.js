// An author's texts. Each is plain, which counts as the campaign's own language, or goes from languages to texts.

import { languageName } from "../language.js";
import { fill, h } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { flushTyping, savingInput } from "./fields.js";

const textsOf = ({ state }, written) =>
  written && typeof written === "object" ? written : { [state.languages[0]]: written ?? "" };

export const textOf = (campaign, written) => String(textsOf(campaign, written)[campaign.textLanguage] ?? "").trim();

// What a child sees, in the language that is being edited.
export function shownText(campaign, written) {
  const texts = textsOf(campaign, written);
  const related = (tag) => texts[tag] || Object.entries(texts).find(([other]) => base(other) === base(tag))?.[1];
  const shown = related(campaign.textLanguage) || related(campaign.state.languages[0]) || Object.values(texts)[0];
  return String(shown ?? "").trim();
}

const base = (tag) => tag.split("-")[0];

// Like `savingInput`, with the language as `save`'s second argument. A text that is needed must stay in one language.
export function textInput(campaign, input, save, isNeeded = false) {
  const { placeholder } = input;
  const language = campaign.textLanguage;
  const show = savingInput(input, (text) => save(text || null, language));
  return (written) => {
    const text = textOf(campaign, written);
    input.placeholder = (!text && shownText(campaign, written)) || placeholder;
    if (isNeeded) {
      input.pattern = ".*\\S.*";
      input.required = !Object.entries(textsOf(campaign, written)).some(([tag, other]) => other && tag !== language);
    }
    show(text);
  };
}

// Chooses the language in which every screen shows and edits texts.
export function textLanguageBar(campaign) {
  const node = h("div.text-languages", { hidden: true });
  let drawn;

  function choose({ target }) {
    flushTyping();
    campaign.textLanguage = target.value;
  }

  function update(isWanted) {
    const { languages } = campaign.state;
    node.hidden = !isWanted || languages.length < 2;
    if (!node.hidden && drawn !== String(languages)) {
      drawn = String(languages);
      const options = languages.map((tag) => h("option", { value: tag }, languageName(tag)));
      fill(
        node,
        h("label.label", { for: "text-language" }, t("Language of the texts that you edit")),
        h("select", { id: "text-language", value: campaign.textLanguage, onchange: choose }, options),
        h("small", {}, t("Where you leave one empty, the grey text is used.")),
      );
    }
  }

  return { node, update };
}

export function renamer(campaign, input, entryNow) {
  return textInput(campaign, input, (value, language) => {
    const entry = entryNow();
    const options = {
      label: t("renaming a stage"),
      field: `title ${entry.file} ${entry.index} ${language}`,
      inPlace: true,
    };
    return campaign.editEntry("set_stage_key", entry, { path: ["title"], value, language }, options);
  });
}
