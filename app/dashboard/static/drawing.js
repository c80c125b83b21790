// Draws a graph as SVG, to pan, zoom, click through and save. Needs layout.js.

const MARGIN = 16, READABLE_SCALE = 0.72, TOOLS = 30;
// A saved file lacks the page's own font, and a wider one would overflow the boxes.
const FONT = "Arial, Helvetica, sans-serif";

function drawLink(link) {
  const { path, tip, label } = link.route;
  const [x, y, direction] = tip;
  return svg("g", { class: link.faint ? "edge faint" : "edge" },
    link.title && svg("title", {}, link.title),
    svg("path", { d: path, fill: "none", stroke: link.colour, "stroke-width": 1.3, "stroke-dasharray": link.dashed && "5 4" }),
    svg("path", { d: `M${x},${y}l${-8 * direction},-4v8z`, fill: link.colour }),
    svg("text", { x: label[0], y: label[1], "text-anchor": label[2], "font-size": 11, opacity: 0.8 }, link.label));
}

function drawNode(node, theme) {
  const { x, y, width, height, colour } = node;
  const strong = node.focus || node.marked;
  const text = (words, down, attributes) => svg("text", { x: x + 8, y: y + down, ...attributes }, words);
  return svg(node.link ? "a" : "g", { class: "node", href: node.link, "aria-label": node.label },
    node.title && svg("title", {}, node.title),
    svg("rect", { x, y, width, height, rx: 5, style: `fill: ${theme.background}` }),
    svg("rect", { x, y, width, height, rx: 5, fill: colour, "fill-opacity": strong ? 0.35 : 0.11, stroke: colour,
      "stroke-width": strong ? 2 : 0.8, "stroke-dasharray": node.dashed && "4 3" }),
    text(node.label, 16.5, { "font-size": 13, "font-weight": strong ? 700 : 400 }),
    ...node.lines.map((line, index) => text(line, NODE_HEIGHT + 9 + index * LINE_HEIGHT, { "font-size": 11.5, opacity: 0.8 })));
}

function drawBox(box, theme) {
  const { x, y, width, height, members } = box;
  const tie = box.links.length === 1 && box.links[0].label;
  const heading = box.links.length ? [members.length, tie].filter(Boolean).join(" × ") : `${members.length} without edges`;
  const frame = [
    svg("rect", { width, height, rx: 8, style: `fill: ${theme.background}`, stroke: box.links[0]?.colour ?? "#888", "stroke-opacity": 0.6 }),
    svg("text", { x: PADDING + 1, y: 14, "font-size": 11, opacity: 0.8 }, heading),
  ];
  return svg("g", { transform: `translate(${x},${y})` }, ...(box.grouped ? frame : []), ...members.map((node) => drawNode(node, theme)));
}

function drawScene(layout) {
  const theme = { background: `var(--st-background-color, ${pageStyle().backgroundColor})` };
  const links = new Map(layout.links.map((link) => [link, drawLink(link)]));
  const boxes = layout.boxes.map((box) => {
    const light = (on) => box.links.forEach((link) => links.get(link).classList.toggle("lit", on));
    return fill(drawBox(box, theme), { onpointerenter: () => light(true), onpointerleave: () => light(false) }, []);
  });
  return svg("g", { fill: "currentColor", "font-family": FONT }, ...links.values(), ...boxes);
}

function steer(canvas, view, show) {
  let held = null, dragged = false;
  const zoom = (factor, x = canvas.clientWidth / 2, y = canvas.clientHeight / 2) => {
    const scale = Math.min(4, Math.max(0.03, view.scale * factor));
    const by = scale / view.scale;
    show({ scale, x: x - (x - view.x) * by, y: y - (y - view.y) * by });
  };
  canvas.onpointerdown = (event) => ((held = { ...view, from: event }), (dragged = false));
  canvas.onpointerup = canvas.onpointercancel = () => (held = null);
  canvas.onpointermove = (event) => {
    if (!held || !event.buttons) return;
    const [right, down] = [event.clientX - held.from.clientX, event.clientY - held.from.clientY];
    if (!dragged && Math.hypot(right, down) < 5) return;
    dragged = true;
    canvas.setPointerCapture(event.pointerId);
    show({ x: held.x + right, y: held.y + down });
  };
  canvas.ondragstart = () => false;
  canvas.onclick = (event) => void (dragged && event.preventDefault());
  // The wheel scrolls the page until the drawing is clicked. A pinch arrives with ctrlKey.
  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey && document.activeElement !== canvas) return;
    event.preventDefault();
    const corner = canvas.getBoundingClientRect();
    zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 150), event.clientX - corner.left, event.clientY - corner.top);
  }, { passive: false });
  canvas.onkeydown = (event) => {
    const step = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] }[event.key];
    if (!step) return;
    event.preventDefault();
    show({ x: view.x + step[0], y: view.y + step[1] });
  };
  return zoom;
}

function buildDrawing(root, { nodes, edges, name, tallest, rightwards }) {
  const pen = html("canvas").getContext("2d");
  const measure = (text, size, bold) => ((pen.font = `${bold ? 700 : 400} ${size}px ${FONT}`), pen.measureText(text).width);
  const layout = layOut(structuredClone(nodes), edges, measure, rightwards);
  const [width, height] = [layout.width + 2 * MARGIN, layout.height + 2 * MARGIN];
  const scene = svg("g", { class: "scene" }, drawScene(layout));
  const canvas = html("div", { class: "canvas", tabindex: 0 }, svg("svg", { role: "group", "aria-label": name }, scene));
  const view = { x: 0, y: 0, scale: 1 };
  const show = (changes) => {
    Object.assign(view, changes);
    scene.setAttribute("transform", `translate(${view.x},${view.y}) scale(${view.scale})`);
  };
  const zoom = steer(canvas, view, show);
  const focus = layout.boxes.find((box) => box.members[0].focus) ?? layout.boxes[0];

  // What does not fit at a readable size is centred on its focus instead.
  function fit(smallest) {
    const limit = document.fullscreenElement ? innerHeight : tallest;
    const scale = Math.max(smallest, Math.min(1.08, canvas.clientWidth / width, (limit - TOOLS) / height));
    canvas.style.height = `${document.fullscreenElement ? limit : Math.min(limit, height * scale + TOOLS)}px`;
    const offset = (room, size, centre) =>
      MARGIN * scale + (size * scale <= room + 1 ? (room - size * scale) / 2
        : Math.min(0, Math.max(room - size * scale, room / 2 - centre * scale)));
    const x = offset(canvas.clientWidth, width, focus.x + focus.width / 2);
    show({ scale, x, y: offset(canvas.clientHeight - TOOLS, height, focus.y + focus.height / 2) });
    const whole = width * scale <= canvas.clientWidth + 1 && height * scale <= canvas.clientHeight;
    hint.textContent = whole ? "" : "There is more: drag to pan, or press Fit.";
  }

  const hint = html("span", { class: "muted" });
  const tool = (label, title, onclick) => html("button", { title, "aria-label": title, onclick }, label);
  const viewBox = `${-MARGIN} ${-MARGIN} ${width} ${height}`;
  const drawing = html("div", { class: "drawing" }, canvas, html("div", { class: "bar" }, hint,
    tool("−", "Zoom out", () => zoom(1 / 1.3)),
    tool("+", "Zoom in", () => zoom(1.3)),
    tool("Fit", "Fit the whole drawing", () => fit(0)),
    tool("Full screen", "Full screen", () => (document.fullscreenElement ? document.exitFullscreen() : drawing.requestFullscreen())),
    tool("SVG", "Save the drawing as SVG", () => saveSvg(svg("svg", { width, height, viewBox }, drawScene(layout)), name))));
  root.append(drawing);
  let fittedTo = 0;
  new ResizeObserver(() => {
    if (canvas.clientWidth !== fittedTo && (fittedTo = canvas.clientWidth)) requestAnimationFrame(() => fit(READABLE_SCALE));
  }).observe(canvas);
  fit(READABLE_SCALE);
}

export default (component) => mount(component, buildDrawing);
