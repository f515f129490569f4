// Sorts and filters the gallery.
"use strict";

const gallery = /** @type {HTMLElement} */ (document.getElementById("gallery"));
const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const show = /** @type {HTMLSelectElement} */ (document.getElementById("show"));
const sort = /** @type {HTMLSelectElement} */ (document.getElementById("sort"));
const count = /** @type {HTMLOutputElement} */ (document.getElementById("count"));
/** In the order of the names. An option of `show` lists its students by their places here. */
const cards = [...gallery.querySelectorAll("a")];

/**
 * Without case or accents, so that "zoe" finds "Zoë".
 * @param {string} text
 * @returns {string}
 */
function plain(text) {
  return text.normalize("NFD").replace(/\p{Mark}/gu, "").toLowerCase();
}

/** @returns {void} */
function update() {
  const students = new Set(show.selectedOptions[0].dataset.students?.split(" "));
  const wanted = plain(search.value.trim());
  cards.forEach((card, place) => {
    card.hidden = !students.has(String(place)) || !plain(card.dataset.who ?? "").includes(wanted);
  });
  const direction = Number(sort.value);
  gallery.append(...[...cards].sort((a, b) => direction * (Number(a.dataset.mark) - Number(b.dataset.mark))));
  count.value = `${cards.filter((card) => !card.hidden).length} of ${cards.length}`;
}

for (const control of [search, show, sort]) {
  control.addEventListener("input", update);
}
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    [show.value, search.value] = [button.value, ""];
    update();
    gallery.scrollIntoView();
  });
}
// After Back, a browser puts the controls as they were.
addEventListener("pageshow", () => setTimeout(update));
update();
