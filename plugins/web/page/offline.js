// On a web host: offering the page to the home screen, having it kept for offline use, and taking up a new build.
// offline-worker.js is the other end. Without the files beside it, the page plays on as it does from a disk.

function keepOffline() {
  const shownBuild = document.querySelector('meta[name="kidsudoku-build"]').content;
  let keptBuild = shownBuild;

  const withoutIndex = (address) => address.pathname.replace(/\/index\.html$/, "/");

  function setLink(rel, address) {
    const link = document.querySelector(`link[rel="${rel}"]`) ?? document.createElement("link");
    if (link.href !== address.href) {
      document.head.append(Object.assign(link, { rel, href: address }));
    }
  }

  async function install() {
    const address = new URL(`home-screen.webmanifest${location.search}`, location.href);
    const manifest = await (await fetch(address, { cache: "no-cache" })).json();
    const start = new URL(manifest.start_url, address);
    // A page that was put into another campaign's folder, under a name of its own, must not install that one.
    if (withoutIndex(start) !== withoutIndex(location)) {
      return;
    }
    const icon = new URL(manifest.icons.find(({ src }) => src.startsWith("home-screen-apple")).src, address);
    setLink("manifest", address);
    setLink("apple-touch-icon", icon);
    setLink("icon", icon);
    const registration = await navigator.serviceWorker.register("offline-worker.js", { scope: manifest.scope });
    (registration.active ?? registration.waiting ?? registration.installing).postMessage(start.href);
  }

  // With no network, or no such files on the host, there is nothing to do until the next time.
  const lookForNews = () => install().catch(() => {});

  function takeUpNewBuild() {
    const isIdle = document.querySelector("#map:not([hidden])") && !document.querySelector("dialog[open]");
    const wouldLoseProgress = document.querySelector("#unsaved:not([hidden])");
    if (keptBuild !== shownBuild && isIdle && !wouldLoseProgress) {
      location.reload();
    }
  }

  navigator.serviceWorker.onmessage = ({ data }) => {
    keptBuild = data.keptBuild ?? keptBuild;
    takeUpNewBuild();
  };
  addEventListener("hashchange", () => setTimeout(takeUpNewBuild));
  addEventListener("online", lookForNews);
  // An app on a home screen is woken for weeks without ever being loaded again.
  document.addEventListener("visibilitychange", () => document.hidden || lookForNews());
  lookForNews();

  // In a tab, Firefox would put the question to the child.
  if (matchMedia("(display-mode: standalone)").matches) {
    navigator.storage?.persist?.();
  }
}

// The previews show the page in a frame. A page that is sandboxed has no origin, and may not even look for workers.
if (location.protocol.startsWith("http") && window === window.top && origin !== "null" && navigator.serviceWorker) {
  keepOffline();
}
