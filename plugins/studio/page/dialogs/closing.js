// Closing the studio, which every screen offers.

import { get, post } from "../api.js";
import { hasUnkeptPupils } from "../class_list.js";
import { h } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { openDialog } from "../widgets/dialog.js";
import { flushTyping } from "../widgets/fields.js";

let closed = false;

export const isClosed = () => closed;

async function close() {
  await post("quit");
  closed = true;
  dispatchEvent(new Event("hashchange"));
}

// It asks first only where somebody would lose something.
export async function closeStudio(campaign) {
  flushTyping();
  await campaign?.allSaved();
  const { campaigns } = await get("library");
  const losses = [
    campaigns.some(({ isShared }) => isShared) && t("Tablets will no longer be able to open the game."),
    hasUnkeptPupils() && t("The class list has not been kept, and will be forgotten."),
  ].filter(Boolean);
  if (losses.length === 0) {
    await close();
    return;
  }
  const title = t("Close the studio");
  openDialog(
    title,
    losses.map((loss) => h("p", {}, loss)),
    { confirm: title, action: close },
  );
}

export function closedScreen() {
  const words = hasUnkeptPupils() ? t("You can close this tab.") : t("Everything is saved. You can close this tab.");
  return h("main.empty", {}, h("h1", {}, t("The studio is closed")), h("p", {}, words));
}
