// Keys, text and pastes. Text goes through a hidden field, which gives the on-screen keyboard and composed letters.
import { element } from "./cover.js";

const field = element("typing", HTMLTextAreaElement);
/** On-screen keyboards name no keys, so Backspace shows only where there is something to erase. */
const padding = " ".repeat(64);

/** What the app has been told of the hidden field. */
let known = padding;

function resetField() {
  field.value = known = padding;
}

/**
 * Raises or lowers the keyboard. A phone raises it only during a tap.
 * @param {boolean} wanted
 * @param {boolean} again Even if the field has the focus: the player may have put the keyboard away.
 */
export function wantText(wanted, again) {
  if (!wanted) {
    field.blur();
  } else if (again || document.activeElement !== field) {
    resetField();
    field.focus({ preventScroll: true });
  }
}

/**
 * @param {import("./app.js").Tab} tab
 * @param {import("./main.js").Loop} loop
 */
export function listenToKeyboard(tab, loop) {
  const options = { signal: loop.stopped };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const control = event.ctrlKey || event.metaKey;
    const isText = !control && !/^[A-Z]\w/.test(event.key);
    const composing = event.isComposing || ["Dead", "Process", "Unidentified"].includes(event.key);
    if (event.altKey || (tab.field() && (isText || composing))) return;
    if (!tab.pressKey(event.key, event.code, event.shiftKey, control, event.repeat)) return;
    event.preventDefault();
    loop.runNow();
  };
  /** @param {Event} event */
  const edit = (event) => {
    const before = Array.from(known);
    const now = Array.from((known = field.value));
    let same = 0;
    while (same < before.length && before[same] === now[same]) ++same;
    for (let i = same; i < before.length; ++i) tab.pressKey("Backspace", "Backspace", false, false, false);
    const added = now.slice(same).join("");
    if (added === "\n") tab.pressKey("Enter", "Enter", false, false, false);
    else if (now.length === same + 1) tab.type(added);
    else if (added) tab.paste(added);
    if (now.length < padding.length / 2 && !(event instanceof InputEvent && event.isComposing)) resetField();
    loop.wake();
  };
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    event.preventDefault();
    tab.paste(event.clipboardData?.getData("text/plain") ?? "");
    loop.wake();
  };
  addEventListener("keydown", press, options);
  field.addEventListener("input", edit, options);
  document.addEventListener("paste", paste, options);
}
