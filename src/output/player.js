// Plays the drawing in a saved HTML page. html.rs writes the data that it reads.

/**
 * @typedef {[number[], number, number?, number?]} Pose
 *   [[pixel x, pixel y, angle, x, y, heading], look or 0 if hidden, layer, the first move whose mark lies over it]
 */
/** @typedef {[Pose, number, number, number]} Move [pose after it, microseconds, turn, turtle] */
/** @typedef {[number, number, number]} Step [moves done after it, label, turtle to describe] */
/**
 * @typedef {{start: Pose, end: Pose[], moves: Move[], steps: Step[], labels: string[], turns: boolean[], rate: number | null}} Drawing
 *   `turns` says of each look whether it turns with the heading.
 */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no #${id}`);
  return element;
}

/** @type {Drawing} */
const drawing = JSON.parse(find("data", HTMLScriptElement).text);
const { moves, steps } = drawing;
const playButton = find("play", HTMLButtonElement);
const slider = find("slider", HTMLInputElement);
const speed = find("speed", HTMLSelectElement);
const status = find("status", HTMLParagraphElement);
const turtles = find("turtles", SVGGElement);
const frameGroup = document.getElementById("frames");

const marks = Array.from(document.querySelectorAll("[data-from]"), (element) => ({
  element,
  from: Number(element.getAttribute("data-from")),
  to: Number(element.getAttribute("data-to")),
  until: Number(element.getAttribute("data-until") ?? Infinity),
  points: element.getAttribute("points") ?? "",
  state: "",
}));

// For each mark, the latest move that it or a mark under it comes from.
let latestIndex = 0;
const indices = marks.map(({ element }) => (latestIndex = Math.max(latestIndex, Number(element.getAttribute("data-index")))));
drawing.start[3] = 1;
moves.forEach(([pose], index) => (pose[3] ??= index + 1));
/** @type {{element: Element, place: number}[]} The turtles' elements, each with the mark that it stands before. */
const sprites = [];
// The moments between one step and the next. An arc is many moves but one step.
const stops = [0, ...steps.map(([done]) => done)];

let moment = 0; // moves done, with the share of the next one
let playing = false;
let lastTime = 0;
let request = 0;
let showFrame = () => {};

// For each move, where its turtle was before it. A new turtle appears on the spot.
/** @type {Pose[]} */
const latest = [drawing.start];
const posesBefore = moves.map(([pose, , , turtle]) => {
  const before = latest[turtle] ?? pose;
  latest[turtle] = pose;
  return before;
});

/** @returns {(Pose | undefined)[]} Every turtle, by its number. */
function posesNow() {
  if (moment >= moves.length) return drawing.end;
  const done = Math.floor(moment);
  const part = (frameGroup ? Math.ceil(moment) : moment) - done; // a frame comes all at once
  const poses = [drawing.start];
  for (let move = 0; move < done; move++) poses[moves[move][3]] = moves[move][0];
  if (part > 0) {
    const [[after, look, layer, under], , turn, turtle] = moves[done];
    const numbers = posesBefore[done][0].map((before, i) => before * (1 - part) + after[i] * part);
    numbers[2] = after[2] + (drawing.turns[look - 1] ? turn * (1 - part) : 0);
    numbers[5] = (after[5] - turn * (1 - part) + 720) % 360;
    poses[turtle] = [numbers, look, layer, under];
  }
  return poses;
}

/**
 * The corners of a line that is still being drawn.
 * @param {number} from Its first move.
 * @param {(Pose | undefined)[]} poses
 */
function cornersSoFar(from, poses) {
  const turtle = moves[from][3];
  const passed = moves.slice(from, Math.floor(moment)).filter((move) => move[3] === turtle);
  const corners = [posesBefore[from], ...passed.map((move) => move[0]), poses[turtle] ?? posesBefore[from]];
  return corners.map(([numbers]) => numbers.slice(0, 2)).join(" ");
}

/** @param {(Pose | undefined)[]} poses */
function showMarks(poses) {
  for (const mark of marks) {
    const begun = moment > mark.from || moment >= mark.to;
    const state = !begun || moment >= mark.until ? "hidden" : moment >= mark.to ? "whole" : "part";
    if (state === "part") mark.element.setAttribute("points", cornersSoFar(mark.from, poses));
    else if (mark.state === "part") mark.element.setAttribute("points", mark.points);
    if (state !== mark.state) mark.element.setAttribute("display", state === "hidden" ? "none" : "inline");
    mark.state = state;
  }
}

/**
 * A very long drawing is frames of pixels, each a patch on the one before. Patches that are
 * scaled one by one leave cracks, so they are joined at their own size, and scaled as one.
 * @param {SVGGElement} group
 * @returns {Promise<() => void>} A function that shows the frame of the moment.
 */
async function joinFrames(group) {
  const patches = Array.from(group.querySelectorAll("image"), (element) => ({
    frame: Number(element.dataset.frame),
    x: element.x.baseVal.value,
    y: element.y.baseVal.value,
    image: Object.assign(new Image(), { src: element.href.baseVal }),
  }));
  await Promise.all(patches.map(({ image }) => new Promise((resolve) => (image.onload = image.onerror = resolve))));

  const [joined, scaled] = [0, 1].map(() => document.createElement("canvas").getContext("2d"));
  if (!joined || !scaled) throw new Error("the browser has no canvas");
  const [width, height] = [Number(group.dataset.width), Number(group.dataset.height)];
  Object.assign(joined.canvas, { width, height });
  joined.fillStyle = document.querySelector("rect")?.getAttribute("fill") ?? "white";
  group.remove();
  find("picture", HTMLDivElement).append(scaled.canvas);

  let joinedFrame = Infinity;
  const scale = () => {
    const zoom = (scaled.canvas.clientWidth * devicePixelRatio) / width;
    Object.assign(scaled.canvas, { width: Math.round(width * zoom), height: Math.round(height * zoom) });
    scaled.imageSmoothingQuality = "high";
    scaled.drawImage(joined.canvas, 0, 0, scaled.canvas.width, scaled.canvas.height);
  };
  addEventListener("resize", scale);
  return () => {
    const wanted = Math.ceil(moment);
    if (wanted === joinedFrame) return;
    if (wanted < joinedFrame) {
      joined.fillRect(0, 0, width, height);
      joinedFrame = 0;
    }
    for (const { frame, x, y, image } of patches) {
      if (frame > joinedFrame && frame <= wanted) joined.drawImage(image, x, y);
    }
    joinedFrame = wanted;
    scale();
  };
}

/**
 * The first mark that lies over a turtle, or the number of marks if it is on top.
 * @param {Pose} pose
 */
function placeOf([, , , under = Infinity]) {
  let [low, high] = [0, marks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (indices[middle] < under) low = middle + 1;
    else high = middle;
  }
  return indices[low] < moment ? low : marks.length;
}

/** @param {(Pose | undefined)[]} poses */
function showTurtles(poses) {
  const shown = poses.filter((pose) => pose !== undefined).filter(([, look]) => look > 0);
  shown.sort((a, b) => (a[2] ?? 0) - (b[2] ?? 0));
  // A turtle that was brought to the front rises with those that it must stay over.
  let [floor, highest] = [0, 0];
  const placed = shown.map((pose, index) => {
    if ((pose[2] ?? 0) !== (shown[index - 1]?.[2] ?? 0)) floor = highest;
    const place = Math.max(placeOf(pose), floor);
    highest = Math.max(highest, place);
    return { pose, place };
  });
  placed.sort((a, b) => a.place - b.place);
  for (const { element } of sprites.splice(placed.length)) element.remove();
  let hasMoved = false;
  placed.forEach(({ pose: [[left, top, angle], look], place }, index) => {
    const element = sprites[index]?.element ?? document.createElementNS(turtles.namespaceURI, "use");
    hasMoved ||= sprites[index]?.place !== place;
    if (hasMoved && place < marks.length) marks[place].element.before(element);
    else if (hasMoved) turtles.append(element);
    sprites[index] = { element, place };
    if (element.getAttribute("href") !== `#look${look}`) element.setAttribute("href", `#look${look}`);
    element.setAttribute("transform", `translate(${left} ${top}) rotate(${angle})`);
  });
}

/**
 * @param {number} stop
 * @param {string} label
 * @param {number[] | undefined} place x, y and heading.
 */
function statusText(stop, label, place) {
  const [x, y, heading] = place?.map((number) => Number(number.toFixed(1))) ?? [];
  const parts = [`Step ${stop} of ${steps.length}`, label, place && `at (${x}, ${y}), heading ${heading}°`];
  return parts.filter(Boolean).join(" · ");
}

/** No status of this drawing is longer. */
function longestStatus() {
  const label = drawing.labels.reduce((a, b) => (b.length > a.length ? b : a), "");
  const furthest = moves.reduce((most, [[[, , , x, y]]]) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
  const number = -Math.round(furthest) - 0.5;
  return statusText(steps.length, label, [number, number, 359.5]);
}

/** @param {(Pose | undefined)[]} poses */
function showStatus(poses) {
  const stop = stops.findIndex((done) => done >= moment);
  // Before the first step, it describes the turtle that is about to take it.
  const [, label, turtle] = steps[Math.max(stop - 1, 0)] ?? [0, 0, 0];
  const pose = poses[turtle];
  status.textContent = statusText(stop, stop > 0 ? drawing.labels[label] : "", pose?.[0].slice(3));
  slider.value = String(stop);
}

/** @param {number} target */
function show(target) {
  moment = target;
  const poses = posesNow();
  showFrame();
  showMarks(poses);
  showTurtles(poses);
  showStatus(poses);
}

/** @param {number} time */
function tick(time) {
  // After a long gap (a hidden tab), carry on from where the drawing was.
  let microseconds = Math.min(Math.max(time - lastTime, 0), 250) * 1000 * Number(speed.value);
  lastTime = time;
  let next = moment;
  while (next < moves.length) {
    const done = Math.floor(next);
    const needed = moves[done][1] * (done + 1 - next);
    if (microseconds < needed) {
      next += microseconds / moves[done][1];
      break;
    }
    microseconds -= needed;
    next = done + 1;
  }
  show(next);
  if (next < moves.length) request = requestAnimationFrame(tick);
  else setPlaying(false);
}

/** @param {boolean} wanted */
function setPlaying(wanted) {
  playing = wanted;
  playButton.textContent = playing ? "Pause" : "Play";
  status.setAttribute("aria-live", playing ? "off" : "polite");
  cancelAnimationFrame(request);
  if (!playing) return;
  if (moment >= moves.length) show(0);
  lastTime = performance.now();
  request = requestAnimationFrame(tick);
}

/** @param {number} target */
function pauseAt(target) {
  setPlaying(false);
  show(target);
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + change, 0), speed.length - 1);
}

const toggle = () => setPlaying(!playing);
const stepForward = () => pauseAt(stops.find((done) => done > moment) ?? moves.length);
const stepBack = () => pauseAt(stops.filter((done) => done < moment).pop() ?? 0);

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  " ": toggle,
  ArrowRight: stepForward,
  ArrowDown: stepForward,
  PageDown: stepForward, // what a presenter's clicker sends
  ArrowLeft: stepBack,
  ArrowUp: stepBack,
  PageUp: stepBack,
  Home: () => {
    show(0);
    setPlaying(true);
  },
  End: () => pauseAt(moves.length),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

// The keys mean the same whichever control has the focus. Enter presses a button.
document.addEventListener("keydown", (event) => {
  // A held Enter may step on and on, but must not switch between Play and Pause.
  if (event.key === "Enter" && event.repeat && event.target === playButton) event.preventDefault();
  const action = keys[event.key];
  if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (!(event.repeat && action === toggle)) action();
});
document.addEventListener("keyup", (event) => {
  if (event.key === " ") event.preventDefault();
});
playButton.addEventListener("click", toggle);
find("back", HTMLButtonElement).addEventListener("click", stepBack);
find("forward", HTMLButtonElement).addEventListener("click", stepForward);
slider.addEventListener("pointerdown", () => setPlaying(false));
slider.addEventListener("input", () => pauseAt(stops[Number(slider.value)]));
slider.max = String(steps.length);
find("longest", HTMLParagraphElement).textContent = longestStatus();

const firstRate = drawing.rate ?? 1;
for (const rate of [...new Set([0.1, 0.25, 0.5, 1, 2, 4, 10, 30, firstRate])].sort((a, b) => a - b)) {
  speed.add(new Option(`${Number(rate.toFixed(2))}×`, String(rate), false, rate === firstRate));
}

function start() {
  document.documentElement.dataset.state = "ready";
  show(moves.length);
  if (drawing.rate !== null && !matchMedia("(prefers-reduced-motion: reduce)").matches) setPlaying(true);
}

if (frameGroup instanceof SVGGElement) {
  joinFrames(frameGroup).then((showJoined) => {
    showFrame = showJoined;
    start();
  });
} else {
  start();
}
