// Shared by our components. Text only ever enters the page as text nodes.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== null && value !== undefined && value !== false) element.setAttribute(name, value);
  }
  element.append(...children.filter((child) => child !== null && child !== undefined && child !== false));
  return element;
}

const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// Streamlit calls a component again on every run. What the reader has sorted or panned stays while the data does.
function mount({ parentElement, data }, build) {
  const signature = JSON.stringify(data);
  const old = parentElement.querySelector(":scope > .fg");
  if (old?.signature === signature) return old.restore?.();
  old?.remove();
  const root = Object.assign(html("div", { class: "fg" }), { signature });
  parentElement.append(root);
  build(root, data);
}

const pageStyle = () => getComputedStyle(document.querySelector(".stApp"));

function saveSvg(picture, name) {
  const { color, backgroundColor } = pageStyle();
  Object.assign(picture.style, { color, backgroundColor });
  const file = new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
  const address = URL.createObjectURL(file);
  html("a", { href: address, download: `${name}.svg` }).click();
  setTimeout(() => URL.revokeObjectURL(address), 10000);
}
