// Publishing to a sharing server, and taking a campaign off it again.

import { h } from "../../parts/dom.js";
import { t } from "../../parts/words.js";
import { button } from "../../widgets/buttons.js";
import { openDialog } from "../../widgets/dialog.js";
import { labelled } from "../../widgets/fields.js";
import { problemNotice } from "../../widgets/problems.js";

// These last as long as the tab, and are written nowhere.
const last = { server: "", token: "" };

function showOutcome(title, { words, link, notes }) {
  const anchor = link && h("a", { dir: "ltr", href: link, target: "_blank", rel: "noreferrer" }, link);
  openDialog(title, [
    h("p.outcome", {}, t(words), " ", anchor),
    notes.map((message) => problemNotice({ severity: "note", code: "server-note", message })),
  ]);
}

export async function askToPublish(campaign) {
  const { keys } = await campaign.get("forms");
  const server = h("input", {
    type: "url",
    dir: "ltr",
    required: true,
    autofocus: true,
    value: last.server,
    placeholder: "https://",
  });
  const token = h("input", { type: "password", required: true, autocomplete: "off", value: last.token });
  const asNew = h("input", { type: "checkbox", role: "switch" });

  function run(command) {
    Object.assign(last, { server: server.value, token: token.value });
    return campaign.post("publish", { command, ...last, asNew: command === "publish" && asNew.checked });
  }

  async function withdraw() {
    if (server.reportValidity() && token.reportValidity()) {
      try {
        const outcome = await run("withdraw");
        dialog.close();
        showOutcome(t("The server's answer"), outcome);
      } catch (refusal) {
        dialog.complain(refusal.problems);
      }
    }
  }

  const message = t(
    "Anyone who can reach that server can then see and copy your pictures. Leave out photos of children, unless their parents agree.",
  );
  const content = [
    problemNotice({ severity: "warning", message }),
    labelled(t("Address of the server"), server),
    // Translators: a secret code that allows publishing, like a password.
    labelled(t("Token"), token, t("Whoever runs the server gives you one.")),
    keys.id &&
      h(
        "label.field.switch",
        {},
        h("span.label", {}, t("Publish as a new campaign of my own")),
        asNew,
        h("small", {}, t("Otherwise it is the next version of the one that is there.")),
      ),
    keys.id && button(t("Take it off the server"), withdraw),
  ];
  const dialog = openDialog(t("Publish"), content, {
    confirm: t("Publish"),
    action: async () => showOutcome(t("The server's answer"), await run("publish")),
  });
}
