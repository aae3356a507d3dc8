// One entry in the list of stages: a board, or all the stages of one request. The card stays at its position.

import { showAsText } from "../../dialogs/text_view.js";
import { fill, h } from "../../parts/dom.js";
import { t, tn } from "../../parts/words.js";
import { icon, iconButton } from "../../widgets/buttons.js";
import { groupChips } from "../../widgets/groups.js";
import { isError, problemNotice, worthShowing } from "../../widgets/problems.js";
import { sizeName } from "../../widgets/shapes.js";
import { grip } from "../../widgets/sortable.js";
import { renamer } from "../../widgets/texts.js";
import { levelChips, ruleChips, stageNumbers, thumbnail } from "../../widgets/thumbnail.js";
import { toastWithUndo } from "../../widgets/toast.js";
import { chapterHeading } from "./chapter_heading.js";
import { editRequest } from "./request_form.js";

const MOST_BOARDS = 12;

export function stageCard(campaign, position, reveal) {
  const node = h("li.item.card.stage-card", { "data-position": position });
  let entry, first, parts, drawn, drawnArt, heading;
  let isNear = false;

  function open() {
    if (entry.kind === "board") {
      location.hash = campaign.link(`stage/${position}`);
    } else if (entry.kind === "request" && "generate" in entry.keys) {
      editRequest(campaign, entry);
    } else {
      showAsText(
        campaign,
        entry.file,
        entry.problems,
        entry.kind === "source" && t("These stages come from somewhere else. Turn them into boards to change them."),
      );
    }
  }

  async function duplicate() {
    reveal(await campaign.editEntry("duplicate", entry, {}, { label: t("duplicating a stage") }));
  }

  async function remove() {
    const count = Math.max(1, entry.stages.length);
    await campaign.editEntry(
      "delete",
      entry,
      {},
      { label: tn("deleting {count} stage", "deleting {count} stages", count) },
    );
    toastWithUndo(campaign, tn("Deleted {count} stage.", "Deleted {count} stages.", count));
    // The next stage has slid under the pointer, and a double click must not take that too.
    await new Promise((resume) => setTimeout(resume, 400));
  }

  async function freeze() {
    const count = entry.stages.length;
    await campaign.editEntry("freeze", entry, {}, { label: t("turning puzzles into boards") });
    if (count === 1) {
      location.hash = campaign.link(`stage/${position}`);
    } else {
      toastWithUndo(campaign, t("Each puzzle is now a board of its own. Open one to change it."));
    }
  }

  async function startChapter() {
    await campaign.editEntry("start_chapter", entry, {}, { label: t("starting a chapter"), inPlace: true });
    heading?.input.select();
  }

  function showChapter() {
    if (!entry.startsChapter) {
      heading?.node.remove();
      heading = null;
      return;
    }
    if (!heading) {
      heading = chapterHeading(campaign, () => entry, reveal);
      node.before(heading.node);
    }
    heading.show(entry.keys.chapter);
  }

  function build() {
    const title = h("input.plain-input", { dir: "auto", placeholder: t("Add a title") });
    const made = {
      title,
      showTitle: renamer(campaign, title, () => entry),
      face: h("button.face", { type: "button", onclick: open }),
      number: h("span.number"),
      facts: h("p.facts"),
      trouble: h("div"),
      grip: grip(""),
      roll: iconButton("dice", t("Roll again"), () =>
        campaign.editEntry("roll_again", entry, {}, { label: t("rolling again"), inPlace: true }),
      ),
      chapter: iconButton("flag", t("Start a chapter here"), startChapter),
      freeze: iconButton("pencil", t("Turn into boards to edit"), freeze),
    };
    const tools = h(
      "div.card-tools",
      {},
      made.grip,
      made.chapter,
      made.roll,
      made.freeze,
      // Translators: a verb.
      iconButton("copy", t("Duplicate"), duplicate),
      iconButton("bin", t("Delete"), remove),
    );
    fill(node, made.face, h("div.card-title", {}, made.number, title), made.facts, made.trouble, tools);
    return made;
  }

  function draw() {
    const { stages, problems, kind } = entry;
    const shown = entry.unfinished ? [entry.unfinished] : stages;
    const art = campaign.themeOf(shown[0]);
    const signature = JSON.stringify([entry, first]);
    if (signature === drawn && art === drawnArt) {
      return;
    }
    [drawn, drawnArt] = [signature, art];
    parts ??= build();
    const number = stageNumbers(first, stages);
    const more = stages.length > MOST_BOARDS && h("span.more", { dir: "ltr" }, `+${stages.length - MOST_BOARDS}`);
    const boards = shown.slice(0, MOST_BOARDS).map((stage) => thumbnail(campaign, stage));
    fill(parts.face, shown.length > 0 ? [boards, more] : h("span.thumbnail.missing", {}, icon("warning")));
    parts.face.setAttribute("aria-label", t("Open stage {number}", { number }));
    parts.grip.setAttribute("aria-label", t("Move stage {number}", { number }));
    parts.title.setAttribute("aria-label", t("Title of stage {number}", { number }));
    parts.showTitle(entry.keys.title);
    parts.number.textContent = number;
    fill(
      parts.facts,
      shown[0] && h("span", {}, sizeName(shown[0].shape)),
      levelChips(stages),
      ruleChips(shown),
      groupChips(entry),
    );
    fill(
      parts.trouble,
      worthShowing(problems)
        .slice(0, 1)
        .map((problem) => problemNotice(problem)),
    );
    parts.chapter.hidden = entry.startsChapter || kind === "text";
    parts.roll.hidden = kind !== "request";
    parts.freeze.hidden = kind === "board" || stages.length === 0;
    node.classList.toggle("faulty", problems.some(isError));
  }

  return {
    node,
    update(newEntry, newFirst) {
      const boards = Math.min(MOST_BOARDS + 1, Math.max(1, newEntry.stages.length));
      if (newEntry.stages.length !== entry?.stages.length) {
        node.style.setProperty("--boards", boards);
      }
      [entry, first] = [newEntry, newFirst];
      showChapter();
      if (isNear) {
        draw();
      }
    },
    remove() {
      heading?.node.remove();
      node.remove();
    },
    setNear(isNearNow) {
      isNear = isNearNow;
      if (isNear) {
        draw();
      }
    },
  };
}
