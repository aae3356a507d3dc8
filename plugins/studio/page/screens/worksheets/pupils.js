// Getting a class list in, correcting it, and keeping it.

import { Refusal } from "../../api.js";
import { OUR_LANGUAGES, isolated, languageName } from "../../language.js";
import { fill, h } from "../../parts/dom.js";
import { t, tn } from "../../parts/words.js";
import { button, fileButton, iconButton } from "../../widgets/buttons.js";
import { afterTyping, labelled } from "../../widgets/fields.js";
import { isSameGroup } from "../../widgets/groups.js";
import { problemNotice } from "../../widgets/problems.js";

const MOST_NOTICES = 5;
const LONGEST_NAME = 120;

export function pupilsCard(campaign, list, onChange) {
  const node = h("section.card.class-card");
  const typed = h("textarea", { dir: "auto", rows: 3, value: list.typed, oninput: () => (list.typed = typed.value) });
  const [notices, table, keeping] = [h("div.notices"), h("div.pupils"), h("div.keeping")];
  const suggestions = h("datalist", { id: "known-groups" });
  let stageGroups = [];
  let marks = [];

  async function take(files) {
    try {
      for (const file of files) {
        await list.add(file);
      }
      return true;
    } catch (cause) {
      if (!(cause instanceof Refusal)) {
        throw cause;
      }
      list.problems = cause.problems;
      return false;
    } finally {
      draw();
    }
  }

  // Says whether nothing is left in the box.
  async function addTyped() {
    const text = typed.value;
    if (!text.trim()) {
      return true;
    }
    typed.value = list.typed = "";
    const isAdded = await take([new File([text], "")]);
    if (!isAdded) {
      typed.value = list.typed = text + typed.value;
    }
    return isAdded;
  }

  function row(pupil, at) {
    const editing = (key, label) => ({
      "aria-label": label,
      value: pupil[key],
      oninput({ target }) {
        pupil[key] = target.value;
        changed();
      },
    });
    const number = at + 1;
    const text = { dir: "auto", maxlength: LONGEST_NAME, autocomplete: "off", spellcheck: "false" };
    const tags = new Set([...campaign.state.languages, ...OUR_LANGUAGES, pupil.language].filter(Boolean));
    const mark = h("small.unknown-group", {}, t("No stage is for this group yet."));
    marks.push([pupil, mark]);
    const remove = () => {
      list.pupils.splice(at, 1);
      draw();
      (table.querySelectorAll(".icon-button")[Math.min(at, list.pupils.length - 1)] ?? typed).focus();
    };
    return h(
      "div.pupil",
      {},
      h("span.faint", {}, String(number)),
      h("input", { ...text, ...editing("name", t("Name of pupil {number}", { number })) }),
      h("input", { ...text, list: suggestions.id, ...editing("group", t("Group of pupil {number}", { number })) }),
      h(
        "select",
        editing("language", t("Language of pupil {number}", { number })),
        h("option", { value: "" }, t("The same as the campaign")),
        [...tags].map((tag) => h("option", { value: tag }, languageName(tag))),
      ),
      iconButton("close", t("Remove pupil {number}", { number }), remove),
      mark,
    );
  }

  async function keep(pupils) {
    try {
      await list.keep(pupils);
    } catch (cause) {
      await list.load(); // Another tab may have changed it, and the teacher can then choose to replace that.
      throw cause;
    } finally {
      drawKeeping();
    }
  }

  const followChanges = afterTyping(() => list.isKept && list.hasNews && keep(list.named));

  function drawKeeping() {
    const { version, file } = list.kept;
    const clear = () => {
      Object.assign(list, { pupils: [], problems: [], isKept: false });
      draw();
    };
    const whereItIs =
      version &&
      t("A list is kept in the campaign's folder, as {file}. Whoever gets that folder gets the names too.", {
        file: isolated(file),
      });
    const forgetting = t(
      "This list is forgotten when you close this tab, unless you keep it in the campaign's folder.",
    );
    const isUnkept = list.hasNews && !list.isKept;
    fill(
      keeping,
      h(
        "div.row",
        {},
        isUnkept && button(version ? t("Replace the kept list") : t("Keep the list"), () => keep(list.named)),
        version && button(t("Delete the kept list"), () => keep([]), { kind: "quiet" }),
        list.pupils.length > 0 && button(t("Start a new list"), clear, { kind: "quiet" }),
      ),
      (isUnkept || !version) && h("small", {}, forgetting),
      whereItIs && h("small", {}, whereItIs),
      h("small", {}, t("Names never go into the book, the game, the pack or anything that you publish.")),
    );
  }

  function markGroups() {
    for (const [{ group }, mark] of marks) {
      mark.hidden = !group.trim() || stageGroups.length === 0 || stageGroups.some((other) => isSameGroup(group, other));
    }
  }

  function changed() {
    markGroups();
    followChanges();
    drawKeeping();
    onChange();
  }

  function draw() {
    const count = h("span", {}, tn("{count} pupil", "{count} pupils", list.pupils.length));
    const head = h("div.pupil.label", {}, h("span"), count, h("span", {}, t("Group")), h("span", {}, t("Language")));
    marks = [];
    fill(table, list.pupils.length > 0 && head, list.pupils.map(row));
    fill(
      notices,
      list.problems.slice(0, MOST_NOTICES).map((problem) => problemNotice(problem)),
    );
    changed();
  }

  function showGroups(groups) {
    stageGroups = groups;
    fill(
      suggestions,
      groups.map((value) => h("option", { value })),
    );
    markGroups();
  }

  fill(
    node,
    h("h2", {}, t("Your class")),
    labelled(t("Type or paste names, one on each line"), typed, t("Or drop your school's spreadsheet here.")),
    h(
      "div.row",
      {},
      button(t("Add these names"), addTyped),
      fileButton(t("Choose a file"), take, { zone: node, picture: "folder" }),
    ),
    notices,
    table,
    suggestions,
    keeping,
  );
  return { node, draw, addTyped, showGroups };
}
