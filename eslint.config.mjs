// What `make lint-pages` holds the JavaScript and CSS to. docs/architecture.md explains the layers.

import fs from "node:fs";
import path from "node:path";

import css from "@eslint/css";
import js from "@eslint/js";
import imports from "eslint-plugin-import-x";
import { defineConfig } from "eslint/config";
import globals from "globals";

const SHARED = "pipeline/kidsudoku/browser";

// Each page's layers, from the top down. A module imports from its own layer and those below, never in a circle.
const PAGES = {
  "pipeline/kidsudoku/cli/preview": [],
  "plugins/studio/page": [
    ["main.js", "shell.js"],
    ["screens"],
    ["dialogs"],
    ["widgets"],
    ["campaign.js", "language.js", "api.js"],
  ],
  "plugins/web/page": [
    ["main.js"],
    ["screens"],
    ["play"],
    ["sound", "symbols.js", "language.js", "echoes.js", "offline.js"],
    ["puzzle", "saving"],
    ["campaign.js", "icons.js"],
  ],
};

// A page can reach its own files, and the shared ones as its folder `parts`.
const asServed = {
  interfaceVersion: 3,
  name: "as-served",
  resolve(name, importer) {
    if (path.isAbsolute(name)) {
      return { found: fs.existsSync(name), path: name };
    }
    const root = [SHARED, ...Object.keys(PAGES)].map(absolute).find((each) => importer.startsWith(each + path.sep));
    const [first, ...rest] = path.relative(root, path.resolve(path.dirname(importer), name)).split(path.sep);
    const file = first === "parts" ? path.join(absolute(SHARED), ...rest) : path.join(root, first, ...rest);
    return { found: name.startsWith(".") && first !== ".." && fs.existsSync(file), path: file };
  },
};

function absolute(name) {
  return path.join(import.meta.dirname, name);
}

function upwardImports([page, layers]) {
  const inPage = (names) => names.map((name) => absolute(`${page}/${name}`));
  return layers.slice(1).map((layer, above) => ({
    target: inPage(layer),
    from: inPage(layers.slice(0, above + 1).flat()),
    message: "Imports run down only.",
  }));
}

// What two of the studio's screens need belongs in a layer below them.
function sidewaysImports() {
  const screens = absolute("plugins/studio/page/screens");
  return fs.readdirSync(screens).map((name) => ({
    target: path.join(screens, name),
    from: screens,
    except: [name],
    message: "No screen imports another.",
  }));
}

const zones = [...Object.entries(PAGES).flatMap(upwardImports), ...sidewaysImports()];

export default defineConfig(
  {
    files: ["**/*.js"],
    extends: [js.configs.recommended],
    plugins: { "import-x": imports },
    languageOptions: { globals: globals.browser },
    settings: { "import-x/resolver-next": [asServed] },
    rules: {
      eqeqeq: ["error", "smart"],
      // The browser's own, such as `name` and `status`, would hide a name that was never defined.
      "no-restricted-globals": ["error", "name", "status", "event", "top", "parent", "length", "open", "close", "stop"],
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
      "import-x/named": "error",
      "import-x/no-cycle": "error",
      "import-x/no-duplicates": "error",
      "import-x/no-restricted-paths": ["error", { zones }],
      "import-x/no-unresolved": "error",
      "import-x/no-unused-modules": ["error", { unusedExports: true, src: ["pipeline", "plugins"] }],
      // plugins/web/linking.py, which makes one script of the child's page, knows only plain named exports.
      "import-x/no-default-export": "error",
      "import-x/no-mutable-exports": "error",
      "import-x/no-namespace": "error",
    },
  },
  {
    files: ["plugins/web/page/offline-worker.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
  {
    files: ["**/*.css"],
    extends: [css.configs.recommended],
    language: "css/css",
    rules: {
      "css/font-family-fallbacks": "off", // It misreads a `font` with a function in it.
      "css/no-important": "off", // `hidden` and reduced motion must win.
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      "css/use-baseline": ["error", { allowProperties: ["accent-color", "font-family", "user-select"] }],
    },
  },
);
