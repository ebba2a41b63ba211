// The frames of a page. Most are steps. A program's lines lie between the steps, and the returns of
// a recursion come after the last one.
import { runNumbered } from "./data.js";
import { clamp } from "./elements.js";

export class Timeline {
  /** In a race, the longer run gives the frames. @param {import("./data.js").Page} page */
  constructor({ runs, first }) {
    const longest = runs.map((run) => runNumbered(run).frames).sort((one, other) => other.length - one.length)[0];
    this.kinds = longest?.map((frame) => frame.kind) ?? ["step"];
    this.first = first;
    /** The frame of each step, and the step of each frame. @type {number[]} */
    this.frames = [];
    this.steps = this.kinds.map((kind, at) => first - 1 + (kind === "step" ? this.frames.push(at) : this.frames.length));
    /** The frames of the hints and the crash, with the likeliest cause first. @type {number[]} */
    this.stops = [];
    longest?.forEach(({ stop }, at) => stop !== null && (this.stops[stop] = at));
    this.stops = this.stops.flat();
  }

  /** `more` counts frames after the step's own. @param {number} step */
  frameOf(step, more = 0) {
    const own = clamp(step - this.first, 0, this.frames.length - 1);
    return clamp(this.frames[own] + more, this.frames[own], (this.frames[own + 1] ?? this.kinds.length) - 1);
  }

  /** The frame at which a step is over, and any calls have returned. @param {number} step */
  endOf(step) {
    const last = this.frameOf(step, Infinity);
    return this.kinds[last] === "return" ? last : this.frameOf(step);
  }

  /** The next frame in one direction, or the same if there is none. @param {number} from @param {1 | -1} way */
  next(from, way, isByLine = false) {
    let to = from + way;
    while (!isByLine && this.kinds[to] === "line") to += way;
    return this.kinds[to] ? to : from;
  }
}
