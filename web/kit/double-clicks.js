// A double click on a button means one press, whatever has come under the pointer since its first half.
const doubleClickMilliseconds = 500;
const mouseSlack = 5;
/** A phone also counts a quick tap on the next button along as a second tap. */
const fingerSlack = 20;
/** Buttons that are there to be pressed again and again. */
const steppers = '[data-locate="tour-next"], #watch .keys button';

/** The last click that counted, unless something else has been done since. @type {{event: MouseEvent, onButton: boolean} | null} */
let last = null;

/** @param {MouseEvent} event @param {number} slack in pixels */
const isNearLast = ({ clientX, clientY }, slack) =>
  last !== null && Math.hypot(clientX - last.event.clientX, clientY - last.event.clientY) < slack;

/** @param {MouseEvent} event */
const isSoonAfterLast = ({ timeStamp }) => last !== null && timeStamp - last.event.timeStamp < doubleClickMilliseconds;

/** Whether a press on the canvas is the second half of a double click on a button. @param {MouseEvent} event */
export const followsVanishedButton = (event) =>
  last?.onButton === true && isSoonAfterLast(event) && isNearLast(event, mouseSlack);

/** @param {MouseEvent} event */
function screenClick(event) {
  const { target, detail } = event;
  const onButton = target instanceof Element && target.closest('button') !== null;
  // Browsers go on counting through a long run of clicks, of which one now and then must still count.
  const repeated = (detail === 2 || (detail > 2 && isSoonAfterLast(event))) && isNearLast(event, fingerSlack);
  if (repeated && (onButton ? !target.closest(steppers) : target instanceof HTMLDialogElement)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (detail > 0) {
    last = { event, onButton };
  }
}

export function ignoreDoubleClicks() {
  addEventListener('click', screenClick, true);
  for (const type of ['input', 'keydown']) addEventListener(type, () => (last = null), true);
}
