// Follows page.js in a published page. It starts the program in a worker, and links the two.

/** A sharper picture would slow a game down on a large screen. */
const MAX_PIXELS = 1.6e6;
const MAX_OUTPUT = 20_000;
const NO_JSPI =
  "This browser cannot run the program. It needs Chrome or Edge 137, Firefox 153, Safari 27, or a later one.";

/** @type {{module: string, files: Record<string, string>, words: string[]}} The program is compressed, and all is in Base64. */
const packed = JSON.parse(part("packed").textContent ?? "");
/** @type {Worker | undefined} */
let worker;
/** @type {string?} Why the program has ended: nothing if it went well, and null while it runs. */
let failure = null;
let isStopped = false;

/** @param {...(string | number | boolean)} order */
function send(...order) {
  if (order[2] === "Close") stopProgram(); // a program that never waits would not hear it
  worker?.postMessage(JSON.stringify(order));
}

function isOver() {
  return isStopped;
}

function linkStatus() {
  if (isStopped || (!state && failure !== null)) return "The program has ended.";
  return state ? null : "Starting…";
}

function stopProgram() {
  worker?.terminate();
  isStopped = true;
  showPanels();
}

/** @param {string} text */
function showOutput(text) {
  const output = part("output");
  output.hidden = false;
  output.textContent = (output.textContent + text).slice(-MAX_OUTPUT);
  output.scrollTop = output.scrollHeight;
}

/** @param {MessageEvent} event */
function receive({ data }) {
  if (data.picture) {
    const { image, left, top, width, height } = data.picture;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.getContext("2d", { alpha: false })?.putImageData(image, left, top);
    worker?.postMessage(null);
  }
  if (data.message) showMessage(JSON.parse(data.message));
  if (data.output) showOutput(data.output);
  if (data.file) download(data.name, new Blob([data.file]));
  if ("failure" in data) fail(data.failure);
  if (state?.hasEnded) stopProgram();
}

/** @param {string} reason */
function fail(reason) {
  failure = reason;
  part("failure").hidden = !reason;
  part("failure").textContent = reason;
  showPanels();
}

async function unpack() {
  const stream = new Blob([fromBase64(packed.module)]).stream().pipeThrough(new DecompressionStream("deflate"));
  const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  const files = new Map(Object.entries(packed.files).map(([path, text]) => [path, fromBase64(text)]));
  const script = URL.createObjectURL(new Blob([part("worker").textContent ?? ""], { type: "text/javascript" }));
  part("again").onclick = () => {
    worker?.terminate();
    [state, failure, isStopped] = [undefined, null, false];
    part("output").textContent = "";
    part("output").hidden = part("failure").hidden = true;
    part("again").blur(); // or Space would press it again
    worker = new Worker(script);
    worker.onmessage = receive;
    worker.onerror = ({ message }) => fail(`The program has crashed (${message}).`);
    worker.postMessage({ module, files, words: packed.words });
    fit();
    showPanels();
  };
  part("again").click();
}

part("room").append(part("failure"), part("notice"));
part("status").before(part("output"));
part("stop").after(part("again"), part("about"));
part("about").onclick = () => {
  part("notice").hidden = !part("notice").hidden;
  part("about").blur();
};
// In a frame, the keys come only once the page has the focus.
addEventListener("pointerdown", () => window.focus());
begin();
if ("Suspending" in WebAssembly) unpack().catch((error) => fail(`The program cannot start (${error}).`));
else fail(NO_JSPI);
