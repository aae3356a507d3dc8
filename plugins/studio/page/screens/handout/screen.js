// Handing a campaign out, or else what must be mended first.

import { Refusal, newestOnly } from "../../api.js";
import { campaignNotices } from "../../dialogs/campaign_notices.js";
import { fill, h } from "../../parts/dom.js";
import { t } from "../../parts/words.js";
import { button, linkButton } from "../../widgets/buttons.js";
import { isError, problemNotice, worthShowing } from "../../widgets/problems.js";
import { shownText } from "../../widgets/texts.js";
import { cardsFor } from "./ways.js";

const MOST_NOTICES = 10;

function faultyStage(campaign, entry, position) {
  const problem = entry.problems.find(isError);
  const [stage] = entry.stages;
  const isEmpty = entry.kind === "board" && stage?.rules.length === 0 && !/[1-9]/.test(stage.givens);
  const screen =
    problem.code === "missing-frame" ? "pictures" : `${entry.kind === "board" ? "stage" : "stages"}/${position}`;
  const number = (stage || entry.unfinished) && t("Stage {number}", { number: campaign.numberAt(position) });
  const remove = () => campaign.editEntry("delete", entry, {}, { label: t("deleting an empty board") });
  return problemNotice(
    isEmpty ? { severity: "error", message: t("This board is still empty.") } : problem,
    h("small", {}, number, " ", h("bdi", {}, shownText(campaign, entry.keys.title))),
    // Translators: go to where a problem can be put right.
    linkButton(t("Mend it"), { href: campaign.link(screen) }),
    isEmpty && button(t("Delete it"), remove),
  );
}

function faultyStages(campaign) {
  const faulty = [...campaign.state.entries.entries()].filter(([, entry]) => entry.problems.some(isError));
  return faulty.slice(0, MOST_NOTICES).map(([position, entry]) => faultyStage(campaign, entry, position));
}

export function handoutScreen(campaign) {
  const notices = h("div.notices");
  const ways = h("div.ways");
  const status = h("p.faint", { role: "status" });
  const askOutputs = newestOnly(() => campaign.get("outputs"));
  const link = (screen, label) => linkButton(label, { href: campaign.link(screen) });
  let shown;

  function showWays(sizes) {
    const hadFocus = document.activeElement.id === "share";
    fill(ways, cardsFor(campaign, sizes));
    if (hadFocus) {
      document.getElementById("share").focus();
    }
  }

  async function update() {
    const { state } = campaign;
    if (shown === state.version) {
      return;
    }
    shown = state.version;
    const isFaulty = [state, ...state.entries].some(({ problems }) => problems.some(isError));
    const noStages = state.problems
      .filter(({ code }) => code === "no-stages")
      // Translators: add some stages.
      .map((problem) => problemNotice(problem, link("stages", t("Add some"))));
    fill(notices, noStages, faultyStages(campaign), campaignNotices(campaign));
    status.textContent = isFaulty ? t("Nothing can be made until this is mended.") : t("Getting everything ready…");
    if (isFaulty || ways.children.length === 0) {
      showWays(null);
    }
    try {
      const { sizes, problems } = await askOutputs();
      notices.append(...worthShowing(problems).map((problem) => problemNotice(problem)));
      status.textContent = t("Everything is ready.");
      showWays(sizes);
    } catch (cause) {
      if (!(cause instanceof Refusal)) {
        throw cause;
      }
      if (!isFaulty) {
        status.textContent = t("Nothing can be made until this is mended.");
        notices.append(...cause.problems.map((problem) => problemNotice(problem, link("settings", t("Mend it")))));
        showWays(null);
      }
    }
  }

  return {
    node: h("div.screen", {}, h("div.screen-head", {}, h("h1", {}, t("Hand it out")), status), notices, ways),
    update,
  };
}
