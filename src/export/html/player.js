// The controls of gridreel's player. Without this script, the page shows the finished picture.

const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** More ticks than this would run together on the scrubber. */
const MOST_TICKS = 60;
/** A finger that travels this many pixels sideways has swiped. */
const SWIPE = 40;

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
function part(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${id}`);
}

const stage = part("stage", SVGElement);
const picture = part("picture", SVGElement);
const scrubber = part("scrubber", HTMLInputElement);
const speed = part("speed", HTMLSelectElement);
const playButton = part("play", HTMLElement);
const ticks = part("ticks", HTMLElement);
const data = part("data", HTMLElement);

async function unpack() {
  const bytes = Uint8Array.from(atob(data.textContent), (letter) => letter.charCodeAt(0));
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return (await new Response(stream).text()).split("\0").map((lines) => lines.split("\n"));
}

// The finished picture would give the answer away.
stage.style.visibility = "hidden";
const [definitions, tags, pictures, stopLines] = await unpack().finally(() => {
  stage.style.visibility = "";
});

/** When each picture gives way to the next, in milliseconds. */
const ends = pictures.map((line) => parseInt(line));
const last = ends.length - 1;
const stops = stopLines.map((line) => ({
  at: parseInt(line),
  name: line.slice(line.indexOf(" ") + 1),
}));
const plays = Number(data.dataset.plays) || Infinity;

let shown = -1;
let time = 0;
let playsLeft = plays;
/** The pending animation frame; 0 while paused. */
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

/** The step that ends with the picture shown, or is under way in it. */
function currentStop() {
  const number = stops.findIndex((stop) => stop.at >= shown);
  return number < 0 ? stops.length - 1 : number;
}

/** @param {number} index */
function show(index) {
  if (index === shown) return;
  shown = index;
  const runs = pictures[index].split(" ").map(Number);
  let markup = "";
  for (let at = 1; at < runs.length; at += 2) {
    markup += tags.slice(runs[at], runs[at] + runs[at + 1]).join("");
  }
  picture.innerHTML = markup;
  const number = currentStop();
  const count = `${number} / ${stops.length - 1}`;
  part("count", HTMLElement).textContent = count;
  part("name", HTMLElement).textContent = stops[number].name;
  scrubber.valueAsNumber = startOf(index);
  scrubber.setAttribute("aria-valuetext", `${count} ${stops[number].name}`);
  ticks.style.setProperty("--done", percent(index));
}

/** @param {boolean} isPlaying */
function setPlaying(isPlaying) {
  cancelAnimationFrame(request);
  request = isPlaying ? requestAnimationFrame((now) => advance(now, now)) : 0;
  const label = playButton.dataset[isPlaying ? "pause" : "play"] ?? "";
  playButton.classList.toggle("playing", isPlaying);
  playButton.setAttribute("aria-label", label);
  playButton.title = label;
  // A screen reader could not keep up with the steps as they play.
  part("step", HTMLElement).setAttribute("aria-live", isPlaying ? "off" : "polite");
}

/**
 * Follows the clock, so that slow pictures are skipped and the pace is kept.
 * @param {number} before
 * @param {number} now
 */
function advance(before, now) {
  time += (now - before) * Number(speed.value);
  if (time >= ends[last]) {
    if (--playsLeft <= 0) return seek(last);
    time = 0;
  }
  show(pictureAt(time));
  request = requestAnimationFrame((next) => advance(now, next));
}

/** @param {number} index */
function seek(index) {
  setPlaying(false);
  time = startOf(index);
  show(index);
}

function toggle() {
  if (!request && shown === last) seek(0);
  if (playsLeft <= 0) playsLeft = plays;
  setPlaying(!request);
}

function next() {
  // What comes before the first stop looks the same as that stop.
  seek(stops.find((stop) => stop.at > Math.max(shown, stops[0].at))?.at ?? last);
}

function previous() {
  seek(stops[Math.max(currentStop() - 1, 0)].at);
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + change, 0), SPEEDS.length - 1);
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

/** Presentation clickers send the page keys or the arrows. @type {Record<string, () => void>} */
const KEYS = {
  " ": toggle,
  arrowright: next,
  arrowdown: next,
  pagedown: next,
  arrowleft: previous,
  arrowup: previous,
  pageup: previous,
  home: () => seek(0),
  end: () => seek(last),
  "+": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  f: toggleFullScreen,
};

/** @param {KeyboardEvent} event */
function press(event) {
  const key = event.key.toLowerCase();
  const isForControl =
    event.target === speed
      ? [" ", "arrowup", "arrowdown"].includes(key)
      : key === " " && event.target instanceof HTMLButtonElement;
  if (isForControl || event.ctrlKey || event.metaKey || event.altKey || !KEYS[key]) return;
  event.preventDefault();
  KEYS[key]();
}

function listen() {
  addEventListener("keydown", press);
  const buttons = { play: toggle, next, previous, full: toggleFullScreen };
  for (const [id, action] of Object.entries(buttons)) {
    const button = part(id, HTMLElement);
    button.onclick = (event) => {
      // After a click with the mouse, the space bar should still play and pause.
      if (event.detail > 0) button.blur();
      action();
    };
  }
  scrubber.onpointerdown = () => setPlaying(false);
  scrubber.oninput = () => seek(pictureAt(scrubber.valueAsNumber));
  let downAt = 0;
  stage.onpointerdown = (event) => (downAt = event.clientX);
  stage.onpointerup = (event) => {
    const moved = event.clientX - downAt;
    if (event.button === 0) (moved <= -SWIPE ? next : moved >= SWIPE ? previous : toggle)();
  };
}

if (last > 0) {
  part("definitions", SVGElement).insertAdjacentHTML("beforeend", definitions.join(""));
  for (const factor of SPEEDS) {
    const label = `${factor.toLocaleString(document.documentElement.lang)}×`;
    speed.add(new Option(label, String(factor), false, factor === 1));
  }
  for (const stop of stops.length <= MOST_TICKS ? stops : []) {
    ticks.appendChild(document.createElement("i")).style.left = percent(stop.at);
  }
  scrubber.max = String(startOf(last));
  part("full", HTMLElement).hidden = !document.fullscreenEnabled;
  part("controls", HTMLElement).hidden = false;
  listen();
  show(0);
  setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}

export {};
