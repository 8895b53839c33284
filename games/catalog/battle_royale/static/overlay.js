// A copy of the island as it was before an update. Events are animated on it, while the real island
// is already up to date.

import { centreOf } from "../site/motion.js";
import { cellOf, island, nextToGo, ownerOf, picture, symbolOf, warriorsIn } from "./island.js";

const pack = (cell) => cell.querySelector(".crowd")?.classList.toggle("packed", warriorsIn(cell).length > 4);

export class Overlay {
  /** More than 1 when the animations have fallen behind. */
  speed = 1;

  constructor(tiles) {
    this.root = tiles.cloneNode(true);
    for (const named of [this.root, ...this.root.querySelectorAll("[id]")]) named.removeAttribute("id");
    this.root.setAttribute("aria-hidden", "true");
    this.root.classList.add("overlay");
    for (const button of this.root.querySelectorAll("button")) button.remove();
    for (const marked of this.root.querySelectorAll(".lifted, .contested")) marked.classList.remove("lifted", "contested");
    for (const arrival of this.root.querySelectorAll(".arrival")) {
      const { tile } = arrival.parentElement.dataset;
      arrival.remove();
      this.add(ownerOf(arrival.firstElementChild), tile);
    }
  }

  show() {
    island().append(this.root);
    island().classList.add("covered");
  }

  remove() {
    this.root.remove();
    island()?.classList.remove("covered");
  }

  cell(tile) {
    return cellOf(tile, this.root);
  }

  /** The middle of an element, measured from the overlay's corner. */
  spot(element) {
    const [{ x, y }, corner] = [centreOf(element), this.root.getBoundingClientRect()];
    return { x: x - corner.x, y: y - corner.y };
  }

  /** Resolves when the animation is over, and holds its last frame. */
  animate(element, frames, duration, easing = "ease-in-out") {
    return element.animate(frames, { duration: duration / this.speed, easing, fill: "forwards" }).finished;
  }

  pause(duration) {
    return this.animate(this.root, [], duration);
  }

  /** Moves a symbol through these keyframes, each of which has an `x` and a `y`. */
  async fly(symbol, frames, duration, easing) {
    const flying = this.root.appendChild(picture(symbol));
    flying.classList.add("flying");
    const placed = frames.map(({ x, y, ...rest }) => ({ translate: `${x}px ${y}px`, ...rest }));
    await this.animate(flying, placed, duration, easing);
    flying.remove();
  }

  /** Take a warrior off a tile, and give the spot where it stood. */
  take(owner, tile) {
    const warrior = nextToGo(this.cell(tile), owner);
    const spot = this.spot(warrior ?? this.cell(tile));
    warrior?.remove();
    pack(this.cell(tile));
    return spot;
  }

  add(owner, tile) {
    const cell = this.cell(tile);
    const next = warriorsIn(cell).find((other) => ownerOf(other) > owner);
    const warrior = cell.querySelector(".crowd").insertBefore(picture(owner), next ?? null);
    warrior.classList.add(symbolOf(owner));
    pack(cell);
    return warrior;
  }

  /** Bring a warrior onto a tile. `route` makes the frames, given the spot where it will stand. */
  async bring(owner, tile, route, duration) {
    const warrior = this.add(owner, tile);
    warrior.style.visibility = "hidden";
    await this.fly(owner, route(this.spot(warrior)), duration);
    warrior.style.visibility = "";
  }
}
