// Follows our own links without loading the page again, and saves charts.

const SEARCH_BOX = ".st-key-search-q-control input";

function go(address) {
  const next = new URL(address, location.href);
  const elsewhere = next.pathname !== location.pathname || !next.searchParams.has("tab");
  document.getElementById("vg-tooltip-element")?.classList.remove("visible");
  history.pushState({}, "", next);
  dispatchEvent(new PopStateEvent("popstate"));
  if (elsewhere) document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
}

function onClick(event) {
  const save = event.target.closest?.("[data-save-chart]");
  if (save) {
    const name = save.dataset.saveChart;
    return saveSvg(document.querySelector(`.st-key-chart-${name} svg.marks`).cloneNode(true), name);
  }
  if (event.defaultPrevented || event.button || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const mark = event.target.closest?.("svg.marks") && event.target.__data__?.datum?.link;
  const address = mark || event.target.closest?.(".fg a[href^='./']")?.getAttribute("href");
  if (!address) return;
  event.preventDefault();
  go(address);
}

function onKey(event) {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input, textarea")) return;
  event.preventDefault();
  if (!location.pathname.endsWith("/search")) go("./search");
  const deadline = Date.now() + 3000;
  const focus = () => {
    const box = document.querySelector(SEARCH_BOX);
    if (box) box.focus();
    else if (Date.now() < deadline) requestAnimationFrame(focus);
  };
  focus();
}

// Each pause in typing changes the address. Back should leave the search, not undo it letter by letter.
function keepTypingOutOfHistory() {
  const push = history.pushState.bind(history);
  history.pushState = (state, title, address) => {
    const typing = document.activeElement?.matches(SEARCH_BOX) && new URL(address, location.href).pathname === location.pathname;
    (typing ? history.replaceState.bind(history) : push)(state, title, address);
  };
}

export default function ({ data }) {
  if (window.framegraphListens) return;
  window.framegraphListens = true;
  document.head.append(html("style", {}, data.styles));
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  keepTypingOutOfHistory();
}
