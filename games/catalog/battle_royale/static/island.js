// Finding things on the island, or on a copy of it.

export const island = () => document.getElementById("island");
export const cellOf = (tile, root = document.getElementById("tiles")) => root.querySelector(`.cell[data-tile="${tile}"]`);
const armies = () => document.getElementById("board").dataset.armies.split(" ");
/** The sprite's name for a symbol. A seat's number stands for its army. */
export const symbolOf = (name) => armies()[name] ?? name;
export const warriorsIn = (cell) => [...cell.querySelectorAll(".crowd > svg")];

/** A seat's number, as text, or "neutral". */
export function ownerOf(warrior) {
  const army = warrior.firstElementChild.getAttribute("href").replace("#royale-", "");
  return army === "neutral" ? army : String(armies().indexOf(army));
}

/** The warrior of this army that a move or a push would take: one that has not moved, if any. */
export function nextToGo(cell, owner) {
  const army = warriorsIn(cell).filter((warrior) => ownerOf(warrior) === owner).reverse();
  return army.find((warrior) => !warrior.matches(".moved")) ?? army[0];
}

/** Creates an SVG that shows these symbols of the sprite, one on top of another. */
export function picture(...symbols) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  for (const symbol of symbols) {
    svg.appendChild(document.createElementNS(svg.namespaceURI, "use")).setAttribute("href", `#royale-${symbolOf(symbol)}`);
  }
  return svg;
}
