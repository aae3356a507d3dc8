// The stages in play order, under the difficulty curve.

import { askForBoard, askForPaste } from "../../dialogs/add_board.js";
import { campaignNotices } from "../../dialogs/campaign_notices.js";
import { drawCurve } from "../../parts/curve.js";
import { fill, h } from "../../parts/dom.js";
import { t, tn } from "../../parts/words.js";
import { button } from "../../widgets/buttons.js";
import { isError } from "../../widgets/problems.js";
import { sortable } from "../../widgets/sortable.js";
import { stageCard } from "./card.js";
import { editRequest } from "./request_form.js";

export function stagesScreen(campaign, detail) {
  const heading = h("h1");
  const curve = h("section.card.curve-card");
  const notices = h("div.notices");
  const list = h("ol.stage-list", { "aria-label": t("Stages") });
  const nothing = h("p.empty", {}, t("There are no stages yet. Have some made, or draw one."));
  const end = () => campaign.state.entries.length;
  const adding = h(
    "div.row",
    {},
    button(t("Make puzzles"), () => editRequest(campaign, null, reveal), { kind: "primary", picture: "wand" }),
    button(t("Draw a board"), () => askForBoard(campaign, end()), { picture: "pencil" }),
    button(t("Paste"), () => askForPaste(campaign, end(), null, () => reveal(end() - 1)), { picture: "paste" }),
  );
  const cards = [];
  let wanted = detail ? Number(detail) : null;

  // A card is drawn only near the window, which keeps a thousand of them quick.
  const nearness = new IntersectionObserver(
    (sightings) =>
      sightings.forEach(({ target, isIntersecting }) => cards[target.dataset.position]?.setNear(isIntersecting)),
    { rootMargin: "600px" },
  );

  function reveal(position) {
    cards[position]?.setNear(true);
    cards[position]?.node.scrollIntoView({ block: "center" });
    cards[position]?.node.querySelector(".face").focus({ preventScroll: true });
  }

  function revealStage(number) {
    let passed = 0;
    reveal(campaign.state.entries.findIndex((entry) => (passed += entry.stages.length) > number));
  }

  sortable(list, async (from, position) => {
    await campaign.editEntry(
      "move",
      campaign.state.entries[from],
      { position },
      { label: t("moving a stage"), files: filesAround(from, position) },
    );
    cards[position]?.setNear(true);
  });

  const filesAround = (...positions) => positions.map((position) => campaign.state.entries[position].file);

  function update() {
    const { entries, problems } = campaign.state;
    const { stages } = campaign;
    const isUnread =
      entries.length === 0 && problems.some((problem) => isError(problem) && problem.code !== "no-stages");
    heading.textContent = isUnread ? t("Stages") : tn("{count} stage", "{count} stages", stages.length);
    adding.hidden = isUnread;
    nothing.hidden = entries.length > 0 || isUnread;
    curve.hidden = stages.length < 2;
    fill(curve, drawCurve(stages, revealStage));
    fill(notices, campaignNotices(campaign));
    for (const card of cards.splice(entries.length)) {
      nearness.unobserve(card.node);
      card.remove();
    }
    let first = 1;
    entries.forEach((entry, position) => {
      if (!cards[position]) {
        cards[position] = stageCard(campaign, position, reveal);
        list.append(cards[position].node);
        nearness.observe(cards[position].node);
      }
      cards[position].update(entry, first);
      first += entry.stages.length;
    });
    if (wanted !== null) {
      reveal(wanted);
      wanted = null;
    }
  }

  const node = h("div.screen", {}, h("div.screen-head", {}, heading, adding), notices, curve, list, nothing);
  return { node, update, close: () => nearness.disconnect() };
}
