// Sorts and filters the gallery.
"use strict";

const gallery = /** @type {HTMLElement} */ (document.getElementById("gallery"));
const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const show = /** @type {HTMLSelectElement} */ (document.getElementById("show"));
const sort = /** @type {HTMLSelectElement} */ (document.getElementById("sort"));
const count = /** @type {HTMLOutputElement} */ (document.getElementById("count"));
const overview = /** @type {HTMLElement} */ (document.getElementById("overview"));
const hidden = /** @type {HTMLElement} */ (document.getElementById("hidden"));
const controls = [search, show, sort];
/** In the order of the names. An option of `show` lists its students by their places here. */
const cards = [...gallery.querySelectorAll("a")];
/** It takes "ø" for "o", and "Ł" for "l". */
const letters = new Intl.Collator("en", { sensitivity: "base" });

/**
 * The words of a text, without punctuation, so that "o’neill" finds "O'Neill" and "oneillmary".
 * @param {string} text
 * @returns {string[]}
 */
function words(text) {
  const all = text.normalize("NFC").split(/[\s,]+/);
  return all.map((word) => word.replace(/[^\p{Letter}\p{Number}]|\u02bc/gu, "")).filter(Boolean);
}

/**
 * @param {string} name
 * @param {string} word
 * @returns {boolean}
 */
function has(name, word) {
  return [...name].some((_, at) => letters.compare(name.slice(at, at + word.length), word) === 0);
}

/** @returns {void} */
function update() {
  const students = new Set(show.selectedOptions[0].dataset.students?.split(" "));
  const wanted = words(search.value);
  let hiddenMatches = 0;
  cards.forEach((card, place) => {
    const names = words(card.dataset.who ?? "");
    const isFound = wanted.every((word) => names.some((name) => has(name, word)));
    card.hidden = !isFound || !students.has(String(place));
    hiddenMatches += Number(isFound && card.hidden);
  });
  const direction = Number(sort.value);
  gallery.append(...[...cards].sort((a, b) => direction * (Number(a.dataset.mark) - Number(b.dataset.mark))));
  count.value = `${cards.filter((card) => !card.hidden).length} of ${cards.length}`;
  overview.hidden = wanted.length > 0 || show.selectedIndex > 0;
  hidden.hidden = wanted.length === 0 || hiddenMatches === 0;
  hidden.children[0].textContent = `The filter hides ${hiddenMatches} ${hiddenMatches === 1 ? "match" : "matches"}.`;
}

/**
 * Puts the view into the address, so that a reload or Back keeps it.
 * @returns {void}
 */
function change() {
  history.replaceState(null, "", `#${new URLSearchParams(controls.map(({ id, value }) => [id, value]))}`);
  update();
}

/** @returns {void} */
function restore() {
  const view = new URLSearchParams(location.hash.slice(1));
  for (const control of controls) {
    control.value = view.get(control.id) ?? control.value;
  }
  // A later run may have fixed the mistake that was shown.
  for (const menu of [show, sort]) {
    menu.selectedIndex = Math.max(menu.selectedIndex, 0);
  }
  update();
}

for (const control of controls) {
  control.addEventListener("input", change);
}
for (const button of document.querySelectorAll("button:not([name])")) {
  button.addEventListener("click", () => {
    show.value = button.getAttribute("value") ?? "";
    change();
    scrollTo(0, 0);
  });
}
// The teacher's place outlasts a visit to a student, by Back or by a link.
const key = location.pathname.replace(/index\.html$/, "");
const scrolling = [document.documentElement, ...document.querySelectorAll("#remarks, .panels ul, #alike")];
const groups = [...document.querySelectorAll("details")];
addEventListener("pagehide", () => {
  const [tops, open] = [scrolling.map((one) => one.scrollTop), groups.map((one) => one.open)];
  sessionStorage.setItem(key, JSON.stringify({ view: location.hash, tops, open }));
});
addEventListener("pageshow", (event) => event.persisted && location.reload());

/** @type {{ view: string, tops: number[], open: boolean[] } | null} */
const place = JSON.parse(sessionStorage.getItem(key) ?? "null");
if (place?.view && !location.hash) {
  history.replaceState(null, "", place.view);
}
restore();
if (place?.view === location.hash) {
  groups.forEach((one, index) => (one.open = place.open[index] ?? one.open));
  scrolling.forEach((one, index) => (one.scrollTop = place.tops[index] ?? 0));
}
