// A file that no form can change safely is shown as text, with the reason.

import { h } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { openDialog } from "../widgets/dialog.js";
import { labelled } from "../widgets/fields.js";
import { problemNotice } from "../widgets/problems.js";

export async function showAsText(campaign, file, problems, reason) {
  const { text, version } = await campaign.get("text", { file });
  const area = h("textarea.code", { dir: "ltr", spellcheck: "false", wrap: "off", value: text });
  const line = problems.find((problem) => problem.file === file)?.line;
  const notices = [
    reason && problemNotice({ severity: "note", message: reason }),
    problems.map((problem) => problemNotice(problem)),
  ];
  openDialog(file, [notices, labelled(t("The file as it is written"), area)], {
    size: "large",
    confirm: t("Save"),
    action: () =>
      campaign.edit("set_text", { file, text: area.value }, { label: t("editing a file"), seen: { [file]: version } }),
  });
  if (line) {
    const lines = text.split("\n");
    const start = lines.slice(0, line - 1).join("\n").length + (line > 1);
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }
}
