// Choosing the square of a photo that a cell shows.

import { h } from "../../parts/dom.js";
import { t } from "../../parts/words.js";
import { openDialog } from "../../widgets/dialog.js";
import { labelled } from "../../widgets/fields.js";

const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// `take` gets the square's left, top and side. Here as there, lengths are shares of the photo's width.
export async function askForCrop(src, take) {
  const image = h("img", { src, alt: "", draggable: "false" });
  await image.decode();
  const height = image.naturalHeight / image.naturalWidth;
  const largest = Math.min(1, height);
  const frame = h("div.crop-frame", {
    tabindex: 0,
    role: "application",
    "aria-label": t("The part to keep. Move it with the arrow keys."),
  });
  const stage = h("div.crop-stage", { style: { "--ratio": 1 / height } }, image, frame);
  const zoom = h("input", { type: "range", min: 1, max: 5, step: 0.05, value: 1, oninput: () => place(x, y) });
  let [x, y, square] = [0.5, height / 2, []];

  function place(centreX, centreY) {
    const side = largest / zoom.value;
    const within = (value, length) => Math.max(side / 2, Math.min(length - side / 2, value));
    [x, y] = [within(centreX, 1), within(centreY, height)];
    square = [x - side / 2, y - side / 2, side];
    Object.assign(frame.style, {
      left: `${100 * square[0]}%`,
      top: `${(100 * square[1]) / height}%`,
      width: `${100 * side}%`,
    });
  }

  stage.addEventListener("pointerdown", (press) => {
    const start = [x, y];
    const follow = (event) =>
      place(
        ...[event.clientX - press.clientX, event.clientY - press.clientY].map(
          (moved, at) => start[at] + moved / stage.clientWidth,
        ),
      );
    stage.setPointerCapture(press.pointerId);
    stage.addEventListener("pointermove", follow);
    stage.addEventListener("lostpointercapture", () => stage.removeEventListener("pointermove", follow), {
      once: true,
    });
  });
  frame.addEventListener("keydown", (event) => {
    if (event.key in KEYS) {
      event.preventDefault();
      place(x + KEYS[event.key][0] * 0.03, y + KEYS[event.key][1] * 0.03);
    }
  });
  place(x, y);
  openDialog(
    // Translators: to cut a photo down to a square.
    t("Crop"),
    [
      stage,
      labelled(t("Zoom"), zoom, t("Drag the square onto what matters. What is cut off comes back only with Undo.")),
    ],
    {
      confirm: t("Crop"),
      action: () => take(square),
    },
  );
}
