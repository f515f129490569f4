// Runs a published program. It gives the program as much of WASI as Rust's standard library needs
// here, and the functions of host.rs. The files are in memory, and there is no network.
"use strict";

/** @typedef {{path: string, position: number, appends: boolean, isWritten: boolean}} OpenFile */

// WASI's numbers for errors and for kinds of file.
const [BAD_FILE, EXISTS, INVALID, NO_ENTRY, NOT_SUPPORTED] = [8, 20, 28, 44, 58];
const [DEVICE, FOLDER, FILE] = [2, 3, 4];
/** The descriptor of the one folder that the program is given. */
const ROOT = 3;
/** The page gets no more than this many pictures ahead of those that it has shown. */
const MAX_PICTURES_AHEAD = 2;
/** Up to this many pieces of output a second go to the page at once. Others wait, and go together. */
const MAX_PRINTS = 200;

/** @type {any} JSPI is newer than the type checker. */
const jspi = WebAssembly;
/** @type {{memory: WebAssembly.Memory, _start: () => void, turtle_trails_turn: () => number}} */
let program;
/** @type {Map<string, Uint8Array>} */
let files = new Map();
/** @type {Uint8Array[]} */
let words = [];
/** @type {Map<number, OpenFile>} */
const openFiles = new Map();
let nextDescriptor = ROOT + 1;
/** @type {string[]} */
const commands = [];
/** The newest picture, and the box around what of it the page has not got yet. */
let picture = { pixels: new Uint32Array(), width: 0 };
/** @type {{left: number, top: number, right: number, bottom: number}?} */
let changed = null;
let picturesAhead = 0;
let resume = () => {};
let timer = 0;
let isTurnQueued = false;

class Exit {
  /** @param {number} code @param {string} [reason] */
  constructor(code, reason) {
    this.code = code;
    this.reason = reason;
  }
}

/** @param {number} start @param {number} length */
const bytesAt = (start, length) => new Uint8Array(program.memory.buffer, start >>> 0, length);
/** @param {number} start @param {number} length */
const textAt = (start, length) => new TextDecoder().decode(bytesAt(start, length));
const view = () => new DataView(program.memory.buffer);
/** @param {number} at @param {number} value */
const put32 = (at, value) => view().setUint32(at, value, true);
/** @param {number} at @param {number} value */
const put64 = (at, value) => view().setBigUint64(at, BigInt(Math.round(value)), true);

/** The pieces of memory that a read or a write names. @param {number} list @param {number} count */
function buffersAt(list, count) {
  const number = (/** @type {number} */ index) => view().getUint32(list + 4 * index, true);
  return Array.from({ length: count }, (_, index) => bytesAt(number(2 * index), number(2 * index + 1)));
}

// ---- Turns

// A timer takes some milliseconds at least, and a message does not.
const channel = new MessageChannel();
channel.port1.onmessage = () => {
  isTurnQueued = false;
  clearTimeout(timer);
  sendOutput();
  const milliseconds = program.turtle_trails_turn();
  if (milliseconds === 0) queueTurn();
  else if (milliseconds > 0) timer = setTimeout(queueTurn, Math.ceil(milliseconds));
};

function queueTurn() {
  if (program && !isTurnQueued) channel.port2.postMessage(null);
  isTurnQueued = Boolean(program);
}

/** Painting only what has changed spares the browser much work. @param {Uint32Array} next @param {number} width */
function takePicture(next, width) {
  if (picture.width !== width || picture.pixels.length !== next.length) {
    [picture, changed] = [{ pixels: new Uint32Array(next.length), width }, null];
  }
  const { pixels } = picture;
  for (let y = 0, row = 0; row < next.length; y++, row += width) {
    let [left, right] = [0, width];
    while (left < right && pixels[row + left] === next[row + left]) left++;
    while (left < right && pixels[row + right - 1] === next[row + right - 1]) right--;
    if (left === right) continue;
    pixels.set(next.subarray(row + left, row + right), row + left);
    changed ??= { left, top: y, right, bottom: y };
    [changed.left, changed.top] = [Math.min(changed.left, left), Math.min(changed.top, y)];
    [changed.right, changed.bottom] = [Math.max(changed.right, right), Math.max(changed.bottom, y + 1)];
  }
  sendPicture();
}

function sendPicture() {
  if (!changed || picturesAhead >= MAX_PICTURES_AHEAD) return;
  const [{ pixels, width }, { left, top, right, bottom }] = [picture, changed];
  const patch = new Uint32Array((right - left) * (bottom - top));
  for (let y = top; y < bottom; y++) patch.set(pixels.subarray(y * width + left, y * width + right), (y - top) * (right - left));
  const image = new ImageData(new Uint8ClampedArray(patch.buffer), right - left);
  postMessage({ picture: { image, left, top, width, height: pixels.length / width } }, { transfer: [patch.buffer] });
  changed = null;
  picturesAhead++;
}

const page = {
  suspend() {
    queueTurn();
    return new Promise((resolve) => (resume = () => resolve(0)));
  },
  resume: () => resume(),
  /** @param {number} start @param {number} width @param {number} height */
  show_pixels: (start, width, height) => takePicture(new Uint32Array(program.memory.buffer, start >>> 0, width * height), width),
  /** @param {number} start @param {number} length */
  send_text: (start, length) => postMessage({ message: textAt(start, length) }),
  /** @param {number} start @param {number} room */
  receive_text: (start, room) => new TextEncoder().encodeInto(commands.shift() ?? "", bytesAt(start, room)).written,
};

// ---- What the program prints

const decoder = new TextDecoder();
let [output, errors] = ["", ""];
let [prints, printsSince] = [0, 0];

/** @param {Uint8Array} bytes @param {boolean} isError */
function addOutput(bytes, isError) {
  const text = decoder.decode(bytes, { stream: true });
  output += text;
  if (isError) errors = (errors + text).slice(-2000);
  if (performance.now() > printsSince + 1000) [prints, printsSince] = [0, performance.now()];
  if (prints++ < MAX_PRINTS) sendOutput();
}

function sendOutput() {
  if (output) postMessage({ output: output.slice(-20_000) });
  output = "";
}

// ---- Files

/** A path with no `.`, `..` or backslash in it. @param {string} path */
function normalized(path) {
  const parts = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

/** @param {number} folder @param {number} start @param {number} length */
const pathAt = (folder, start, length) => normalized(`${openFiles.get(folder)?.path ?? ""}/${textAt(start, length)}`);

/** The names of all in a folder. @param {string} path */
function namesIn(path) {
  const start = path && `${path}/`;
  const below = [...files.keys()].filter((name) => name.startsWith(start));
  return [...new Set(below.map((name) => name.slice(start.length).split("/")[0]))];
}

/** @param {string} path */
function kindOf(path) {
  if (files.has(path)) return FILE;
  return path === "" || namesIn(path).length > 0 ? FOLDER : 0;
}

/** @param {string | undefined} path @param {number} at */
function describe(path, at) {
  if (path === undefined || !kindOf(path)) return NO_ENTRY;
  bytesAt(at, 64).fill(0)[16] = kindOf(path);
  put64(at + 32, files.get(path)?.length ?? 0);
}

/** @param {OpenFile} file @param {Uint8Array} bytes */
function write(file, bytes) {
  let content = files.get(file.path) ?? new Uint8Array();
  if (file.appends) file.position = content.length;
  if (content.length < file.position + bytes.length) {
    const old = content;
    (content = new Uint8Array(file.position + bytes.length)).set(old);
  }
  content.set(bytes, file.position);
  files.set(file.path, content);
  file.position += bytes.length;
  file.isWritten = true;
}

/**
 * WASI's functions, by their names in its first preview. One that returns nothing has succeeded.
 * @type {Record<string, (...numbers: any[]) => number | void | Promise<number>>}
 */
const wasi = {
  args_sizes_get(count, size) {
    put32(count, words.length);
    put32(size, words.reduce((sum, word) => sum + word.length, 0));
  },
  args_get(list, start) {
    words.forEach((word, index) => {
      put32(list + 4 * index, start);
      bytesAt(start, word.length).set(word);
      start += word.length;
    });
  },
  environ_sizes_get: (count, size) => [count, size].forEach((at) => put32(at, 0)),
  environ_get() {},
  sched_yield() {},
  clock_time_get: (clock, _, at) => put64(at, 1e6 * (clock === 0 ? Date.now() : performance.now())),
  random_get: (start, length) => void crypto.getRandomValues(bytesAt(start, length)),
  proc_exit(code) {
    throw new Exit(code);
  },
  /** Only `thread::sleep` calls this. */
  async poll_oneoff(request, reply, _, count) {
    queueTurn();
    await new Promise((resolve) => setTimeout(resolve, Math.ceil(Number(view().getBigUint64(request + 24, true)) / 1e6)));
    bytesAt(reply, 32).fill(0).set(bytesAt(request, 8));
    put32(count, 1);
    return 0;
  },
  fd_prestat_get(descriptor, at) {
    if (descriptor !== ROOT) return BAD_FILE;
    put32(at, 0);
    put32(at + 4, 1);
  },
  fd_prestat_dir_name: (_, at) => bytesAt(at, 1).set(["/".charCodeAt(0)]),
  fd_fdstat_get(descriptor, at) {
    const kind = descriptor < ROOT ? DEVICE : kindOf(openFiles.get(descriptor)?.path ?? "");
    bytesAt(at, 24).fill(0, 0, 8).fill(0xff, 8)[0] = kind;
  },
  fd_filestat_get: (descriptor, at) => describe(openFiles.get(descriptor)?.path, at),
  path_filestat_get: (folder, _, start, length, at) => describe(pathAt(folder, start, length), at),
  path_readlink: () => INVALID,
  path_create_directory() {},
  path_unlink_file: (folder, start, length) => (files.delete(pathAt(folder, start, length)) ? 0 : NO_ENTRY),
  path_open(folder, _, start, length, flags, _rights, _inherited, mode, at) {
    const [CREATE, EXCLUSIVE, TRUNCATE, APPEND] = [1, 4, 8, 1];
    const path = pathAt(folder, start, length);
    if (kindOf(path) && flags & EXCLUSIVE) return EXISTS;
    if (!kindOf(path) && !(flags & CREATE)) return NO_ENTRY;
    if (!kindOf(path) || flags & TRUNCATE) files.set(path, new Uint8Array());
    openFiles.set(nextDescriptor, { path, position: 0, appends: Boolean(mode & APPEND), isWritten: false });
    put32(at, nextDescriptor++);
  },
  fd_readdir(descriptor, start, room, first, at) {
    const path = openFiles.get(descriptor)?.path ?? "";
    const entries = namesIn(path).flatMap((name, index) => {
      const [bytes, head] = [new TextEncoder().encode(name), new Uint32Array([index + 1, 0, index + 1, 0, 0, 0])];
      head.set([bytes.length, kindOf(normalized(`${path}/${name}`))], 4);
      return index < first ? [] : [...new Uint8Array(head.buffer), ...bytes];
    });
    bytesAt(start, room).set(entries.slice(0, room));
    put32(at, Math.min(entries.length, room));
  },
  fd_seek(descriptor, offset, whence, at) {
    const file = openFiles.get(descriptor);
    if (!file) return BAD_FILE;
    file.position = Number(offset) + [0, file.position, files.get(file.path)?.length ?? 0][whence];
    put64(at, file.position);
  },
  fd_tell: (descriptor, at) => wasi.fd_seek(descriptor, 0, 1, at),
  fd_read(descriptor, list, count, at) {
    if (descriptor === 0) throw new Exit(1, "A web page has no terminal to type in, so it cannot read stdin. Use `turtle.ask_text(…)`.");
    const file = openFiles.get(descriptor);
    if (!file) return BAD_FILE;
    const start = file.position;
    for (const buffer of buffersAt(list, count)) {
      const bytes = files.get(file.path)?.subarray(file.position, file.position + buffer.length) ?? [];
      buffer.set(bytes);
      file.position += bytes.length;
    }
    put32(at, file.position - start);
  },
  fd_write(descriptor, list, count, at) {
    const [file, buffers] = [openFiles.get(descriptor), buffersAt(list, count)];
    buffers.forEach((bytes) => (file ? write(file, bytes) : addOutput(bytes, descriptor === 2)));
    put32(at, buffers.reduce((sum, bytes) => sum + bytes.length, 0));
  },
  fd_sync() {},
  fd_close(descriptor) {
    const file = openFiles.get(descriptor);
    if (file?.isWritten && /\.(png|svg|pdf|gif|html?)$/i.test(file.path)) postMessage({ name: file.path, file: files.get(file.path) });
    openFiles.delete(descriptor);
  },
};

// ---- The run

/** Why the program has ended, in words for its player. Nothing, if all went well. @param {unknown} error */
function reasonFor(error) {
  if (error instanceof Exit && (error.reason || error.code === 0)) return error.reason ?? "";
  if (errors.includes("failed to spawn thread")) return "A web page cannot start a thread. Move all turtles in one loop, with `next_frame()` at its end.";
  const panic = /panicked at [^]*/.exec(errors)?.[0].replace(/\nnote: run with `RUST_BACKTRACE[^]*/, "");
  if (panic) return `The program ${panic}`;
  if (error instanceof Exit) return errors.trim() || `The program has ended with code ${error.code}.`;
  return `The program has crashed (${error}). Does it have a recursion that never ends?`;
}

/** @param {{module: WebAssembly.Module, files: Map<string, Uint8Array>, words: string[]}} start */
async function run(start) {
  files = new Map([...start.files].map(([path, bytes]) => [normalized(path), bytes]));
  words = start.words.map((word) => new TextEncoder().encode(`${word}\0`));
  /** @type {Record<string, Record<string, any>>} */
  const imports = { page: { ...page, suspend: new jspi.Suspending(page.suspend) }, wasi_snapshot_preview1: {} };
  for (const { module, name } of WebAssembly.Module.imports(start.module)) {
    const call = (/** @type {number[]} */ ...numbers) => (name in wasi ? (wasi[name](...numbers) ?? 0) : NOT_SUPPORTED);
    if (module !== "page") imports[module][name] = name === "poll_oneoff" ? new jspi.Suspending(call) : call;
  }
  program = /** @type {any} */ ((await WebAssembly.instantiate(start.module, imports)).exports);
  const failure = await jspi.promising(program._start)().then(() => "", reasonFor);
  sendOutput();
  postMessage({ failure });
  commands.push('["exited"]');
  queueTurn();
}

onmessage = ({ data }) => {
  if (data === null) {
    picturesAhead--;
    sendPicture();
  } else if (typeof data === "string") {
    commands.push(data);
    queueTurn();
  } else {
    run(data).catch((error) => postMessage({ failure: `The program cannot start (${error}).` }));
  }
};
