// The address says what is shown: #/ for the first screen, and #/CAMPAIGN/SCREEN for an open campaign.

import "./language.js";
import { Refusal } from "./api.js";
import { Campaign } from "./campaign.js";
import { hasUnkeptPupils } from "./class_list.js";
import { closedScreen, isClosed } from "./dialogs/closing.js";
import { fill } from "./parts/dom.js";
import { homeScreen } from "./screens/home.js";
import { campaignShell } from "./shell.js";
import { flushTyping } from "./widgets/fields.js";
import { clearToast, showRefusal } from "./widgets/toast.js";

const app = document.getElementById("app");
let open = null;

function route() {
  const [, id, screen = "stages", detail] = location.hash.split("/");
  flushTyping();
  clearToast();
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  if (open && (open.campaign.id !== id || isClosed())) {
    open.campaign.close();
    open.shell.close();
    open = null;
  }
  if (isClosed()) {
    fill(app, closedScreen());
    return;
  }
  if (!id) {
    fill(app, homeScreen());
    return;
  }
  if (!open) {
    const campaign = new Campaign(id);
    open = { campaign, shell: campaignShell(campaign) };
    fill(app, open.shell.node);
  }
  open.shell.show(screen, detail);
}

// Whatever the server refuses is shown, unless a screen has a better place for it.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) {
    event.preventDefault();
    showRefusal(event.reason);
  }
});
addEventListener("beforeunload", (event) => {
  flushTyping();
  if (open?.campaign.isSaving || (hasUnkeptPupils() && !isClosed())) {
    event.preventDefault();
  }
});
// A file that is dropped beside its place would otherwise take the studio's.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => event.dataTransfer.files.length && event.preventDefault());
addEventListener("hashchange", route);

const wanted = new URLSearchParams(location.search).get("open");
if (wanted) {
  history.replaceState(null, "", `${location.pathname}#/${wanted}/stages`);
}
route();
