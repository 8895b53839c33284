// Moving things from where they were to where they are. Nothing here blocks input.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const FLIGHT = { duration: 480, easing: "cubic-bezier(.3, .7, .2, 1)" };

const counters = new Set();
let still = false;

export const wantsMotion = () => !still && !reduced.matches && !document.hidden;
export const rectOf = (element) => element?.getBoundingClientRect();

/** The animations under way that will end by themselves. */
export const moving = () => document.getAnimations().filter(
  (animation) => animation.playState === "running" && animation.effect.getComputedTiming().endTime < Infinity,
);

/** Ends the running animations, and makes a change without starting new ones. */
export function withoutMotion(change) {
  for (const element of counters) clearInterval(element.counting);
  counters.clear();
  for (const animation of moving()) animation.finish();
  still = true;
  try {
    change();
  } finally {
    still = false;
  }
}

// An animation that started at once would make the browser lay the page out again for the next one.
const afterMeasuring = (start) => queueMicrotask(start);

function offset(from, to) {
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  return `translate(${x}px, ${y}px) scale(${from.height / to.height})`;
}

/** Bring an element that is already in its new place from the rectangle `from`. */
export function arrive(element, from, timing = {}) {
  const to = wantsMotion() && rectOf(element);
  if (!from?.height || !to?.height) return;
  if (from.x === to.x && from.y === to.y && from.height === to.height) return;
  const frames = [{ transform: offset(from, to), zIndex: 15 }, { transform: "none", zIndex: 15 }];
  afterMeasuring(() => element.animate(frames, { ...FLIGHT, fill: "backwards", ...timing }));
}

/** Fly a picture of the sprite's `symbol` between two rectangles, for something that has gone. */
export function fly(symbol, from, to, timing = {}) {
  if (!wantsMotion() || !from?.height || !to?.height) return;
  const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  picture.appendChild(document.createElementNS(picture.namespaceURI, "use")).setAttribute("href", `#${symbol}`);
  picture.classList.add("in-flight");
  Object.assign(picture.style, { left: `${from.x}px`, top: `${from.y}px`, width: `${from.width}px`, height: `${from.height}px` });
  const frames = [{ transform: "none" }, { opacity: 1, offset: 0.9 }, { transform: offset(to, from), opacity: 0 }];
  afterMeasuring(() => {
    document.body.append(picture);
    picture.animate(frames, { ...FLIGHT, fill: "both", ...timing }).onfinish = () => picture.remove();
  });
}

/** Count from `from` to the number that an element now shows, unless it changes meanwhile. */
export function countUp(element, from, stepMs = 110) {
  const to = Number(element.textContent);
  if (!wantsMotion() || from === to) return;
  clearInterval(element.counting);
  counters.add(element);
  let shown = from;
  element.textContent = shown;
  element.counting = setInterval(() => {
    if (element.textContent !== String(shown) || shown === to) return clearInterval(element.counting);
    shown += Math.sign(to - shown);
    element.textContent = shown;
    element.animate({ scale: [1.35, 1] }, stepMs);
  }, stepMs);
}

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
