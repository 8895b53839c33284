// Finding things on the island, or on a copy of it.

export const island = () => document.getElementById("island");
export const cellOf = (tile, root = document.getElementById("tiles")) => root.querySelector(`.cell[data-tile="${tile}"]`);
export const ownerOf = (warrior) => warrior.firstElementChild.getAttribute("href").replace("#royale-", "");
export const warriorsIn = (cell) => [...cell.querySelectorAll(".crowd > svg")];

/** The warrior of this army that a move or a push would take: one that has not moved, if any. */
export function nextToGo(cell, owner) {
  const army = warriorsIn(cell).filter((warrior) => ownerOf(warrior) === owner).reverse();
  return army.find((warrior) => !warrior.matches(".moved")) ?? army[0];
}

/** Creates an SVG that shows these symbols of the sprite, one on top of another. */
export function picture(...symbols) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  for (const symbol of symbols) {
    svg.appendChild(document.createElementNS(svg.namespaceURI, "use")).setAttribute("href", `#royale-${symbol}`);
  }
  return svg;
}
