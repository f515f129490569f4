// Drives the browser that its argument names, for browser.rs.
// Each line of input is an order, [name, ...arguments]. Each line of output is {value} or {error}.

const { execFileSync } = require("node:child_process");
const { createInterface } = require("node:readline");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");

const PATIENCE = 300_000; // milliseconds, for a very busy machine

/** @param {string} program */
function launch(program) {
  const isChromium = program === "chromium";
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({
    browser: isChromium ? "chrome" : "firefox",
    executablePath: execFileSync("which", [program], { encoding: "utf8" }).trim(),
    args: isChromium ? ["--disable-gpu", "--disable-quic", "--disable-component-update", ...sandbox] : [],
    extraPrefsFirefox: { "pdfjs.disabled": false },
    timeout: PATIENCE,
    protocolTimeout: PATIENCE,
  });
}

/**
 * @param {import("puppeteer-core").Page} page
 * @returns {Record<string, (...values: any[]) => Promise<unknown>>}
 */
function ordersFor(page) {
  return {
    open: (file) => page.goto(pathToFileURL(file).href).then(() => null),
    visit: (address) => page.goto(address).then(() => null),
    size: (width, height, deviceScaleFactor = 1) => page.setViewport({ width, height, deviceScaleFactor }),
    run: (script) => page.evaluate(script),
    press: (key) => page.keyboard.press(key),
    down: (key) => page.keyboard.down(key),
    up: (key) => page.keyboard.up(key),
    type: (text) => page.keyboard.type(text),
    hold: (x, y) => page.mouse.move(x, y).then(() => page.mouse.down()),
    move: (x, y) => page.mouse.move(x, y),
    release: () => page.mouse.up(),
    touch: (x, y) => page.touchscreen.tap(x, y),
    pinch: async (x, y, from, to) => {
      const fingers = [await page.touchscreen.touchStart(x - from, y), await page.touchscreen.touchStart(x + from, y)];
      await fingers[0].move(x - to, y);
      await fingers[1].move(x + to, y);
      for (const finger of fingers) await finger.end();
    },
    screenshot: (path) => page.screenshot({ path }).then(() => null),
  };
}

async function main() {
  const browser = await launch(process.argv[2]);
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE);
    const orders = ordersFor(page);
    for await (const line of createInterface({ input: process.stdin })) {
      const [name, ...values] = JSON.parse(line);
      const answer = await orders[name](...values).then(
        (value) => ({ value }),
        (error) => ({ error: String(error) }),
      );
      console.log(JSON.stringify(answer));
    }
  } finally {
    await browser.close();
  }
}

main();
