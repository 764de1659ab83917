// Starts the app, and runs its frames: one for each input, finished job or timer, and none while it is idle.
import { Address } from "./address.js";
import load from "./app.js";
import { languages, say, uncover } from "./cover.js";
import { acceptFiles, download, pickFile } from "./files.js";
import { listenToKeyboard, wantText } from "./keyboard.js";
import { downloadProgram, lackingFeature, needsReload, reserveMemory } from "./loading.js";
import { canvas, fitDisplay, listenToPointer } from "./pointer.js";
import { DataCopy, dataFolder } from "./storage.js";
import { takeTurn } from "./turns.js";

/**
 * @typedef {object} Loop
 * @property {() => void} wake Asks for a frame.
 * @property {() => void} runNow Also takes the input at once: a browser allows the keyboard, the clipboard and the
 *   file picker only during the player's gesture.
 * @property {AbortSignal} stopped
 */

const stopping = new AbortController();

/** @param {unknown} cause */
const inWords = (cause) => (cause instanceof Error ? cause.message : String(cause));

/** @type {typeof say} */
function stop(message, action, cause) {
  if (stopping.signal.aborted) return;
  stopping.abort();
  wantText(false, false);
  say(message, action, cause);
}

/**
 * @param {import("./app.js").Tab} tab
 * @returns {Loop}
 */
function startLoop(tab) {
  const address = new Address(tab);
  let requested = false;
  let timer = 0;
  /** @param {boolean} byGesture */
  const run = (byGesture) => {
    const size = fitDisplay(tab);
    tab.run();
    address.update();
    wantText(tab.field() !== "", byGesture);
    document.documentElement.lang = tab.language();
    return size;
  };
  const frame = () => {
    requested = false;
    if (stopping.signal.aborted) return;
    const { width, height } = run(false);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const rest = tab.draw();
    uncover();
    clearTimeout(timer);
    const oneFrame = 17;
    if (rest > oneFrame) timer = window.setTimeout(wake, rest);
    else if (rest >= 0) wake();
  };
  const wake = () => {
    if (!requested) requestAnimationFrame(frame);
    requested = true;
  };
  const runNow = () => {
    run(true);
    wake();
  };
  const arrive = () => {
    address.arrive();
    runNow();
  };
  addEventListener("popstate", arrive, { signal: stopping.signal });
  arrive();
  return { wake, runNow, stopped: stopping.signal };
}

/**
 * The app ends each write by removing a journal or renaming a draft. Outside the data folder, it is for the player.
 * @param {import("./app.js").Files} files
 * @param {DataCopy} copy
 */
function watchWrites(files, copy) {
  /** @param {string} path */
  const isData = (path) => path.startsWith(`${dataFolder}/`);
  files.trackingDelegate.onDeletePath = (path) => {
    if (isData(path)) copy.changed();
  };
  files.trackingDelegate.onMovePath = (_, path) => {
    if (isData(path)) copy.changed();
    else
      queueMicrotask(() => {
        download(files, path);
      });
  };
}

/** @param {ArrayBuffer} wasmBinary */
async function startApp(wasmBinary) {
  const { FS: files, Tab } = await load({ wasmBinary, wasmMemory: reserveMemory() });
  const copy = new DataCopy(files);
  let saveAll = () => Promise.resolve();
  const giveWay = () => {
    stop("elsewhere", "useHere");
    return saveAll();
  };
  await takeTurn(giveWay);
  await copy.load();
  if (stopping.signal.aborted) return;
  watchWrites(files, copy);

  /** @type {Loop | undefined} */
  let loop = undefined;
  const refused = () => {
    tab.clipboardRefused();
    loop?.wake();
  };
  /** @param {string} text */
  const paste = (text) => {
    tab.paste(text);
    loop?.wake();
  };
  const tab = new Tab({
    dataFolder,
    languages: languages.join(":"),
    wake: () => loop?.wake(),
    copy: (text) => void navigator.clipboard.writeText(text).catch(refused),
    askForClipboard: () => void navigator.clipboard.readText().then(paste, refused),
    pickFile,
  });
  saveAll = () => {
    tab.flush();
    return copy.save();
  };
  loop = startLoop(tab);
  const { wake } = loop;
  listenToPointer(tab, loop);
  listenToKeyboard(tab, loop);
  acceptFiles(files, (path) => {
    if (!stopping.signal.aborted) tab.openFile(path);
    wake();
  });

  let told = "";
  copy.onResult = () => {
    if (copy.error === told) return;
    tab.setStorageError((told = copy.error));
    wake();
  };
  copy.onResult();
  copy.onOvertaken = () => void giveWay();
  // A hidden tab may be closed or frozen with no further word.
  document.addEventListener("visibilitychange", () => void saveAll(), { signal: stopping.signal });
  // A phone takes the graphics back from a tab that is out of sight.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
  });
  canvas.addEventListener(
    "webglcontextrestored",
    () =>
      void saveAll().then(() => {
        location.reload();
      }),
    { signal: stopping.signal },
  );
  // A canvas has no elements for a test to find.
  Object.assign(window, { describeScreen: () => tab.describe() });
}

async function main() {
  const lacking = lackingFeature();
  if (lacking) {
    stop(lacking);
    return;
  }
  say("loading");
  const program = await downloadProgram().catch((/** @type {unknown} */ error) => {
    stop("noDownload", "tryAgain", inWords(error));
  });
  if (!program) return;
  if (await needsReload()) location.reload();
  else if (!crossOriginIsolated) stop("noThreads", "tryAgain");
  else await startApp(program);
}

addEventListener("error", (event) => {
  stop("failed", "tryAgain", event.message);
});
main().catch((/** @type {unknown} */ error) => {
  stop("failed", "tryAgain", inWords(error));
  reportError(error);
});
