// What `ks-build watch --serve` adds to the page: reloading, the problems of a failed build, the author's view.
"use strict";

(() => {
  const LEVELS = ["starter", "easy", "normal", "hard", "evil"];
  const page = window.kidSudoku;
  const ownDigest = document.currentScript.dataset.page;

  function make(tag, className, ...children) {
    const node = Object.assign(document.createElement(tag), { className });
    node.append(...children);
    return node;
  }

  const problems = make("section", "ks-problems");
  problems.setAttribute("role", "alert");
  problems.hidden = true;
  document.body.append(problems);

  function showProblems(state) {
    const heading = state.ok ? "Built, with warnings" : "This needs mending. Behind it is the last good build.";
    const close = make("button", "ks-button", "Close");
    close.addEventListener("click", () => (problems.hidden = true));
    problems.replaceChildren(close, make("h2", "", heading), ...state.problems.map((text) => make("pre", "", text)));
    problems.classList.toggle("ks-mild", state.ok);
    problems.hidden = state.problems.length === 0;
  }

  async function follow() {
    for (let version = -1; ; ) {
      try {
        const state = await (await fetch(`/.preview/state?after=${version}`)).json();
        version = state.version;
        if (state.page !== ownDigest) {
          if (state.changed !== null) {
            history.replaceState(null, "", `#stage-${state.changed}`);
          }
          location.reload();
          return;
        }
        showProblems(state);
      } catch {
        // The watcher has stopped, and may be started again.
        version = -1;
        await new Promise((resume) => setTimeout(resume, 1000));
      }
    }
  }

  function curve(current) {
    const highest = Math.max(...page.stages.map((stage) => Math.log1p(stage.effort)), 1);
    const bars = page.stages.map((stage) => {
      const bar = make("a", `ks-${stage.level}${stage === current ? " ks-current" : ""}`);
      bar.href = page.addressOf(stage);
      bar.title = `${stage.index + 1}. ${stage.title} (${stage.level}, effort ${stage.effort})`;
      bar.style.height = `${4 + (96 * Math.log1p(stage.effort)) / highest}%`;
      return bar;
    });
    const legend = LEVELS.map((level) => make("span", "", make("i", `ks-${level}`), level));
    return [
      make("h2", "", "Effort, stage by stage"),
      make("div", "ks-curve", ...bars),
      make("p", "ks-legend", ...legend),
      make("small", "", "A stage with more effort takes longer. Its colour shows the hardest reasoning that it needs."),
    ];
  }

  function details(stage) {
    const table = make("table", "ks-solution");
    for (const cell of stage.cells) {
      const [row, col] = stage.position(cell);
      const view = (table.rows[row] || table.insertRow()).insertCell();
      view.textContent = stage.solution[cell];
      view.classList.toggle("ks-given", Boolean(stage.givens[cell]));
      view.classList.toggle("ks-box-top", row % stage.boxRows === 0);
      view.classList.toggle("ks-box-left", col % stage.boxCols === 0);
    }
    const steps = stage.steps.map((step) => make("li", "", page.sentenceOf(stage, step), make("small", "", ` ${step.technique}`)));
    const grade = `${stage.level}, effort ${stage.effort}${stage.ambiguous ? ", several solutions" : ""}`;
    return [make("h2", "", `Stage ${stage.index + 1}`), make("p", "", grade), table, make("ol", "", ...steps)];
  }

  function addAuthorsView() {
    const panel = make("aside", "ks-author");
    const toggle = make("button", "ks-button ks-toggle", "Author's view");
    let isOpen = sessionStorage.getItem("author") === "true";
    const draw = () => {
      const stage = page.current();
      panel.hidden = !isOpen;
      panel.replaceChildren(...(isOpen ? [...curve(stage), ...(stage ? details(stage) : [])] : []));
      toggle.setAttribute("aria-pressed", isOpen);
      document.body.classList.toggle("ks-beside", isOpen);
      dispatchEvent(new Event("resize"));
    };
    toggle.addEventListener("click", () => {
      isOpen = !isOpen;
      sessionStorage.setItem("author", isOpen);
      draw();
    });
    addEventListener("kidsudoku:shown", draw);
    document.body.append(panel, toggle);
    draw();
  }

  follow();
  if (page) {
    addAuthorsView();
  }
})();
