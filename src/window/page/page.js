// The window as a web page. It shows what the viewer sends, and sends back what the user does.
// messages.rs describes the messages. All text goes into the page as text.
// socket.js or published.js follows this file, and gives it `send`, `isOver`, `linkStatus` and `MAX_PIXELS`.
"use strict";

/**
 * @typedef {object} State
 * @property {string} title
 * @property {number} width
 * @property {number} height
 * @property {boolean} isInteractive
 * @property {boolean} isFinished
 * @property {boolean} hasEnded
 * @property {string?} status
 * @property {string?} note
 * @property {string?} panic
 * @property {{number: number, text: string}?} question
 * @property {{heading: string, rows: string[][]}?} keys
 */

/** @typedef {{sound: number, data: string?}} Sound Its checksum, and its file in Base64 the first time. */

const MAX_SOUNDS = 16;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (part("picture"));
const answer = /** @type {HTMLInputElement} */ (part("answer"));
const letters = /** @type {HTMLInputElement} */ (part("letters"));

/** @type {State | undefined} */
let state;

/** @param {State | Sound} message */
function showMessage(message) {
  if ("sound" in message) play(message).catch(() => {}); // a browser that cannot play it stays silent
  else showState(message);
}

/** @param {string} text */
function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<number, Promise<AudioBuffer>>} */
const sounds = new Map();
let soundsPlaying = 0;

/** @param {Sound} message */
async function play({ sound, data }) {
  audio ??= new AudioContext();
  if (data) sounds.set(sound, audio.decodeAudioData(fromBase64(data).buffer));
  const buffer = await sounds.get(sound);
  // Until the user has touched the page, a browser holds sounds back. They would then come all at once.
  await Promise.race([audio.resume(), new Promise((resolve) => setTimeout(resolve, 500))]);
  if (audio.state !== "running" || soundsPlaying >= MAX_SOUNDS) return;
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.onended = () => soundsPlaying--;
  soundsPlaying++;
  source.start();
}

/** @param {State} next */
function showState(next) {
  const isNewQuestion = next.question && next.question.number !== state?.question?.number;
  state = next;
  document.title = state.title;
  showPanels();
  place();
  if (isNewQuestion) {
    answer.value = "";
    answer.focus();
  }
}

/**
 * @param {string} name
 * @param {Blob} file
 */
function download(name, file) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
}

/** Once the program has ended, it cannot save, so the tab gives the picture that it has. */
function saveCanvas() {
  canvas.toBlob((file) => file && download(`${document.title}.png`, file));
}

function showPanels() {
  const hasEnded = isOver();
  for (const [id, text] of Object.entries({ note: !hasEnded && state?.note, panic: state?.panic })) {
    part(id).hidden = !text;
    part(id).textContent = text || "";
  }
  part("question").hidden = hasEnded || !state?.question;
  part("asked").textContent = state?.question?.text ?? "";
  part("game").hidden = hasEnded || !state?.isInteractive;
  part("pause").textContent = state?.status ? "Play" : "Pause";
  part("status").textContent = statusLine();
  for (const button of document.querySelectorAll("button")) button.disabled = hasEnded && !("always" in button.dataset);
  showKeys(hasEnded ? null : state?.keys);
}

function statusLine() {
  if (state?.hasEnded) return "The program has ended.";
  if (!state || linkStatus()) return linkStatus();
  const end = state.panic ? "has panicked" : "has stopped drawing";
  return state.status ?? (state.isFinished ? `The program ${end}. Escape closes it.` : "Running");
}

/** @param {State["keys"] | undefined} keys */
function showKeys(keys) {
  const table = /** @type {HTMLTableElement} */ (part("rows"));
  part("keys").hidden = !keys;
  table.replaceChildren();
  table.createCaption().textContent = keys?.heading ?? "";
  for (const [key, effect] of keys?.rows ?? []) {
    const row = table.insertRow();
    row.appendChild(document.createElement("th")).textContent = key;
    row.insertCell().textContent = effect;
  }
}

/** Asks for a picture that has this screen's own pixels. */
function fit() {
  const { clientWidth, clientHeight } = part("room");
  send("fit", clientWidth, clientHeight, Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (clientWidth * clientHeight))));
  place();
}

/** Puts the picture in the middle, on whole pixels of the screen. */
function place() {
  if (!state) return;
  const { clientWidth, clientHeight } = part("room");
  const scale = Math.min(clientWidth / state.width, clientHeight / state.height);
  const [width, height] = [state.width * scale, state.height * scale];
  const box = { width, height, left: (clientWidth - width) / 2, top: (clientHeight - height) / 2 };
  for (const [name, length] of Object.entries(box)) {
    canvas.style.setProperty(name, `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`);
  }
}

function followDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
  fit();
}

/** @param {KeyboardEvent | MouseEvent} event */
function sendModifiers({ ctrlKey, altKey }) {
  send("modifiers", ctrlKey && !altKey, altKey && !ctrlKey); // AltGr counts as both on Windows
}

/** @param {string} name */
function placeOf(name) {
  if (/^[a-z]$/i.test(name)) return `Key${name.toUpperCase()}`;
  return name === " " ? "Space" : name;
}

/** @param {string} name */
function tap(name) {
  send("press", placeOf(name), name);
  send("release", placeOf(name), name);
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const { key, ctrlKey, altKey, metaKey } = event;
  const isForButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(key);
  const movesFocus = key === "Tab" && (event.shiftKey || !state?.isInteractive || state.question);
  const isForField = event.target === letters && (key.length === 1 || key === "Dead") && !ctrlKey;
  if (metaKey || isForButton || movesFocus || isForField || event.isComposing) return;
  if (isOver() && key === "s") return saveCanvas();
  if (state?.question && key !== "Escape") {
    if (key === "Enter" && event.repeat) event.preventDefault();
    if (event.target === answer) return;
    if (!ctrlKey) return answer.focus();
  }
  sendModifiers(event);
  send(event.repeat ? "repeat" : "press", event.code || placeOf(key), key);
  const needsModifier = ctrlKey || (altKey && state?.isInteractive);
  const isOurs = needsModifier ? /^([ s0+=?-]|Arrow.*|Home|End)$/.test(key) : !altKey && !/^F(5|11|12)$/.test(key);
  if (isOurs) event.preventDefault();
}

let buttonsDown = 0;
/** @type {Map<number, PointerEvent>} The fingers on the picture, as they were last seen. */
const fingers = new Map();
let isPinching = false;

/** The middle of the first two fingers, and how far apart they are. */
function grip() {
  const [a, b] = fingers.values();
  const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
  return { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2, spread };
}

/** @param {PointerEvent} event */
function fingerActed(event) {
  const before = event.type === "pointermove" && fingers.size > 1 ? grip() : null;
  if (event.type === "pointerup" || event.type === "pointercancel") fingers.delete(event.pointerId);
  else fingers.set(event.pointerId, event);
  if (!isPinching && fingers.size < 2) return pointerActed(event);
  if (buttonsDown) send("button", 0, false);
  [buttonsDown, isPinching] = [0, fingers.size > 0];
  if (!before) return;
  const after = grip();
  const [[x, y], [oldX, oldY]] = [after, before].map(pixelOf);
  lastPointer = "";
  send("pointer", x, y);
  send("pinch", x - oldX, y - oldY, after.spread / before.spread);
}

/** @param {PointerEvent} event */
function pointerActed(event) {
  if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
  if (event.type !== "pointercancel") pointAt(event);
  // Left, middle and right, by their bits in `buttons`.
  for (const [number, bit] of [1, 4, 2].entries()) {
    if ((buttonsDown ^ event.buttons) & bit) send("button", number, (event.buttons & bit) > 0);
  }
  buttonsDown = event.buttons;
}

let lastPointer = "";

/** @param {{clientX: number, clientY: number}} place */
function pixelOf({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [((clientX - left) * canvas.width) / width, ((clientY - top) * canvas.height) / height];
}

/** @param {MouseEvent} event */
function pointAt(event) {
  const [x, y] = pixelOf(event);
  sendModifiers(event);
  if (lastPointer !== `${x} ${y}`) send("pointer", x, y);
  lastPointer = `${x} ${y}`;
}

/** @param {WheelEvent} event */
function wheelTurned(event) {
  const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
  const [x, y] = [-event.deltaX / notch, -event.deltaY / notch];
  event.preventDefault();
  pointAt(event);
  send("scroll", x, y, 1.25 ** y);
}

/**
 * Lets a button do what its key does, also while the program has the keys.
 * @param {HTMLButtonElement} button
 */
function wire(button) {
  const { key, zoom, hold } = button.dataset;
  button.onmousedown = (event) => event.preventDefault(); // the keys stay with the picture
  if (hold) {
    button.onpointerdown = () => send("press", placeOf(hold), hold);
    button.onpointerup = button.onpointerleave = () => send("release", placeOf(hold), hold);
    button.oncontextmenu = (event) => event.preventDefault();
    return;
  }
  button.onclick = () => {
    if (isOver()) return saveCanvas();
    send("modifiers", true, false);
    if (key) tap(key);
    if (zoom) {
      lastPointer = "";
      send("pointer", canvas.width / 2, canvas.height / 2);
      send("scroll", 0, 0, Number(zoom));
    }
    send("modifiers", false, false);
  };
}

// Safari lets sound begin only within such an event.
for (const name of ["keydown", "pointerup"]) addEventListener(name, () => (audio ??= new AudioContext()).resume());
addEventListener("keydown", keyDown);
addEventListener("keyup", (event) => {
  sendModifiers(event);
  send("release", event.code || placeOf(event.key), event.key);
});
addEventListener("blur", () => send("focus", false));
addEventListener("focus", () => {
  send("focus", true);
  fit();
});
document.addEventListener("visibilitychange", () => document.hidden && send("focus", false));
canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = (/** @type {PointerEvent} */ event) =>
  event.pointerType === "touch" ? fingerActed(event) : pointerActed(event);
canvas.onpointerenter = () => send("hover", true);
canvas.onpointerleave = () => send("hover", false);
canvas.addEventListener("contextmenu", (event) => {
  if (state?.isInteractive && !state.hasEnded) event.preventDefault();
});
canvas.addEventListener("wheel", wheelTurned, { passive: false });
// A keyboard on the screen may type without saying which key it was.
// While it composes a word, the field has all of that so far, and must not be emptied.
let typed = "";
letters.oninput = letters.onblur = (/** @type {Event} */ event) => {
  let same = 0;
  while (same < typed.length && typed[same] === letters.value[same]) same++;
  [...letters.value.slice(same).replace(/\p{Sk}/gu, "")].forEach(tap); // a bare accent waits for its letter
  if (!(event instanceof InputEvent && event.isComposing)) letters.value = "";
  typed = letters.value;
};
part("question").onsubmit = (event) => {
  event.preventDefault();
  send("answer", state?.question?.number ?? 0, answer.value);
};
part("cancel").onclick = () => send("answer", state?.question?.number ?? 0, "");
for (const button of document.querySelectorAll("nav button")) wire(/** @type {HTMLButtonElement} */ (button));
function begin() {
  new ResizeObserver(fit).observe(part("room"));
  followDensity();
  showPanels();
}
