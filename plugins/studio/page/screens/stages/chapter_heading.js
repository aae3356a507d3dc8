// A chapter's heading in the list of stages. It stands before the entry that starts the chapter.

import { h } from "../../parts/dom.js";
import { t } from "../../parts/words.js";
import { button, icon, iconButton } from "../../widgets/buttons.js";
import { flushTyping } from "../../widgets/fields.js";
import { textInput } from "../../widgets/texts.js";
import { toastWithUndo } from "../../widgets/toast.js";

export function chapterHeading(campaign, entryNow, reveal) {
  const edit = (values, options) =>
    campaign.editEntry("set_stage_key", entryNow(), { path: ["chapter"], ...values }, { inPlace: true, ...options });

  function rename(value, language) {
    const { file, index } = entryNow();
    return edit({ value, language }, { label: t("renaming a chapter"), field: `chapter ${file} ${index} ${language}` });
  }

  async function duplicate() {
    flushTyping();
    await campaign.allSaved();
    reveal(await campaign.editEntry("duplicate_chapter", entryNow(), {}, { label: t("duplicating a chapter") }));
  }

  async function remove() {
    await edit({ value: null }, { label: t("removing a chapter") });
    toastWithUndo(campaign, t("Removed the chapter's heading. Its stages are still there."));
  }

  const input = h("input.plain-input.big", { dir: "auto", "aria-label": t("Name of the chapter") });
  const row = h(
    "div",
    {},
    icon("flag"),
    input,
    button(t("Duplicate the chapter"), duplicate, { kind: "quiet", picture: "copy" }),
    iconButton("close", t("Remove the chapter's heading"), remove),
  );
  return { node: h("li.chapter", {}, row), input, show: textInput(campaign, input, rename, true) };
}
