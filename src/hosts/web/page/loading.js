// From an empty page to a program that can run: the browser's features, the download, the service worker.
import { showProgress } from "./cover.js";

const { version = "", programSize = "" } = document.documentElement.dataset;
const program = "app.wasm";
const reloadMark = "fifteen-coach-reloaded";

/** A module with one function, `try` (`i32.const 0` `i8x16.splat` `drop`) `end`: exceptions and SIMD. */
const probe = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 12, 1, 10, 0, 6, 64, 65, 0, 253, 15, 26, 11, 11,
]);

/** @returns {import("./cover.js").Text | undefined} */
export function lackingFeature() {
  if (!("WebAssembly" in window) || !WebAssembly.validate(probe)) return "oldBrowser";
  if (!document.createElement("canvas").getContext("webgl2")) return "noWebGl";
  return isSecureContext ? undefined : "insecure";
}

/** Leaves the program in the service worker's cache, so that it is fetched only once, and under the progress bar. */
export async function downloadProgram() {
  // Not from the HTTP cache unasked, where an older release's may lie.
  const response = await fetch(program, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const bytes = new Uint8Array(Number(programSize));
  const reader = response.body.getReader();
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, size);
    size += part.value.length;
    showProgress(size / bytes.length);
  }
  if (size !== bytes.length) throw new Error(`${size} of ${bytes.length} bytes`);
  try {
    const cache = await caches.open(`${new URL(".", location.href).href} ${version}`);
    if (!(await cache.match(program))) await cache.put(program, new Response(bytes));
  } catch {
    // Without storage it still runs, while there is a connection.
  }
  return bytes.buffer;
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>} False if it failed to install.
 */
async function activation(worker) {
  while (worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => {
      worker.addEventListener("statechange", resolve, { once: true });
    });
  }
  return worker.state === "activated";
}

/**
 * Threads need two headers that a plain host does not send. The service worker adds them, from the next load on.
 * @returns {Promise<boolean>} Whether a reload would bring threads, or a release that has been waiting.
 */
export async function needsReload() {
  try {
    const registration =
      (navigator.serviceWorker.controller && (await navigator.serviceWorker.getRegistration())) ??
      (await navigator.serviceWorker.register("service-worker.js"));
    const { installing, waiting, active } = registration;
    const justReloaded = sessionStorage.getItem(reloadMark) !== null;
    sessionStorage.removeItem(reloadMark);
    if (justReloaded || (crossOriginIsolated && !waiting)) return false;
    waiting?.postMessage("take over");
    const worker = waiting ?? active ?? installing;
    if (!worker || !(await activation(worker))) return false;
    sessionStorage.setItem(reloadMark, "");
    return true;
  } catch {
    // Service workers are refused here. The host may have sent the headers itself.
    return false;
  }
}

/** Shared memory reserves its maximum at once, and a phone may refuse that much. */
export function reserveMemory() {
  const pagesInMegabyte = 16;
  for (let megabytes = 2048; ; megabytes /= 2) {
    try {
      return new WebAssembly.Memory({
        initial: 32 * pagesInMegabyte,
        maximum: megabytes * pagesInMegabyte,
        shared: true,
      });
    } catch (error) {
      if (megabytes <= 256) throw error;
    }
  }
}
