// Follows our own links without loading the page again, and saves charts.

const SEARCH_BOX = ".st-key-search-q-control input";

function go(address) {
  const next = new URL(address, location.href);
  const elsewhere = next.pathname !== location.pathname || !next.searchParams.has("tab");
  document.getElementById("vg-tooltip-element")?.classList.remove("visible");
  History.prototype.pushState.call(history, {}, "", next);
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

// Streamlit writes the address when a control changes, and knows nothing of the tables' part of it.
function tendAddress() {
  history.pushState = (state, title, address) => {
    const next = new URL(address, location.href);
    const samePage = next.pathname === location.pathname;
    if (samePage) next.hash = location.hash.replace(/&?[\w-]+\.page=\d+/g, "");
    // Each pause in typing changes the address. Back should leave the search, not undo it letter by letter.
    const typing = samePage && document.activeElement?.matches(SEARCH_BOX);
    History.prototype[typing ? "replaceState" : "pushState"].call(history, state, title, next);
  };
}

export default function ({ data }) {
  if (window.framegraphListens) return;
  window.framegraphListens = true;
  document.head.append(html("style", {}, data.styles));
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  tendAddress();
}
