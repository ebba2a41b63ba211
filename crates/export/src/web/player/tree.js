// The search tree, as nested lists. Branches away from the current node are folded to make it fit.
import { LETTER, ROW, fill, find, keepInView, make, say } from "./elements.js";

/** @type {Record<string, string>} */
const ENDING_SIGNS = { found: "◆", "gave a result": "»", "dead end": "×", pruned: "/", stale: "~", waiting: "?" };
/** No pane has room for more levels than this. */
const MOST_LEVELS = 40;
/** A tree with up to this many nodes is drawn whole, even if it must then be scrolled. */
const NEVER_FOLDED = 64;
/** The distance in pixels from a node to its child, in a tree that grows downward. */
const LEVEL = ROW + 12;

export class Tree {
  /** @param {HTMLElement} pane @param {import("./data.js").Run} run */
  constructor(pane, run) {
    this.pane = pane;
    this.run = run;
    /** @type {number[][]} */
    this.children = run.nodes.map(() => []);
    this.depths = [0];
    run.nodes.slice(1).forEach(([parent], at) => {
      this.children[parent].push(at + 1);
      this.depths.push(this.depths[parent] + 1);
    });
    /** Node 0 is an extra root, which is drawn only if it has several children. */
    this.root = this.children[0].length === 1 ? 1 : 0;
    this.shape = { isDownward: false, isShort: false, room: 1 };
  }

  /** @param {number} node @param {boolean} isShort */
  label(node, isShort, frame = Infinity) {
    const [, , lastLabel, lastShort, earlier] = this.run.nodes[node];
    const [, label, short] = earlier && frame < earlier[0] ? earlier : [0, lastLabel, lastShort];
    return (isShort && short) || label;
  }

  /**
   * The space that a leaf takes: its width if the tree grows downward, or else its height.
   * @param {number} node
   */
  breadth(node, { isDownward, isShort } = this.shape) {
    return isDownward ? this.label(node, isShort).length * LETTER + 10 : ROW;
  }

  /**
   * Chooses the shape from the whole tree, so that it does not change as the tree grows. Returns
   * whether the whole tree fits.
   */
  fit() {
    const { clientWidth: width, clientHeight: height } = find(".drawing", this.pane);
    const nodes = this.run.nodes.map((_, node) => node).slice(this.root);
    const levels = Math.min(MOST_LEVELS, nodes.reduce((most, node) => Math.max(most, this.depths[node] + 1 - this.root), 1));
    const shapes = [false, true].flatMap((isShort) =>
      [true, false].map((isDownward) => {
        const shape = { isDownward, isShort, room: (isDownward ? width : height) - 8 };
        const breadth = nodes.reduce((sum, node) => sum + (this.children[node].length ? 0 : this.breadth(node, shape)), 0);
        const letters = nodes.reduce((sum, node) => sum + this.label(node, isShort).length, 0) / nodes.length;
        const length = isDownward ? (levels * LEVEL) / height : (levels * (letters * LETTER + 24)) / width;
        return { shape, overflow: Math.max(1, breadth / shape.room) * Math.max(1, length) };
      }),
    );
    const best = shapes.reduce((one, other) => (other.overflow < one.overflow ? other : one));
    this.shape = best.shape;
    this.pane.classList.toggle("downward", this.shape.isDownward);
    return best.overflow === 1;
  }

  /**
   * Returns each node's state at a frame, how many nodes are below it, and the first
   * found node in its branch.
   * @param {number} frame
   */
  standingAt(frame) {
    const { nodes, frames, firstStandings } = this.run;
    const standings = [...firstStandings];
    for (const { node } of frames.slice(1, frame + 1)) if (node) standings[node[0]] = node;
    const [below, firstFound] = [nodes.map(() => 0), nodes.map(() => Infinity)];
    for (let node = nodes.length - 1; node > 0; node -= 1) {
      const [parent, added, , short] = nodes[node];
      if (added > frame || short === null) continue;
      if (standings[node]?.[2] === "found") firstFound[node] = node;
      below[parent] += below[node] + 1;
      firstFound[parent] = Math.min(firstFound[parent], firstFound[node]);
    }
    return { standings, below, firstFound };
  }

  /** @param {number} frame */
  draw(frame) {
    const drawing = find(".drawing", this.pane);
    fill(drawing, [frame, this.shape], () => [this.drawn(frame)]);
    keepInView(drawing, drawing.querySelector(".focus"));
  }

  /** @param {number} frame */
  drawn(frame) {
    const { nodes, frames } = this.run;
    const { standings, below, firstFound } = this.standingAt(frame);
    const { current, node: touched } = frames[frame];
    const focus = current ?? (firstFound[0] < Infinity ? firstFound[0] : (touched?.[0] ?? this.root));
    const route = new Set([focus]);
    let top = focus;
    while (top > this.root && route.size < MOST_LEVELS) route.add((top = nodes[top][0]));

    const children = (/** @type {number} */ node) => this.children[node].filter((child) => nodes[child][1] <= frame);
    /**
     * Away from the route, only `levels` levels are drawn.
     * @param {number} node @param {number} levels
     */
    const unfolded = (node, levels) => (route.has(node) || levels > 0 || below[node] === 0 ? children(node) : []);
    /** @param {number} node @param {number} levels @returns {number} */
    const breadthOf = (node, levels) => {
      const inner = unfolded(node, levels).reduce((sum, child) => sum + breadthOf(child, route.has(node) ? levels : levels - 1), 0);
      return Math.max(this.breadth(node), inner);
    };
    let most = nodes.length <= NEVER_FOLDED ? MOST_LEVELS : 0;
    while (most < MOST_LEVELS && breadthOf(top, most + 1) <= this.shape.room) most += 1;

    const key = new Set();
    /** @param {number} node @param {number} levels @returns {HTMLElement} */
    const item = (node, levels) => {
      const [[, offRoute, ending], shown] = [standings[node] ?? [node, "dead-end", null], unfolded(node, levels)];
      const onPath = firstFound[node] === firstFound[0] ? "found" : "visited";
      const onRoute = node === current ? "current" : current !== null && route.has(node) ? "on-route" : null;
      const state = onRoute ?? (firstFound[node] < Infinity ? onPath : offRoute);
      const isRefused = nodes[node][3] === null;
      const label = make("b", isRefused ? { class: "refused" } : { "data-state": state }, this.label(node, this.shape.isShort, frame));
      const element = make("li", {}, label);
      label.classList.toggle("focus", node === focus);
      if (isRefused) key.add("✗ not allowed");
      if (shown.length > 0) {
        element.append(make("ul", {}, ...shown.map((child) => item(child, route.has(node) ? levels : levels - 1))));
      } else if (below[node] > 0 || ending) {
        element.append(make("span", {}, below[node] > 0 ? `+${below[node]}` : ENDING_SIGNS[ending ?? ""]));
        key.add(below[node] > 0 ? "+n nodes not drawn" : `${ENDING_SIGNS[ending ?? ""]} ${ending}`);
      }
      return element;
    };
    const [tree, above] = [make("ul", {}, item(top, most)), this.depths[top] - this.root];
    say(find(".key", this.pane), [...(above > 0 ? [`${above} levels above are not drawn`] : []), ...[...key].sort()].join(" · "));
    return tree;
  }
}
