// Tells a screen reader what a morph brought, once each. The server marks it: `data-news` is
// something that happened, with its place in time, and `data-gains` holds what a seat is given.

import { onChange } from "./changes.js";
import { all, prompt, table } from "./elements.js";

const LINES_KEPT = 12;

const mouse = matchMedia("(pointer: fine)");
const inTime = new Intl.Collator("en", { numeric: true });
const held = new Map();
let announced = null;

function words(node) {
  if (!(node instanceof Element)) return node.textContent;
  if (node.hidden || node.getAttribute("aria-hidden") === "true") return "";
  if (node.matches(mouse.matches ? ".by-finger" : ".by-mouse")) return "";
  const label = node.getAttribute("aria-label");
  return label ? ` ${label} ` : [...node.childNodes].map(words).join("");
}

/** An element as a screen reader says it. */
export const spoken = (element) => words(element).replace(/\s+/g, " ").replace(/ ([.,])/g, "$1").trim();

export function say(...sentences) {
  if (!sentences.length) return;
  const announcer = document.getElementById("announcer");
  const line = document.createElement("p");
  line.textContent = sentences.map((text) => (/[.!?…)]$/.test(text) ? text : `${text}.`)).join(" ");
  announcer.append(line);
  if (announcer.children.length > LINES_KEPT) announcer.firstElementChild.remove();
}

/** The oldest first. Stories list the newest first, and what has no place in time comes last. */
function news() {
  const items = all("[data-news], .outcome").reverse().map((item) => ({ at: item.dataset.news || "now", text: spoken(item) }));
  items.sort((one, other) => inTime.compare(one.at, other.at));
  return new Map(items.map(({ at, text }) => [`${at} ${text}`, text]));
}

/** If an item occurs twice, only one occurrence is removed. */
function without(things, others) {
  const left = [...things];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
}

function gains(justBegun) {
  return all("[data-gains]").flatMap((holder) => {
    const { gains: sentence, deal } = holder.dataset;
    const things = all("[role=img]", holder).map(spoken);
    const last = held.get(holder.id) ?? { deal, things: justBegun ? [] : things };
    const old = last.deal === deal ? last.things : [];
    held.set(holder.id, { deal, things });
    const fresh = without(things, old);
    return fresh.length ? [sentence.replace("{things}", fresh.join("; "))] : [];
  });
}

function look() {
  const { yourTurn, status: matchStatus } = table().dataset;
  return {
    matchStatus,
    news: news(),
    question: yourTurn && prompt(),
    interrupted: Boolean(table().querySelector(".interrupted")),
    status: all("#status-text > *").map(spoken).filter(Boolean),
  };
}

function tell() {
  const [before, now] = [announced, look()];
  announced = now;
  const happened = [...now.news].filter(([key]) => !before.news.has(key)).map(([, text]) => text);
  const concernsYou = now.question || now.interrupted || before.interrupted;
  const status = now.status.filter((part) => (now.question && now.question !== before.question) || !before.status.includes(part));
  // A race is faster than speech, so only its last card is announced.
  say(...happened.slice("racing" in table().dataset ? -1 : 0), ...gains(before.matchStatus === "open"), ...(concernsYou ? status : []));
}

export function narrate() {
  announced = look();
  gains(false);
  // After the game's own scripts, which put a half-made choice back.
  onChange(() => queueMicrotask(tell));
  // Picking shows another line of the status.
  new MutationObserver(tell).observe(document.getElementById("moves"), { subtree: true, attributeFilter: ["hidden"] });
}
