// Small helpers for drawing. Everything goes in as text, never as markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const field = (id) => /** @type {HTMLSelectElement | HTMLInputElement} */ (byId(id));

/** Leaves the same text alone, which a screen reader would read again. @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Unlike the disabled attribute, this keeps the keyboard's focus. @param {Element} button @param {boolean} enabled */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/** Shows an element with its text, or hides it if that is empty. @param {string} id @param {string | false | undefined} text */
export function offer(id, text) {
  byId(id).hidden = !text;
  if (text) write(byId(id), text);
}
