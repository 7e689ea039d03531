"use strict";
// From a scene to elements. The game's words only ever become text nodes.

const COLOURS = 8;
const SHORT = 20;

function fill(node, children) {
  node.append(...children.flat(Infinity).filter((child) => child));
  return node;
}

// el("p.note", "words", ...) is a <p class="note">. Children that are empty or false are left out.
function el(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.className = classes.join(" ");
  return fill(node, children);
}

function set(node, attributes) {
  for (const name in attributes) node.setAttribute(name, attributes[name]);
  return node;
}

function svg(tag, attributes, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);
}

const unseen = (words) => el("span.unseen", words);
const colour = (index) => (index < 0 ? "" : ".side-" + (index % COLOURS));
const isNamed = (name) => (one) => one.name === name;

// A card is a side's, or else that of a figure in one.
function sideIndex({ sides }, name) {
  const index = sides.findIndex(isNamed(name));
  return index >= 0 ? index : sides.findIndex((side) => side.figures.some(isNamed(name)));
}

// Every value that can be marked as changed has a key. `changes` maps those that have to what they were.
const key = (...parts) => JSON.stringify(parts);
const condition = (figure) => JSON.stringify({ ...figure, stats: null });

function marked(node, changes, itsKey) {
  if (changes.has(itsKey)) node.classList.add("changed");
  return node;
}

function drawResult(scene) {
  const line = scene.result;
  if (!line) return [el("p.headline", scene.when || "Waiting for a game"), el("p.sentence", "Results will show here.")];
  const headline = line.kind === "shown" ? line.text : line.headline || line.text;
  return [
    line.roll && el("p.die", el("small", line.roll.dice), " ", el("b", line.roll.shown)),
    el("div",
      el(headline.length > 36 ? "p.headline.long" : "p.headline", headline),
      line.text.replace(/\.$/, "") !== headline.replace(/\.$/, "") && el("p.sentence", line.text)),
  ];
}

function drawLog(scene) {
  const item = (line) => el("li." + line.kind,
    el("p", line.roll && el("span.roll", el("small", line.roll.dice), " ", line.roll.shown), " ", line.text));
  return scene.entries.length > 0 && [el("h2", "Latest"), el("ol", scene.entries.map(item).reverse())];
}

// What an item was: by the game's own account, or else a moment ago.
function pastOf(item, before) {
  const difference = item.difference;
  if (difference) return { was: "was " + difference.before, gained: "new", lost: "lost" }[difference.kind];
  const was = before && split(before).figure;
  return was && was !== split(item.value).figure ? "was " + was : "";
}

// A short value, or the short start of a long one, is set in bold. The rest goes beneath it.
function split(value) {
  const [start, ...others] = value.split(", ");
  return start.length <= SHORT ? { figure: start, rest: others.join(", ") } : { figure: "", rest: value };
}

function drawItems(name, items, changes, ...place) {
  const row = (item) => {
    const itsKey = key(...place, item.label);
    const note = pastOf(item, changes.get(itsKey));
    const { figure, rest } = name === "dl.rows" ? split(item.value) : { figure: item.value };
    const node = el("div", el("dt", item.label),
      el("dd", figure, note && [" ", el("small.was", note)]), rest && el("dd.rest", rest));
    if (item.difference) node.classList.add("changed");
    if (note === "lost") node.classList.add("lost");
    if (item.is_changed) node.classList.add("altered");
    return marked(node, changes, itsKey);
  };
  return items.length > 0 && el(name, items.map(row));
}

function drawFacts(scene, changes) {
  const turn = (name) => el("li" + colour(sideIndex(scene, name)), name);
  return [
    scene.order.length > 0 && el("section.order", el("h2", "Order of play"), el("ol", scene.order.map(turn))),
    drawItems("dl.counters", scene.counters, changes, "counter"),
  ];
}

function drawHealth({ left, full }) {
  const share = Math.max(0, Math.min(1, left / full || 0));
  const bar = el(share > 0.5 ? "i" : share > 0.25 ? "i.hurt" : "i.dying");
  bar.style.width = 100 * share + "%";
  return el("span.health", el("span.bar", bar), unseen("Health "), el("b", String(left)), el("small", "/" + full));
}

// Across a room, a figure with Health shows only those of its numbers that have changed.
function drawFigure(figure, side, changes, isInFull) {
  const isBrief = figure.health && !isInFull;
  const stats = isBrief ? [] : figure.stats;
  const altered = figure.stats.filter((stat) => isBrief && stat.is_changed).map((stat) => `${stat.label} ${stat.value}`);
  const isNamedForItsKind = figure.name.toLowerCase().includes(figure.about.toLowerCase());
  const owner = side.name + "'s ";
  const node = el(figure.is_out ? "li.out" : "li",
    el("span.who",
      el("b", figure.name.startsWith(owner) ? figure.name.slice(owner.length) : figure.name), " ",
      figure.is_carrying && [el("span.treasure", unseen("carries treasure")), " "],
      !isNamedForItsKind && !isBrief && [el("span.about", figure.about), " "],
      figure.is_out_of_control && [el("span.mark.alarm", "out of control"), " "],
      [...figure.marks, ...figure.bonuses, ...altered].map((mark) => [el("span.mark", mark), " "])),
    !figure.is_out && drawItems(stats.length > 2 ? "dl.stats.many" : "dl.stats", stats, changes, "figure", figure.name),
    figure.is_out ? el("span.gone", "out") : figure.health && drawHealth(figure.health),
    figure.order && el("span.orders", figure.order));
  return marked(node, changes, key("figure", figure.name));
}

function drawSide(scene, side, changes, isInFull) {
  const figures = side.figures.map((figure) => drawFigure(figure, side, changes, isInFull));
  const kind = isInFull ? ".own" : figures.length > 0 ? "" : ".bare";
  return el("section.panel.side" + kind + colour(side.name ? scene.sides.indexOf(side) : -1),
    el("div.banner",
      el("h2", isInFull ? "On the table" : side.name || (scene.sides.length > 1 ? "Others" : "Figures")),
      side.player && !isInFull && el("span.about", side.player),
      side.is_winner && el("span.winner", "Winner"),
      drawItems("dl.score", side.stats, changes, "side")),
    figures.length > 0 && el("ul.figures", figures));
}

function drawCard(scene, card, changes) {
  // During play, the side's own panel says more of its figures than a list of them would.
  const figures = scene.is_over ? [] : (scene.sides.find(isNamed(card.name)) || { figures: [] }).figures;
  const isAFigure = (item) => !item.difference &&
    figures.some(({ name }) => item.label === name || item.label.startsWith(name + " ("));
  const lists = card.lists.filter(({ items }) => !items.every(isAFigure));
  const list = ({ heading, items }) => el("section",
    heading && el("h3", heading.replace(/:$/, "")), drawItems("dl.rows", items, changes, "list", heading));
  return el("div.panel.card" + colour(sideIndex(scene, card.name)),
    el("h2", card.name),
    card.about && marked(el("p.about", card.about), changes, key("about")),
    drawItems("dl.tiles", card.grid, changes, "grid"),
    el("div.lists", lists.map(list)));
}

// The GM's edge is at the bottom, as on their own screen.
function drawMap(scene) {
  const [width, depth] = scene.map.size;
  const unit = Math.max(width, depth) / 36;
  const at = ([x, y]) => ({ x, y: depth - y });
  const circle = (place, r, name) => svg("circle", { cx: at(place).x, cy: at(place).y, r, class: name });
  const draw = {
    disc: (feature) => svg("g", {}, circle(feature.at, feature.radius + unit, "halo"), circle(feature.at, feature.radius, "disc")),
    path: (feature) => svg("polyline", {
      class: "path", points: feature.points.map((point) => [at(point).x, at(point).y]).join(" "),
      "stroke-width": 0.35 * unit, "stroke-dasharray": [0.1 * unit, 0.8 * unit].join(" "),
    }),
    figure: (feature) => svg("g", { class: colour(feature.side).slice(1) }, circle(feature.at, 1.35 * unit, "token"),
      svg("text", { ...at(feature.at), dy: "0.35em", "font-size": 1.7 * unit }, feature.letter)),
  };
  const lines = [];
  const spacing = 6 * Math.ceil(unit / 2);
  for (let x = spacing; x < width; x += spacing) lines.push(`M${x} 0V${depth}`);
  for (let y = spacing; y < depth; y += spacing) lines.push(`M0 ${depth - y}H${width}`);
  const places = scene.map.features.filter((feature) => feature.at).map((feature) =>
    `${feature.name} is ${Math.round(feature.at[0])} inches from the left and ${Math.round(feature.at[1])} from the GM.`);
  const margin = 1.5 * unit;
  const viewBox = [-margin, -margin, width + 2 * margin, depth + 2.6 * margin].join(" ");
  return svg("svg", { viewBox, role: "img", "aria-label": ["The table from above.", ...places].join(" ") },
    svg("rect", { class: "ground", width, height: depth, rx: 0.5 * unit }),
    svg("path", { class: "grid", d: lines.join("") }),
    svg("text", { class: "edge", x: width / 2, y: depth + 1.9 * unit, "font-size": 1.4 * unit }, "The GM's edge"),
    Object.keys(draw).map((kind) => scene.map.features.filter((feature) => feature.kind === kind).map(draw[kind])));
}

function drawTable([head, ...rows]) {
  return el("div.scrolls", el("table",
    el("thead", el("tr", head.map((cell) => el("th", cell)))),
    el("tbody", rows.map((row) => el("tr", row.map((cell) => el("td", cell)))))));
}

function drawList(runs) {
  const item = (run) => set(
    el("li", run.lead && el("b", run.lead + " "), run.text, drawList(run.nested || [])),
    run.number ? { value: run.number } : {});
  return runs.length > 0 && el(runs[0].number ? "ol" : "ul", runs.map(item));
}

function drawBlock({ kind, content }) {
  if (kind === "heading") return el("h" + Math.min(content[0] + 1, 6), content[1]);
  if (kind === "text") return el("p", content);
  if (kind === "list") return drawList(content);
  if (kind === "verbatim") return el("pre.scrolls", content.join("\n"));
  return kind === "table" && drawTable(content);
}
