// Keeps the address and the app in step. Each page, lesson and open dialog is an entry in the browser's history.

/** Only an entry that the app has written has a state; one without is a link that has yet to be followed. */
function entry() {
  /** @type {unknown} */
  const state = history.state;
  return state instanceof Object && "dialog" in state ? { dialog: state.dialog === true } : null;
}

/** @param {string} link */
const placeOf = (link) => (link.startsWith("lesson/") ? link : link.replace(/\/.*/, ""));

function linkInAddress() {
  const link = location.hash.slice(1);
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

export class Address {
  #tab;
  /** The link in the present entry; unknown just after the browser has moved to it. */
  #link = /** @type {string | undefined} */ (undefined);
  #leavingDialog = false;

  /** @param {import("./app.js").Tab} tab */
  constructor(tab) {
    this.#tab = tab;
  }

  /** The browser has moved to another entry. */
  arrive() {
    if (this.#leavingDialog) this.#leavingDialog = false;
    else if (this.#tab.hasDialog() && entry()) this.#tab.pressKey("Escape", "Escape", false, false, false);
    else this.#tab.follow(linkInAddress(), entry() !== null);
    this.#link = undefined;
  }

  /** The app may have moved. */
  update() {
    if (this.#leavingDialog) return;
    const link = this.#tab.link();
    const address = `#${encodeURI(link)}`;
    const inDialog = entry()?.dialog ?? false;
    if (this.#link === undefined) {
      history.replaceState({ dialog: false }, "", address);
    } else if (placeOf(link) !== placeOf(this.#link)) {
      history[inDialog ? "replaceState" : "pushState"]({ dialog: false }, "", address);
    } else if (inDialog && !this.#tab.hasDialog()) {
      this.#leavingDialog = true;
      history.back();
    } else if (link !== this.#link) {
      history.replaceState(entry(), "", address);
    }
    this.#link = link;
    if (this.#tab.hasDialog() && !entry()?.dialog) history.pushState({ dialog: true }, "", address);
  }
}
