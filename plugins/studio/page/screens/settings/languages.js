// Choosing a campaign's languages by name.

import { OUR_LANGUAGES, languageName } from "../../language.js";
import { fill, h } from "../../parts/dom.js";
import { t } from "../../parts/words.js";
import { flushTyping, labelled } from "../../widgets/fields.js";

export function campaignLanguages(campaign) {
  const main = h("select", { id: "main-language", onchange: chooseMain });
  const others = h("div.ticks", { onchange: () => save(main.value, ticked()) });
  const ticked = () => [...others.querySelectorAll(":checked")].map((box) => box.value);
  let offered = [];

  function save(first, rest) {
    flushTyping();
    const options = { label: t("changing “{label}”", { label: t("Languages") }), inPlace: true };
    const files = [campaign.state.campaignFile];
    const languages = [...new Set([first, ...rest])];
    return campaign.edit("set_languages", { languages }, { ...options, files }).finally(update);
  }

  // If another of the campaign's languages is chosen, the two trade places.
  function chooseMain() {
    const { languages } = campaign.state;
    return save(main.value, languages.includes(main.value) ? languages : languages.slice(1));
  }

  function update() {
    const [first, ...rest] = campaign.state.languages;
    const all = [...new Set([...OUR_LANGUAGES, ...offered, first, ...rest])];
    if (all.length !== offered.length) {
      offered = all;
      const tick = (tag) => h("label", {}, h("input", { type: "checkbox", value: tag }), languageName(tag));
      fill(
        main,
        all.map((tag) => h("option", { value: tag }, languageName(tag))),
      );
      fill(others, all.map(tick));
    }
    if (!campaign.isSaving) {
      main.value = first;
      for (const box of others.querySelectorAll("input")) {
        box.checked = rest.includes(box.value);
        box.parentNode.hidden = box.value === first;
      }
    }
  }

  const node = h(
    "section.card.form",
    {},
    h("h2", {}, t("Languages")),
    labelled(t("Language of the game and the book"), main),
    h("fieldset", {}, h("legend", {}, t("More languages that a child can choose")), others),
  );
  return { node, update };
}
