// What the build's app.js gives the page. ../bindings.cpp is the other side.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The screen as it stands, in the canvas's pixels. */
export interface Description {
  controls: (Box & { id: string; inView: boolean })[];
  lines: string[];
  memory: number;
}

export interface Tab {
  setDisplay(width: number, height: number, density: number, finger: boolean, covered: number): void;
  /** Takes `KeyboardEvent`'s own names. False for a key that the app leaves to the browser. */
  pressKey(key: string, code: string, shift: boolean, control: boolean, repeat: boolean): boolean;
  type(text: string): void;
  paste(text: string): void;
  movePointer(x: number, y: number): void;
  setPointerDown(down: boolean): void;
  turnWheel(notches: number): void;
  openFile(path: string): void;
  follow(link: string, again: boolean): void;
  /** The name of the error with which storage failed; empty once it works. */
  setStorageError(name: string): void;
  clipboardRefused(): void;

  /** Takes in the input so far. */
  run(): void;
  /** Shows the last run. Gives the milliseconds until the next is due, or -1 if none is. */
  draw(): number;
  /** Returns once all that the player did is in the data folder. */
  flush(): void;

  link(): string;
  language(): string;
  hasDialog(): boolean;
  /** The id of the field that is being typed in; empty for none. */
  field(): string;
  describe(): Description;
}

/** What the app asks of the page. */
export interface Page {
  dataFolder: string;
  /** The browser's languages, the preferred first, with colons between. */
  languages: string;
  wake(): void;
  copy(text: string): void;
  askForClipboard(): void;
  pickFile(): void;
}

/** Emscripten's file system in memory. */
export interface Files {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  unlink(path: string): void;
  trackingDelegate: {
    onDeletePath?: (path: string) => void;
    onMovePath?: (from: string, to: string) => void;
  };
}

export default function load(options: {
  wasmBinary: ArrayBuffer;
  wasmMemory: WebAssembly.Memory;
}): Promise<{ FS: Files; Tab: new (page: Page) => Tab }>;
