// Follows page.js in a tab, and links it to the program by a WebSocket. tiles.rs describes the pixels.

const TILE = 32;
const TILES_IN_A_ROW = 32;
/** The tries to connect again, a second apart, after which the program counts as ended. */
const TRIES_UNTIL_ENDED = 3;
const MAX_TRIES = 60;
/** The program sends something every five seconds. After this many milliseconds of nothing, the link is dead. */
const MAX_SILENCE = 20_000;
const MAX_PIXELS = Infinity;

/** @type {WebSocket} */
let socket;
let tries = 0;
let timer = 0;
let isLeaving = false;

/** @param {...(string | number | boolean)} order */
function send(...order) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(order));
}

function connect() {
  // The page's own address leads to the program, whatever proxy lies between.
  const own = new WebSocket(location.origin.replace("http", "ws") + location.pathname + location.search);
  let shown = Promise.resolve();
  socket = own;
  own.binaryType = "arraybuffer";
  own.onopen = () => {
    tries = 0;
    fit();
    sendAway();
  };
  const closeIfEnded = () => (state?.hasEnded ? own.close() : undefined);
  const giveUp = () => {
    own.onclose = own.onmessage = null;
    own.close();
    shown.then(connectAgain);
  };
  const watch = () => {
    clearTimeout(timer);
    timer = setTimeout(giveUp, MAX_SILENCE);
  };
  own.onmessage = ({ data }) => {
    watch();
    if (data === "") return send("alive");
    const show = () => (typeof data === "string" ? showMessage(JSON.parse(data)) : showTiles(data, own));
    shown = shown.then(show).then(closeIfEnded, () => own.close());
  };
  own.onclose = giveUp;
  watch();
}

function connectAgain() {
  clearTimeout(timer);
  if (state?.hasEnded || ++tries > MAX_TRIES) return;
  timer = setTimeout(connect, tries === 1 ? 100 : 1000);
  showPanels();
}

/** Tells the program whether to wait long for this tab, should the link drop. */
function sendAway() {
  send("away", document.hidden && !isLeaving);
}

/**
 * @param {ArrayBuffer} message
 * @param {WebSocket} from
 */
async function showTiles(message, from) {
  const number = (/** @type {number} */ place) => new DataView(message).getUint16(2 * place, true);
  const [width, height, count] = [0, 1, 2].map(number);
  const sheet = await createImageBitmap(new Blob([message.slice(6 + 4 * count)], { type: "image/png" }));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d", { alpha: false });
  for (let tile = 0; tile < count; tile++) {
    const [x, y] = [TILE * (tile % TILES_IN_A_ROW), TILE * Math.floor(tile / TILES_IN_A_ROW)];
    pen?.drawImage(sheet, x, y, TILE, TILE, number(3 + 2 * tile), number(4 + 2 * tile), TILE, TILE);
  }
  sheet.close();
  if (from.readyState === WebSocket.OPEN) from.send("");
}

function isOver() {
  return state?.hasEnded || tries >= TRIES_UNTIL_ENDED;
}

/** What the status line says while the program cannot speak for itself. */
function linkStatus() {
  if (tries >= TRIES_UNTIL_ENDED) return "The program has ended, or cannot be reached.";
  return tries > 0 || !state ? "Connecting…" : null;
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden && tries > MAX_TRIES) connect();
  sendAway();
});
for (const name of ["pagehide", "pageshow"]) {
  addEventListener(name, () => {
    isLeaving = name === "pagehide";
    sendAway();
  });
}
connect();
begin();
