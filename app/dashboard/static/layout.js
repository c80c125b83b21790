// Places a graph in columns, with each arrow pointing left where it can.
// Nodes that have the same edges share one box and one arrow, which keeps a frame with fifty children readable.

const NODE_HEIGHT = 24, LINE_HEIGHT = 15, GAP = 8, PADDING = 7, HEADING = 17, SMALLEST_GROUP = 4;
const LABEL_HEIGHT = 14, CROWD = 40;

function groupAlike(nodes, edges) {
  const ties = new Map(nodes.map((node) => [node.id, []]));
  for (const edge of edges) {
    ties.get(edge.source).push(JSON.stringify([">", edge.label, edge.target, edge.dashed]));
    ties.get(edge.target).push(JSON.stringify(["<", edge.label, edge.source, edge.dashed]));
  }
  const alone = (node) => node.focus || node.marked;
  const groups = Map.groupBy(nodes, (node) => (alone(node) ? node : `${node.colour}${ties.get(node.id).sort()}`));
  return [...groups.values()].flatMap((group) => (group.length < SMALLEST_GROUP ? group.map((node) => [node]) : [group]));
}

function packBox(members) {
  const grouped = members.length > 1;
  const padding = grouped ? PADDING : 0;
  const top = grouped ? HEADING + 3 : 0;
  const stacked = members.reduce((sum, node) => sum + node.height + 3, 0);
  const tallest = stacked / Math.min(members[0].lines.length ? 3 : 4, Math.ceil(Math.sqrt(stacked / 75)));
  let x = padding, y = top, right = 0, bottom = 0;
  for (const node of members) {
    if (y - top >= tallest) [x, y] = [right + 4, top];
    Object.assign(node, { x, y });
    y += node.height + 3;
    [right, bottom] = [Math.max(right, x + node.width), Math.max(bottom, y - 3)];
  }
  return { members, grouped, width: right + padding, height: bottom + padding, links: [] };
}

// Gives each box that `start` reaches a column, and returns them with the children of each after it.
function spread(start, step) {
  const reached = [Object.assign(start, { column: 0, children: [] })];
  for (const loose of [false, true])
    for (const box of reached)
      for (const link of box.links) {
        const other = otherEnd(link, box);
        if (other.children || (link.loose && !loose)) continue;
        reached.push(Object.assign(other, { column: box.column + (link.to === box ? step : -step), children: [] }));
        box.children.push(other);
        link.spanning = true;
      }
  const descend = (box) => [box, ...box.children.flatMap(descend)];
  return descend(start);
}

// The nearest places to the wanted ones that keep the order and do not overlap (pool adjacent violators).
function settleColumn(column, wanted) {
  const pools = [];
  let offset = 0;
  column.forEach((box, index) => {
    box.offset = offset;
    pools.push({ sum: wanted[index] - box.room / 2 - offset, boxes: [box] });
    offset += box.room + GAP;
    const mean = (pool) => pool.sum / pool.boxes.length;
    while (pools.length > 1 && mean(pools.at(-2)) > mean(pools.at(-1))) {
      const last = pools.pop();
      pools.at(-1).sum += last.sum;
      pools.at(-1).boxes.push(...last.boxes);
    }
  });
  for (const pool of pools) for (const box of pool.boxes) box.y = pool.sum / pool.boxes.length + box.offset + (box.room - box.height) / 2;
}

const otherEnd = (link, box) => (link.from === box ? link.to : link.from);
const inOneColumn = (link) => link.from.column === link.to.column;
const bySide = (box, items, columnOf) => [-1, 1].map((side) => items.filter((item) => Math.sign(columnOf(item) - box.column) === side));

// An edge bends next to its busier end, and carries its label on the straight stretch to the other.
function chooseLabelEnds(boxes) {
  const sides = (box, links) => bySide(box, links, (link) => otherEnd(link, box).column);
  const busy = new Map(boxes.map((box) => [box, sides(box, box.links).map((links) => links.length)]));
  for (const link of boxes.flatMap((box) => box.links)) {
    const [left, right] = link.from.column < link.to.column ? [link.from, link.to] : [link.to, link.from];
    Object.assign(link, { left, right, labelEnd: busy.get(left)[1] >= busy.get(right)[0] ? right : left });
  }
  for (const box of boxes) {
    box.labelled = sides(box, box.links.filter((link) => link.label && link.labelEnd === box));
    box.room = Math.max(box.height, ...box.labelled.map((links) => links.length * LABEL_HEIGHT));
  }
}

// Gives each subtree a band of its own, with its root in the middle.
function measureBand(box) {
  box.fans = bySide(box, box.children, (child) => child.column);
  box.fanHeights = box.fans.map((fan) => fan.reduce((sum, child) => sum + measureBand(child), 0));
  return (box.band = Math.max(box.room + GAP, ...box.fanHeights));
}

function placeBand(box, middle) {
  box.wanted = middle;
  box.fans.forEach((fan, side) => {
    let top = middle - box.fanHeights[side] / 2;
    for (const child of fan) placeBand(child, (top += child.band) - child.band / 2);
  });
}

function placeComponent(boxes, top) {
  chooseLabelEnds(boxes);
  measureBand(boxes[0]);
  placeBand(boxes[0], 0);
  let x = 0;
  for (const [number, column] of [...Map.groupBy(boxes, (box) => box.column)].sort(([one], [other]) => one - other)) {
    const widest = Math.max(...column.map((box) => box.width));
    for (const box of column) box.x = number < 0 ? x + widest - box.width : x;
    const onward = column.flatMap((box) => box.links.filter((link) => link.left.column === number));
    x += widest + Math.max(0, ...onward.map((link) => link.labelWidth)) + 52;
    column.sort((one, other) => one.wanted - other.wanted);
    settleColumn(column, column.map((box) => box.wanted));
  }
  const highest = Math.min(...boxes.map((box) => box.y));
  for (const box of boxes) box.y += top - highest;
  for (const box of boxes)
    for (const links of box.labelled) {
      links.sort((one, other) => otherEnd(one, box).y - otherEnd(other, box).y);
      links.forEach((link, index) => (link.shift = (index - (links.length - 1) / 2) * LABEL_HEIGHT));
    }
  return Math.max(...boxes.map((box) => box.y + box.height));
}

function layOut(nodes, edges, measure, rightwards) {
  for (const node of nodes) {
    const widths = [measure(node.label, 13, node.focus || node.marked), ...node.lines.map((line) => measure(line, 11.5))];
    node.width = Math.ceil(Math.max(...widths)) + 16;
    node.height = NODE_HEIGHT + node.lines.length * LINE_HEIGHT + (node.lines.length ? 3 : 0);
  }
  const boxes = groupAlike(nodes, edges).map(packBox);
  const boxOf = new Map(boxes.flatMap((box, index) => box.members.map((node) => [node.id, index])));
  const links = new Map();
  for (const edge of edges) {
    const [from, to] = [boxOf.get(edge.source), boxOf.get(edge.target)];
    const key = JSON.stringify([from, to, edge.label]);
    if (links.has(key)) continue;
    const pair = `${Math.min(from, to)} ${Math.max(from, to)}`;
    const link = { ...edge, from: boxes[from], to: boxes[to], pair, labelWidth: measure(edge.label, 11) };
    if (link.from.grouped || link.to.grouped) link.title = null;
    links.set(key, link);
    for (const box of new Set([link.from, link.to])) box.links.push(link);
  }
  for (const parallel of Map.groupBy(links.values(), (link) => link.pair).values())
    parallel.forEach((link, index) => (link.shift = (index - (parallel.length - 1) / 2) * LABEL_HEIGHT));
  const weight = (box) => (box.members[0].focus ? 1e9 : box.links.length);
  let height = -20;
  for (const box of boxes.toSorted((one, other) => weight(other) - weight(one)))
    if (!box.children) height = placeComponent(spread(box, rightwards ? -1 : 1), height + 20);
  // In a crowd, the edges across the tree are faint until the pointer is on one of their ends.
  for (const link of links.values()) link.faint = links.size > CROWD && !link.spanning && !link.from.members[0].focus && !link.to.members[0].focus;
  routeAll([...links.values()]);
  const width = Math.max(...boxes.map((box) => box.x + box.width + (box.links.some(inOneColumn) ? 110 : 0)));
  return { boxes, links: [...links.values()], width, height };
}

// Where two labels would cover each other, the later one goes under its edge.
function routeAll(links) {
  const taken = [];
  for (const link of links) {
    link.route = route(link);
    if (!link.label || link.faint) continue;
    const place = link.route.label;
    const left = place[2] === "end" ? place[0] - link.labelWidth : place[0], right = left + link.labelWidth;
    const free = (y) => taken.every((other) => other.right < left || right < other.left || Math.abs(other.y - y) >= 11);
    if (!free(place[1]) && free(place[1] + LABEL_HEIGHT + 2)) place[1] += LABEL_HEIGHT + 2;
    taken.push({ left, right, y: place[1] });
  }
}

function route(link) {
  const { from, to, left, right } = link;
  if (inOneColumn(link)) {
    const middle = (box) => box.y + box.height / 2 + link.shift;
    const [x1, x2, loop] = [from.x + from.width, to.x + to.width, from === to ? 7 : 0];
    const [y1, y2, out] = [middle(from) - loop, middle(to) + loop, Math.max(x1, x2) + 40];
    return { path: `M${x1},${y1}C${out},${y1} ${out},${y2} ${x2},${y2}`, tip: [x2, y2, -1], label: [out - 8, (y1 + y2) / 2, "start"] };
  }
  // The label's stretch may lie above or below a small box, but the edge still ends on the box.
  const lane = (box) => box.y + box.height / 2 + (box === link.labelEnd ? link.shift : 0);
  const port = (box) => Math.max(box.y + 4, Math.min(box.y + box.height - 4, lane(box)));
  const [x1, y1, x2, y2] = [left.x + left.width, lane(left), right.x, lane(right)];
  const straight = link.labelWidth + 14;
  const bendsLeft = link.labelEnd === right;
  const [start, end] = bendsLeft ? [x1 + 8, x2 - straight] : [x1 + straight, x2 - 8];
  const bend = (start + end) / 2;
  return {
    path: `M${x1},${port(left)}L${x1 + 8},${y1}H${start}C${bend},${y1} ${bend},${y2} ${end},${y2}H${x2 - 8}L${x2},${port(right)}`,
    tip: to === left ? [x1, port(left), -1] : [x2, port(right), 1],
    label: bendsLeft ? [x2 - 10, y2 - 4, "end"] : [x1 + 10, y1 - 4, "start"],
  };
}
