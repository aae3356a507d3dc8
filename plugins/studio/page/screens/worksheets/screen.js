// Worksheets for a class: a sheet for each pupil, and the teacher's answers.

import { Refusal } from "../../api.js";
import { classListOf } from "../../class_list.js";
import { fill, h } from "../../parts/dom.js";
import { t } from "../../parts/words.js";
import { button, linkButton } from "../../widgets/buttons.js";
import { labelled } from "../../widgets/fields.js";
import { groupsOf } from "../../widgets/groups.js";
import { problemNotice, worthShowing } from "../../widgets/problems.js";
import { groupsCard } from "./groups.js";
import { pupilsCard } from "./pupils.js";

const MOST_NOTICES = 10;

const notices = (problems) =>
  h(
    "div.notices",
    {},
    worthShowing(problems)
      .slice(0, MOST_NOTICES)
      .map((problem) => problemNotice(problem)),
  );

export function worksheetsScreen(campaign) {
  const list = classListOf(campaign);
  const chapter = h("select", { onchange: chooseChapter });
  const chapterField = labelled(t("Chapter"), chapter);
  const result = h("div.made", { role: "status" });
  const pupils = pupilsCard(campaign, list, changed);
  const groups = groupsCard(campaign);
  let entries = [];
  let [shownVersion, madeOf] = [null, null];
  const addresses = [];

  const asked = () => ({ pupils: list.named, chapter: chapter.value, version: campaign.state.version });

  function showResult(...content) {
    addresses.splice(0).forEach(URL.revokeObjectURL);
    fill(result, content);
  }

  function chooseChapter() {
    list.chapter = chapter.value;
    changed();
  }

  // Sheets that no longer match the screen must not be printed by mistake.
  function changed() {
    if (madeOf !== JSON.stringify(asked())) {
      madeOf = null;
      showResult();
    }
    if (!campaign.isSaving) {
      const shown = entries.filter((entry) => [...entry.chapters, ""].includes(chapter.value));
      groups.show(shown, list.named);
    }
  }

  function download(file, what, label, kind) {
    // Each week's files lie in the same folder of downloads.
    const name = `${[campaign.state.title, chapter.value, what].filter(Boolean).join(" - ")}.pdf`;
    const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }));
    addresses.push(href);
    return linkButton(label, { href, download: name }, { picture: "download", kind });
  }

  async function make() {
    await campaign.allSaved();
    if (!(await pupils.addTyped())) {
      return;
    }
    if (list.named.length === 0) {
      showResult(h("p", {}, t("Add your pupils' names first.")));
      return;
    }
    const own = (madeOf = JSON.stringify(asked()));
    showResult(h("p.faint", {}, t("Getting everything ready…")));
    const { files, problems } = await campaign.post("worksheets", asked()).catch((cause) => {
      if (!(cause instanceof Refusal)) {
        throw cause;
      }
      return cause;
    });
    if (madeOf === own) {
      showResult();
      const downloads = files && [
        download(files["worksheets.pdf"], t("Worksheets"), t("Download the worksheets"), "primary"),
        download(files["answers.pdf"], t("Answers"), t("Download the answers")),
      ];
      const advice = files && h("small", {}, t("Print on one side or on both: no two pupils share a sheet of paper."));
      fill(result, h("div.row", {}, downloads), advice, notices(problems));
    }
  }

  function update() {
    if (shownVersion !== campaign.state.version) {
      shownVersion = campaign.state.version;
      entries = campaign.state.entries.filter(({ stages }) => stages.length > 0);
      const chapters = [...new Set(entries.flatMap((entry) => entry.chapters))];
      const chosen = chapters.includes(list.chapter) ? list.chapter : "";
      const options = chapters.map((value) => h("option", { value }, value));
      fill(chapter, h("option", { value: "" }, t("All chapters")), options).value = chosen;
      chapterField.hidden = options.length === 0;
      pupils.showGroups(groupsOf(entries));
    }
    changed();
  }

  const making = h(
    "section.card.class-card",
    {},
    h("h2", {}, t("Print")),
    h("p.faint", {}, t("Each pupil gets puzzles of their own, at the same level. Paper and ink are as for the book.")),
    chapterField,
    h(
      "div.row",
      {},
      button(t("Make the worksheets"), make, { kind: "primary", picture: "print" }),
      linkButton(t("Options"), { href: campaign.link("settings") }, { kind: "quiet" }),
    ),
    result,
  );
  chapterField.hidden = true;
  list.load().finally(pupils.draw);
  const head = h("div.screen-head", {}, h("h1", {}, t("Worksheets for a class")));
  const columns = h("div.worksheets", {}, pupils.node, h("div", {}, making, groups.node));
  // Ticks are not drawn anew while one is on its way.
  campaign.addEventListener("status", changed);
  function close() {
    campaign.removeEventListener("status", changed);
    showResult();
  }
  return { node: h("div.screen", {}, head, columns), update, close };
}
