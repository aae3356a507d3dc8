// What surrounds every screen of an open campaign: its title, the tabs, undo, and whether all is saved.

import { closeStudio } from "./dialogs/closing.js";
import { isolated } from "./language.js";
import { fill, h } from "./parts/dom.js";
import { t } from "./parts/words.js";
import { editorScreen } from "./screens/board/editor.js";
import { handoutScreen } from "./screens/handout/screen.js";
import { picturesScreen } from "./screens/pictures/screen.js";
import { settingsScreen } from "./screens/settings/screen.js";
import { stagesScreen } from "./screens/stages/screen.js";
import { trialScreen } from "./screens/trial.js";
import { trustScreen } from "./screens/trust.js";
import { worksheetsScreen } from "./screens/worksheets/screen.js";
import { button, icon, iconButton } from "./widgets/buttons.js";
import { flushTyping } from "./widgets/fields.js";
import { languageChooser } from "./widgets/language_chooser.js";
import { textLanguageBar } from "./widgets/texts.js";
import { showRefusal, toast } from "./widgets/toast.js";

// A screen is made from the campaign and the rest of the address. It has a `node`, and `update` for each change.
const SCREENS = {
  stages: stagesScreen,
  stage: editorScreen,
  pictures: picturesScreen,
  try: trialScreen,
  "hand-out": handoutScreen,
  worksheets: worksheetsScreen,
  settings: settingsScreen,
};

async function travel(campaign, isUndo) {
  flushTyping();
  await campaign.act("travel", { isUndo });
  const what = campaign.state[isUndo ? "redo" : "undo"];
  if (what) {
    // Translators: {what} names a change, such as "adding a stage".
    toast(isUndo ? t("Undone: {what}", { what }) : t("Done again: {what}", { what }));
  }
}

function tabsOf(campaign) {
  const names = {
    // Translators: a stage is one puzzle in its place in a campaign, like a level of a game.
    stages: t("Stages"),
    pictures: t("Pictures"),
    try: t("Try it"),
    // Translators: a tab, for giving the campaign to the children on paper or on screens.
    "hand-out": t("Hand out"),
    settings: t("Settings"),
  };
  return Object.entries(names).map(([name, label]) =>
    h("a", { href: campaign.link(name), "data-tab": name }, icon(name), label),
  );
}

export function campaignShell(campaign) {
  const title = h("span.campaign-title", { dir: "auto" });
  const tabs = tabsOf(campaign);
  const status = h("span.save-status");
  const undo = iconButton("undo", t("Undo"), () => travel(campaign, true));
  const redo = iconButton("redo", t("Redo"), () => travel(campaign, false));
  const alarm = h(
    "p.alarm",
    { role: "alert", hidden: true },
    t("The studio has been closed, so nothing more can be saved. Your earlier changes are safe."),
  );
  // Translators: the game is being shared with tablets just now.
  const sharing = h("a.sharing", { href: campaign.link("hand-out"), hidden: true }, icon("tablet"), t("Tablets on"));
  const main = h("main", { tabindex: -1 }, h("p.waiting", {}, t("Opening the campaign…")));
  const home = h(
    "a.home-link",
    // Translators: a campaign is an author's collection of puzzles, in the order in which children play them.
    { href: "#/", title: t("All campaigns") },
    h("img", { src: "logo.svg", alt: t("All campaigns") }),
  );
  const closing = iconButton("power", t("Close the studio"), () => closeStudio(campaign));
  const tools = h("div.shell-tools", {}, sharing, status, undo, redo, languageChooser(campaign), closing);
  const texts = textLanguageBar(campaign);
  const node = h(
    "div.shell",
    {},
    h("header", {}, home, title, h("nav", { "aria-label": t("Screens") }, tabs), tools, texts.node, alarm),
    main,
  );
  let wanted, current;

  function update() {
    const { state } = campaign;
    showStatus();
    if (!state) {
      return;
    }
    title.textContent = state.title || title.textContent;
    document.title = t("{title} - Kid Sudoku Studio", { title: isolated(title.textContent) });
    undo.disabled = !state.undo;
    redo.disabled = !state.redo;
    undo.title = state.undo ? t("Undo: {what}", { what: state.undo }) : t("Undo");
    sharing.hidden = state.tablets.length === 0;
    const make = state.heldBack.length > 0 ? trustScreen : (SCREENS[wanted.screen] ?? stagesScreen);
    const { textLanguage } = campaign;
    const isMoved = current?.make !== make || current.wanted !== wanted;
    texts.update(![trustScreen, trialScreen, handoutScreen, worksheetsScreen].includes(make));
    if (isMoved || current.textLanguage !== textLanguage) {
      current?.screen.close?.();
      // The editor keeps the address up to date while its stage moves.
      const detail = isMoved ? wanted.detail : location.hash.split("/")[3];
      current = { make, wanted, textLanguage, screen: make(campaign, detail) };
      fill(main, current.screen.node);
    }
    if (isMoved) {
      main.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    current.screen.update();
  }

  function showStatus() {
    alarm.hidden = campaign.isInContact || !campaign.state;
    status.dataset.saving = campaign.isSaving;
    fill(
      status,
      campaign.isSaving ? t("Saving…") : campaign.isInContact && campaign.state && [icon("check"), t("Saved")],
    );
    if (!campaign.state && !campaign.isInContact) {
      fill(
        main,
        h(
          "div.empty",
          {},
          h("h1", {}, t("This campaign cannot be opened")),
          button(t("All campaigns"), () => (location.hash = "#/")),
        ),
      );
    }
  }

  function onKey(event) {
    const key = event.key?.toLowerCase();
    const isTyping = event.target.matches("textarea, input:not([type=radio], [type=checkbox])");
    if (
      (event.ctrlKey || event.metaKey) &&
      ["z", "y"].includes(key) &&
      !isTyping &&
      !document.querySelector("dialog")
    ) {
      event.preventDefault();
      travel(campaign, key === "z" && !event.shiftKey).catch(showRefusal);
    }
  }

  campaign.addEventListener("change", update);
  campaign.addEventListener("status", showStatus);
  addEventListener("keydown", onKey);
  return {
    node,
    show(screen, detail) {
      wanted = { screen, detail };
      const tab = { stage: "stages", worksheets: "hand-out" }[screen] ?? screen;
      tabs.forEach((each) => each.setAttribute("aria-current", each.dataset.tab === tab && "page"));
      update();
    },
    close() {
      current?.screen.close?.();
      campaign.removeEventListener("change", update);
      removeEventListener("keydown", onKey);
    },
  };
}
