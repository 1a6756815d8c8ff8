// Keeps the second click of a double click from doing something that the player did not mean.
//
// Within a view no control ever moves. But a click that opens another view, or opens or closes the form, puts
// something else under the pointer.

const doubleClickTime = 500; // ms
const doubleClickDistance = 24; // px, as a finger does not hit the same spot twice

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest("button, select, input, a, label, svg") : null;
}

/** Ignores a press that comes right after a click on the same spot, if another control is there now. */
export function ignoreStrayClicks() {
  /** @type {{event: MouseEvent, control: Element | null} | undefined} */
  let last;
  let isStrayPress = false;

  /** @param {MouseEvent} event */
  function isStray(event) {
    if (!last?.control || controlOf(event) === last.control) return false;
    const distance = Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY);
    const isSoon = event.detail > 1 || event.timeStamp - last.event.timeStamp < doubleClickTime;
    // Quick taps on two neighboring columns are both meant: the first column is still where it was.
    const controlIsGone = !last.control.contains(document.elementFromPoint(last.event.clientX, last.event.clientY));
    return isSoon && distance < doubleClickDistance && controlIsGone;
  }

  /** @param {MouseEvent} event */
  function onPress(event) {
    isStrayPress = isStray(event);
    // A menu opens, and the focus moves, on the press and not on the click.
    if (isStrayPress) event.preventDefault();
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) return;
    if (isStrayPress) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { event, control: controlOf(event) };
    }
  }

  window.addEventListener("mousedown", onPress, { capture: true });
  window.addEventListener("click", onClick, { capture: true });
}
