// The keys of a student's form. It works without them too.
"use strict";

addEventListener("keydown", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (event.key === "Enter" && hasModifier) {
    document.forms[0].requestSubmit();
  }
  const id = { a: "accept", n: "next" }[event.key.toLowerCase()];
  if (id && !hasModifier && !["text", "textarea"].includes(field.type)) {
    event.preventDefault();
    document.getElementById(id)?.click();
  }
});

// What is typed and not yet saved must not be lost by going on.
let isEdited = false;
document.forms[0].addEventListener("input", () => (isEdited = true));
document.forms[0].addEventListener("submit", () => (isEdited = false));
addEventListener("beforeunload", (event) => isEdited && event.preventDefault());
