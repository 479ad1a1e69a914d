// The controls of gridreel's player. Without this script, the page shows one picture.

const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** More ticks than this would run together on the scrubber. */
const MOST_TICKS = 60;
/** A finger that travels this many pixels sideways has swiped. */
const SWIPE = 40;

/**
 * @template {Element} T
 * @param {Element | null | undefined} found
 * @param {new () => T} type
 */
function expect(found, type) {
  if (found instanceof type) return found;
  throw new Error("a part of the player is missing");
}

/** @param {string} id */
function part(id) {
  return expect(shadow.getElementById(id), HTMLElement);
}

// Players may be pasted into one page. Their scripts run in order, and each takes the first that
// is free. A shadow tree keeps its styles and ids apart from the page's.
const hosts = [...document.querySelectorAll(".gridreel-player")];
const host = expect(
  hosts.find((each) => !each.shadowRoot),
  HTMLElement,
);
const isWholePage =
  hosts.length === 1 && document.head.querySelector("meta[content='gridreel player']") !== null;
const isGuest = !isWholePage || parent !== window;
const shadow = host.attachShadow({ mode: "open" });
shadow.append(expect(host.querySelector("template"), HTMLTemplateElement).content);

const player = part("player");
const stage = expect(host.querySelector("svg"), SVGElement);
const picture = expect(stage.lastElementChild, SVGElement);
const scrubber = expect(part("scrubber"), HTMLInputElement);
const speed = expect(part("speed"), HTMLSelectElement);
const data = part("data");

// Unlike a style element, this is allowed by a host that forbids inline styles.
shadow.adoptedStyleSheets = [new CSSStyleSheet()];
shadow.adoptedStyleSheets[0].replaceSync(part("style").textContent);
stage.id = "stage";
picture.id = "picture";
player.prepend(stage);
player.classList.toggle("whole-page", isWholePage);

// A transparent background shows only a host that is as light or as dark as the theme. Behind a
// frame of another scheme, the browser itself puts an opaque ground.
const scheme = data.dataset.scheme ?? "";
if (isWholePage) document.documentElement.style.colorScheme = scheme;
const hostScheme = getComputedStyle(host).colorScheme.replace("normal", "light");
player.classList.toggle("see-through", isGuest && hostScheme === scheme);

async function unpack() {
  const bytes = Uint8Array.from(atob(data.textContent), (letter) => letter.charCodeAt(0));
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return (await new Response(stream).text()).split("\0").map((lines) => lines.split("\n"));
}

// The finished picture would give the answer away.
stage.style.visibility = "hidden";
const [definitions, tags, pictureLines, stopLines] = await unpack().finally(() => {
  stage.style.visibility = "";
});

/** When each picture gives way to the next, in milliseconds. */
const ends = pictureLines.map((line) => parseInt(line));
const pictures = pictureLines.map((line) => line.replace(/^\d+ ?/, ""));
const last = ends.length - 1;
const stops = stopLines.map((line) => {
  const words = line.split(" ");
  const [at, from, number, isMark] = words.map(Number);
  return { at, from, number, isMark, name: words.slice(4).join(" ") };
});
const marks = stops.filter((stop) => stop.isMark);
const total = stops[stops.length - 1].number;
const plays = Number(data.dataset.plays) || Infinity;
const hidesAnswer = data.dataset.hidesAnswer === "true";

let shown = -1;
let time = 0;
let playsLeft = plays;
let isPlaying = false;
let isInView = false;
/** The pending animation frame. */
let request = 0;

/** @param {number} index */
function startOf(index) {
  return index > 0 ? ends[index - 1] : 0;
}

/** @param {number} moment */
function pictureAt(moment) {
  const index = ends.findIndex((end) => end > moment);
  return index < 0 ? last : index;
}

/** How far along the scrubber a picture is; the final hold takes no room. @param {number} index */
function percent(index) {
  return `${(100 * startOf(index)) / startOf(last)}%`;
}

/** The stops on either side of the picture shown. They are the same if it is a stop's picture. */
function neighbours() {
  const before = stops.findLast((stop) => stop.at <= shown) ?? stops[0];
  const after = stops.find((stop) => stop.at >= shown) ?? before;
  const here = [before, after].find((stop) => pictures[stop.at] === pictures[shown]);
  return here ? [here, here] : [before, after];
}

/** Between two steps, the bar gives both numbers, and a name only once that step is under way. */
function describe() {
  const [before, after] = neighbours();
  const isNamed = before === after || (shown >= after.from && !hidesAnswer);
  const name = isNamed ? after.name : isPlaying ? "" : (part("name").dataset.between ?? "");
  const numbers = [...new Set([before.number, after.number])].join(" → ");
  const count = hidesAnswer ? numbers : `${numbers} / ${total}`;
  part("count").textContent = count;
  part("name").textContent = name;
  scrubber.setAttribute("aria-valuetext", `${count} ${name}`);
  marks.forEach((mark, index) => {
    part("marks").children[index].toggleAttribute("hidden", hidesAnswer && mark.at > before.at);
  });
}

/** @param {number} index */
function show(index) {
  if (index === shown) return;
  shown = index;
  const runs = pictures[index].split(" ").map(Number);
  let markup = "";
  for (let at = 1; at < runs.length; at += 2) {
    markup += tags.slice(runs[at - 1], runs[at - 1] + runs[at]).join("");
  }
  picture.innerHTML = markup;
  scrubber.valueAsNumber = startOf(index);
  part("ticks").style.setProperty("--done", percent(index));
  describe();
}

/** @param {boolean} playing */
function setPlaying(playing) {
  isPlaying = playing;
  cancelAnimationFrame(request);
  if (isPlaying && isInView) request = requestAnimationFrame((now) => advance(now, now));
  const label = part("play").dataset[isPlaying ? "pause" : "play"] ?? "";
  part("play").classList.toggle("playing", isPlaying);
  part("play").setAttribute("aria-label", label);
  part("play").title = label;
  // A screen reader could not keep up with the steps as they play.
  part("step").setAttribute("aria-live", isPlaying ? "off" : "polite");
  describe();
}

/** A deck may keep its other slides in view, and only make them transparent. */
function isTransparent() {
  const checks = { checkOpacity: true, checkVisibilityCSS: true };
  return [host, window.frameElement].some((each) => each?.checkVisibility?.(checks) === false);
}

/**
 * Follows the clock, so that slow pictures are skipped and the pace is kept.
 * @param {number} before
 * @param {number} now
 */
function advance(before, now) {
  if (!isTransparent()) time += (now - before) * Number(speed.value);
  if (time >= ends[last]) {
    if (--playsLeft <= 0) return seek(last);
    time = 0;
  }
  show(pictureAt(time));
  request = requestAnimationFrame((next) => advance(now, next));
}

/** @param {number} index */
function seek(index) {
  time = startOf(index);
  show(index);
  setPlaying(false);
}

function toggle() {
  if (!isPlaying && shown === last) seek(0);
  if (playsLeft <= 0) playsLeft = plays;
  setPlaying(!isPlaying);
}

/** The nearest of some stops, ahead or behind. @param {typeof stops} among @param {number} way */
function nearest(among, way) {
  const [before, after] = neighbours();
  if (way > 0) return among.find((stop) => stop.at > before.at);
  return among.findLast((stop) => stop.at < after.at);
}

/** Goes to the nearest stop or mark, or else to that end. @param {typeof stops} among @param {number} way */
function jump(among, way) {
  seek(nearest(among, way)?.at ?? (way > 0 ? last : 0));
}

/** `#K` is step K or, where a long search leaves that out, the one before it. */
function followAddress() {
  if (!/^#\d+$/.test(location.hash)) return;
  const number = Number(location.hash.slice(1));
  seek(stops.findLast((stop) => stop.number <= number)?.at ?? 0);
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + change, 0), SPEEDS.length - 1);
}

function toggleFullScreen() {
  if (shadow.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) player.requestFullscreen();
}

/** Presentation clickers send the page keys or the arrows. @type {Record<string, number>} */
const WAYS = { arrowright: 1, arrowdown: 1, pagedown: 1, arrowleft: -1, arrowup: -1, pageup: -1 };

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": toggle,
  home: () => seek(0),
  end: () => seek(last),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  f: toggleFullScreen,
};

/** A key cannot leave a frame, so reveal.js is told in its own words. @param {number} way */
function handBack(way) {
  if (shadow.fullscreenElement) document.exitFullscreen();
  if (!isWholePage) return player.blur();
  parent.postMessage(JSON.stringify({ method: way > 0 ? "next" : "prev" }), "*");
  parent.focus();
}

/** @param {KeyboardEvent} event */
function press(event) {
  const key = event.key.toLowerCase();
  const way = WAYS[key];
  if (event.ctrlKey || event.metaKey || event.altKey || !(way || KEYS[key])) return;
  // A key that is held down stops at the end.
  const isPastEnd = way && !nearest(stops, way) && !event.repeat && !event.shiftKey;
  if (isPastEnd && isGuest) {
    player.focus();
    setPlaying(false);
    return handBack(way);
  }
  event.stopPropagation();
  if (key === " " && shadow.activeElement instanceof HTMLButtonElement) return;
  event.preventDefault();
  if (way) jump(event.shiftKey ? marks : stops, way);
  else KEYS[key]();
}

/** A finger that pans a zoomed page stays on the same spot of it, and so does not swipe. */
function listenForSwipes() {
  /** @type {Touch | undefined} */
  let start;
  stage.addEventListener(
    "touchstart",
    ({ touches }) => {
      start = touches.length === 1 ? touches[0] : undefined;
    },
    { passive: true },
  );
  stage.addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!start || (visualViewport?.scale ?? 1) > 1) return;
    const [across, down] = [start.clientX - end.clientX, start.screenY - end.screenY];
    if (Math.abs(across) >= Math.max(SWIPE, Math.abs(down))) jump(stops, across);
  });
}

function listen() {
  const buttons = {
    play: toggle,
    next: () => jump(stops, 1),
    previous: () => jump(stops, -1),
    "next-mark": () => jump(marks, 1),
    "previous-mark": () => jump(marks, -1),
    full: toggleFullScreen,
  };
  for (const [id, action] of Object.entries(buttons)) {
    part(id).onclick = (event) => {
      // After a click with the mouse, the space bar should still play and pause.
      if (event.detail > 0) player.focus({ preventScroll: true });
      action();
    };
  }
  speed.onchange = () => player.focus({ preventScroll: true });
  scrubber.onpointerdown = () => setPlaying(false);
  scrubber.oninput = () => seek(pictureAt(scrubber.valueAsNumber));
  stage.onclick = toggle;
  listenForSwipes();
  new IntersectionObserver((entries) => {
    isInView = entries[entries.length - 1].isIntersecting;
    setPlaying(isPlaying);
  }).observe(stage);
  // Time spent in another tab does not count.
  document.addEventListener("visibilitychange", () => setPlaying(isPlaying));
  (isWholePage ? document.documentElement : player).addEventListener("keydown", press);
}

function buildControls() {
  for (const factor of SPEEDS) {
    const label = `${factor.toLocaleString(host.lang)}×`;
    speed.add(new Option(label, String(factor), false, factor === 1));
  }
  for (const stop of stops.length <= MOST_TICKS && !hidesAnswer ? stops : []) {
    part("ticks").appendChild(document.createElement("i")).style.left = percent(stop.at);
  }
  for (const { at, name } of marks) {
    const mark = part("marks").appendChild(document.createElement("i"));
    mark.style.left = percent(at);
    mark.title = name;
    mark.onclick = () => seek(at);
  }
  // The count keeps its width, so that the name stands still.
  if (!hidesAnswer) part("count").style.minWidth = `${3 * String(total).length + 4}ch`;
  scrubber.max = String(startOf(last));
  part("previous-mark").hidden = part("next-mark").hidden = marks.length === 0;
  part("full").hidden = !document.fullscreenEnabled;
  part("controls").hidden = false;
}

if (last > 0) {
  stage.firstElementChild?.insertAdjacentHTML("beforeend", definitions.join(""));
  buildControls();
  listen();
  show(0);
  setPlaying(!hidesAnswer && !matchMedia("(prefers-reduced-motion: reduce)").matches);
  if (isWholePage) {
    // A swipe is not the browser's gesture for going back.
    document.documentElement.style.overscrollBehaviorX = "none";
    addEventListener("hashchange", followAddress);
    followAddress();
  }
}

export {};
