// Places a graph in columns, with each arrow pointing left where it can.
// Nodes that have the same edges share one box and one arrow, which keeps a frame with fifty children readable.

const NODE_HEIGHT = 24, LINE_HEIGHT = 15, GAP = 8, PADDING = 7, HEADING = 17, SMALLEST_GROUP = 4;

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
        const other = link.from === box ? link.to : link.from;
        if (other.children || (link.loose && !loose)) continue;
        reached.push(Object.assign(other, { column: box.column + (link.to === box ? step : -step), children: [] }));
        box.children.push(other);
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
    pools.push({ sum: wanted[index] - box.height / 2 - offset, boxes: [box] });
    offset += box.height + GAP;
    const mean = (pool) => pool.sum / pool.boxes.length;
    while (pools.length > 1 && mean(pools.at(-2)) > mean(pools.at(-1))) {
      const last = pools.pop();
      pools.at(-1).sum += last.sum;
      pools.at(-1).boxes.push(...last.boxes);
    }
  });
  for (const pool of pools) for (const box of pool.boxes) box.y = pool.sum / pool.boxes.length + box.offset;
}

function placeComponent(boxes, top) {
  const columns = [...Map.groupBy(boxes, (box) => box.column)].sort(([one], [other]) => one - other).map(([, all]) => all);
  let x = 0;
  for (const column of columns) {
    const widest = Math.max(...column.map((box) => box.width));
    for (const box of column) box.x = box.column < 0 ? x + widest - box.width : x;
    const onward = column.flatMap((box) => box.links.filter((link) => Math.min(link.from.column, link.to.column) === box.column));
    x += widest + Math.max(0, ...onward.map((link) => link.labelWidth)) + 52;
    settleColumn(column, column.map(() => 0));
  }
  const wanted = (box) => {
    const firm = box.links.filter((link) => !link.loose);
    const others = (firm.length ? firm : box.links).map((link) => (link.from === box ? link.to : link.from));
    const across = others.filter((other) => other.column !== box.column);
    const pulling = across.length ? across : [box];
    return pulling.reduce((sum, other) => sum + other.y + other.height / 2, 0) / pulling.length;
  };
  for (let sweep = 0; sweep < 12; sweep++)
    for (const column of sweep % 2 ? columns : columns.toReversed()) settleColumn(column, column.map(wanted));
  const highest = Math.min(...boxes.map((box) => box.y));
  for (const box of boxes) box.y += top - highest;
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
    parallel.forEach((link, index) => (link.shift = (index - (parallel.length - 1) / 2) * 15));
  const weight = (box) => (box.members[0].focus ? 1e9 : box.links.length);
  let height = -20;
  for (const box of boxes.toSorted((one, other) => weight(other) - weight(one)))
    if (!box.children) height = placeComponent(spread(box, rightwards ? -1 : 1), height + 20);
  const width = Math.max(...boxes.map((box) => box.x + box.width + (box.links.some(inOneColumn) ? 110 : 0)));
  return { boxes, links: [...links.values()], width, height };
}

const inOneColumn = (link) => link.from.column === link.to.column;

// An edge bends next to its busier end, and carries its label on the straight stretch to the other.
function route(link) {
  const middle = (box) => box.y + box.height / 2 + link.shift;
  const { from, to } = link;
  if (inOneColumn(link)) {
    const [x1, x2, loop] = [from.x + from.width, to.x + to.width, from === to ? 7 : 0];
    const [y1, y2, out] = [middle(from) - loop, middle(to) + loop, Math.max(x1, x2) + 40];
    return { path: `M${x1},${y1}C${out},${y1} ${out},${y2} ${x2},${y2}`, tip: [x2, y2, -1], label: [out - 8, (y1 + y2) / 2, "start"] };
  }
  const [left, right] = from.column < to.column ? [from, to] : [to, from];
  const [x1, y1, x2, y2] = [left.x + left.width, middle(left), right.x, middle(right)];
  const straight = link.labelWidth + 14;
  const bendsLeft = left.links.length >= right.links.length;
  const [start, end] = bendsLeft ? [x1 + 7, x2 - straight] : [x1 + straight, x2 - 7];
  const bend = (start + end) / 2;
  return {
    path: `M${x1},${y1}H${start}C${bend},${y1} ${bend},${y2} ${end},${y2}H${x2}`,
    tip: to === left ? [x1, y1, -1] : [x2, y2, 1],
    label: bendsLeft ? [x2 - 10, y2 - 4, "end"] : [x1 + 10, y1 - 4, "start"],
  };
}
