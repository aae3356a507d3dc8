// The choice of the studio's own language.

import { post } from "../api.js";
import { language, LANGUAGE_NAMES } from "../language.js";
import { h } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { icon } from "./buttons.js";
import { flushTyping } from "./fields.js";

export function languageChooser(campaign) {
  async function choose({ target }) {
    flushTyping();
    await campaign?.allSaved();
    await post("language", { language: target.value });
    location.reload();
  }

  const option = ([tag, name]) => h("option", { value: tag, lang: tag }, name);
  const label = t("Language of the studio");
  const attributes = { "aria-label": label, title: label, value: language, onchange: choose };
  const select = h("select.plain-input", attributes, Object.entries(LANGUAGE_NAMES).map(option));
  return h("label.language-chooser", {}, icon("globe"), select);
}
