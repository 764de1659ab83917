// Files between the player and the app's file system, which is in memory.
import { element } from "./cover.js";

/** @typedef {import("./app.js").Files} Files */

const picker = element("picker", HTMLInputElement);
/** A picked video must not fill the memory. The app refuses, in its own words, any text near this long. */
const mostBytes = 64 * 2 ** 20;

export function pickFile() {
  picker.click();
}

/**
 * Takes the files that are picked, or dropped on the page.
 * @param {Files} files
 * @param {(path: string) => void} open
 */
export function acceptFiles(files, open) {
  /** @param {File | undefined} file */
  const accept = async (file) => {
    if (!file) return;
    const path = `/tmp/${file.name.replaceAll("/", "_")}`;
    try {
      const part = file.name.endsWith(".backup") ? file : file.slice(0, mostBytes);
      files.writeFile(path, new Uint8Array(await part.arrayBuffer()));
    } catch {
      // A folder, for one. The app finds no such file, and says that it cannot be read.
    }
    open(path);
  };
  picker.onchange = () => {
    void accept(picker.files?.[0]);
    // Or the same file could not be picked twice.
    picker.value = "";
  };
  addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    void accept(event.dataTransfer?.files[0]);
  });
}

/**
 * Moves a file to the player's downloads.
 * @param {Files} files
 * @param {string} path
 */
export function download(files, path) {
  const link = document.createElement("a");
  // With no type, some browsers add .txt to the name.
  link.href = URL.createObjectURL(new Blob([files.readFile(path)], { type: "application/octet-stream" }));
  link.download = path.slice(path.lastIndexOf("/") + 1);
  link.click();
  files.unlink(path);
  const longEnough = 60_000;
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, longEnough);
}
