/** @param {string} id of an element that index.html has */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Sets an attribute only when it differs, since screen readers react to every write.
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value null removes it
 */
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Whether keys and pastes aimed at this element are its own, rather than the page's. @param {EventTarget | null} target */
export function takesTyping(target) {
  return target instanceof Element && target.closest('input, textarea, select, dialog') !== null;
}
