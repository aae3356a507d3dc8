// Buttons, and the line drawings on them.

import { h, svg } from "../parts/dom.js";

const ICONS = {
  stages: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  pictures: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M15.5 9h.01",
  try: "M7 4.5v15l12-7.5z",
  "hand-out": "M12 15V3M7.5 7.5 12 3l4.5 4.5M4 13v7h16v-7",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  back: "M19 12H5m6-6-6 6 6 6",
  grip: "M9 6h.01M9 12h.01M9 18h.01M15 6h.01M15 12h.01M15 18h.01",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  dice: "M7 3h10q4 0 4 4v10q0 4-4 4H7q-4 0-4-4V7q0-4 4-4M7.5 8h1v.8h-1zM11.5 11.6h1v.8h-1zM15.5 15.2h1v.8h-1z",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  brush: "M20 4 10 14M10 14c-4-1-4 3-6 5 4 2 8 0 6-5",
  wand: "m4 20 11-11M13 7l4 4M18 3v3M21 8h-3M11 3l.5 2M19 13l2 .5",
  paste: "M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h4",
  eraser: "m8 20-5-5L14 4l7 7-9 9zM8 10l7 7M12 20h9",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  steps: "M3 20h6v-6h6V8h6M21 8V4",
  crop: "M6 2v16h16M2 6h16v16",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 21 21",
  camera: "M3 7h4l2-3h6l2 3h4v13H3zM8.5 13a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z",
  tablet: "M5 2h14v20H5zM11 18h2",
  download: "M12 3v12M7.5 10.5 12 15l4.5-4.5M4 20h16",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c4 4 4 14 0 18-4-4-4-14 0-18",
  box: "m3 7 9-4 9 4v10l-9 4-9-4zM3 7l9 4 9-4M12 11v10",
  folder: "M3 5h6l2 3h10v11H3z",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  power: "M12 3v9M7 6.5a8 8 0 1 0 10 0",
  warning: "M12 3 2 20h20zM12 10v4M12 17h.01",
};

export const icon = (name) =>
  svg(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );

// A second press is passed over while the first is still at work, so that a double tap does nothing twice.
function once(action) {
  let isBusy = false;
  return async ({ currentTarget }) => {
    if (isBusy) {
      return;
    }
    isBusy = true;
    currentTarget.classList.add("busy");
    try {
      await action();
    } finally {
      isBusy = false;
      currentTarget.classList.remove("busy");
    }
  };
}

export function button(label, action, { kind = "plain", picture, ...attributes } = {}) {
  return h(
    `button.button.${kind}`,
    { type: "button", onclick: once(action), ...attributes },
    picture && icon(picture),
    label,
  );
}

export const iconButton = (picture, label, action) =>
  h("button.icon-button", { type: "button", "aria-label": label, title: label, onclick: once(action) }, icon(picture));

export const linkButton = (label, attributes, { kind = "plain", picture } = {}) =>
  h(`a.button.${kind}`, attributes, picture && icon(picture), label);

// A button that asks for files. `zone` takes files that are dropped on it as well.
export function fileButton(label, take, { zone, accept, multiple = false, ...look }) {
  const input = h("input", { type: "file", hidden: true, accept, multiple });
  input.addEventListener("change", () => {
    const files = [...input.files];
    input.value = "";
    take(files);
  });
  zone.addEventListener("dragover", (event) =>
    zone.classList.toggle("dropping", event.dataTransfer.types.includes("Files")),
  );
  zone.addEventListener("dragleave", () => zone.classList.remove("dropping"));
  zone.addEventListener("drop", (event) => {
    zone.classList.remove("dropping");
    if (event.dataTransfer.files.length > 0) {
      take([...event.dataTransfer.files]);
    }
  });
  return [button(label, () => input.click(), look), input];
}
