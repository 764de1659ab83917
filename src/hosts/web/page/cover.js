// What the page says while the app cannot: before it has loaded, and when it has stopped.

const english = {
  loading: "Loading…",
  noWebGl:
    "Fifteen Coach draws with WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.",
  oldBrowser: "This browser is too old for Fifteen Coach: it lacks parts of WebAssembly. Update it, or try another.",
  insecure:
    "Fifteen Coach needs threads, which browsers allow only on a secure page. Open it by an address that begins with https://.",
  noThreads:
    "Fifteen Coach needs threads, which this browser does not allow here. Open it in an ordinary tab of its own, and let the site keep data.",
  noDownload: "Fifteen Coach could not be downloaded. Check the connection.",
  elsewhere: "Fifteen Coach is now open in another tab. Your progress has gone there with it.",
  failed: "Fifteen Coach has stopped. What was saved is safe.",
  tryAgain: "Try again",
  useHere: "Use it here",
};

/** @type {Record<string, typeof english>} */
const texts = {
  en: english,
  ru: {
    loading: "Загрузка…",
    noWebGl:
      "Для рисования нужен WebGL 2, а в этом браузере его нет или он выключен. Включите аппаратное ускорение или попробуйте другой браузер.",
    oldBrowser:
      "Этот браузер слишком стар: в нём не хватает возможностей WebAssembly. Обновите его или попробуйте другой.",
    insecure:
      "Программе нужны потоки, а браузеры разрешают их только на защищённых страницах. Откройте её по адресу, который начинается с https://.",
    noThreads:
      "Программе нужны потоки, а браузер их здесь не разрешает. Откройте её в отдельной обычной вкладке и разрешите сайту хранить данные.",
    noDownload: "Не удалось загрузить программу. Проверьте подключение.",
    elsewhere: "Программа теперь открыта в другой вкладке. Все ваши успехи уже там.",
    failed: "Программа остановилась. Всё, что было сохранено, цело.",
    tryAgain: "Попробовать снова",
    useHere: "Продолжить здесь",
  },
};

/** @typedef {keyof typeof english} Text */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

export const languages = navigator.languages.map((tag) => tag.replace(/-.*/, ""));
document.documentElement.lang = languages.find((code) => code in texts) ?? "en";

const cover = element("cover", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const button = element("reload", HTMLButtonElement);
button.onclick = () => {
  location.reload();
};

/**
 * @param {Text} message
 * @param {Text} [action] The label of a button that reloads.
 * @param {string} [cause]
 */
export function say(message, action, cause) {
  const words = texts[document.documentElement.lang] ?? english;
  element("message", HTMLElement).textContent = words[message] + (cause ? ` (${cause})` : "");
  button.textContent = action ? words[action] : "";
  button.hidden = !action;
  progress.hidden = message !== "loading";
  cover.hidden = false;
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  progress.value = share;
}

export function uncover() {
  cover.hidden = true;
}
