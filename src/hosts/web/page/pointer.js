// The canvas's size and density, and the mouse and fingers on it.
import { element } from "./cover.js";

export const canvas = element("screen", HTMLCanvasElement);
const nowhere = -1e6;
/** By `WheelEvent.deltaMode`: pixels, lines, pages. */
const wheelNotch = [100, 3, 0.1];

let finger = matchMedia("(pointer: coarse)").matches;

/** @param {import("./app.js").Tab} tab */
export function fitDisplay(tab) {
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  const keyboard = tab.field() && visualViewport?.scale === 1 ? canvas.clientHeight - visualViewport.height : 0;
  tab.setDisplay(width, height, devicePixelRatio, finger, Math.max(0, Math.round(keyboard * devicePixelRatio)));
  return { width, height };
}

/**
 * @param {import("./app.js").Tab} tab
 * @param {import("./main.js").Loop} loop
 */
export function listenToPointer(tab, loop) {
  const options = { signal: loop.stopped, passive: false };
  /** @param {PointerEvent} event */
  const move = (event) => {
    if (!event.isPrimary) return;
    tab.movePointer(event.clientX * devicePixelRatio, event.clientY * devicePixelRatio);
    loop.wake();
  };
  /** @param {PointerEvent} event */
  const press = (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    finger = event.pointerType !== "mouse";
    fitDisplay(tab);
    canvas.setPointerCapture(event.pointerId);
    move(event);
    tab.setPointerDown(true);
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!event.isPrimary) return;
    // A touch that the browser took for a gesture of its own must click nothing.
    if (event.type === "pointercancel") tab.movePointer(nowhere, nowhere);
    tab.setPointerDown(false);
    loop.runNow();
  };
  /** @param {PointerEvent} event */
  const leave = (event) => {
    if (event.pointerType !== "mouse") return;
    tab.movePointer(nowhere, nowhere);
    loop.wake();
  };
  /** @param {WheelEvent} event */
  const turn = (event) => {
    // With Ctrl, it zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    tab.turnWheel(-event.deltaY / (wheelNotch[event.deltaMode] ?? 1));
    loop.wake();
  };
  /** @param {Event} event A press would take the focus from the hidden field, and the keyboard with it. */
  const keepFocus = (event) => {
    event.preventDefault();
  };
  canvas.addEventListener("pointermove", move, options);
  canvas.addEventListener("pointerdown", press, options);
  canvas.addEventListener("pointerup", release, options);
  canvas.addEventListener("pointercancel", release, options);
  canvas.addEventListener("pointerleave", leave, options);
  canvas.addEventListener("wheel", turn, options);
  canvas.addEventListener("mousedown", keepFocus, options);

  const watchDensity = () => {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", watchDensity, { once: true, signal: loop.stopped });
    loop.wake();
  };
  watchDensity();
  addEventListener("resize", loop.wake, options);
  visualViewport?.addEventListener("resize", loop.wake, options);
}
