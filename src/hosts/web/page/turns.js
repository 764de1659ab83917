// One tab at a time runs the app, since each would have its own copy of the database. The newest takes over.

const name = "fifteen-coach";
/** How long a tab has to save and let go. One that the browser has frozen never answers. */
const patience = 4000;

/**
 * Resolves once it is this tab's turn.
 * @param {() => Promise<void>} giveWay Called when another tab wants it, which waits for the promise.
 * @returns {Promise<void>}
 */
export function takeTurn(giveWay) {
  return new Promise((resolve) => {
    const channel = new BroadcastChannel(name);
    let held = false;
    /** @returns {Promise<void>} */
    const hold = () =>
      new Promise((release) => {
        held = true;
        channel.onmessage = () => void giveWay().then(release);
        resolve();
      });
    channel.postMessage("give way");
    navigator.locks
      .request(name, { signal: AbortSignal.timeout(patience) }, hold)
      .catch(async () => {
        await (held ? giveWay() : navigator.locks.request(name, { steal: true }, hold));
      })
      .catch(async () => {
        // Either it was stolen in turn, or locks are refused, and storage with them.
        if (held) await giveWay();
        resolve();
      });
  });
}
