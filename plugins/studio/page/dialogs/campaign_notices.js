// What is wrong with a campaign as a whole, each with the way to where it can be mended.

import { isolated } from "../language.js";
import { h } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { button, linkButton } from "../widgets/buttons.js";
import { problemNotice, worthShowing } from "../widgets/problems.js";
import { showAsText } from "./text_view.js";

export function campaignNotices(campaign) {
  const { problems, campaignFile } = campaign.state;
  return worthShowing(problems)
    .filter(({ code }) => code !== "no-stages")
    .map((problem) => {
      const { file, line } = problem;
      const asText = /\.ya?ml$/i.test(file) && button(t("Show the file"), () => showAsText(campaign, file, [problem]));
      const screen = file.startsWith("themes/")
        ? "pictures"
        : file === campaignFile && problem.keys.length > 0 && "settings";
      const place =
        file &&
        screen !== "pictures" &&
        h("small", {}, line ? t("{file}, line {line}", { file: isolated(file), line }) : isolated(file));
      return problemNotice(
        problem,
        place,
        screen && linkButton(t("Go there"), { href: campaign.link(screen) }),
        asText,
      );
    });
}
