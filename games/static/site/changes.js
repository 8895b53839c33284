// Tells scripts when the table is about to be morphed and when it has been, and drops a stale one.

const listeners = [];
let pending = null;

/** Call `after(before, noted)` on every change: the table's old dataset, and what `note` gave. */
export function onChange(after, note = () => null) {
  listeners.push({ after, note });
}

document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  if (detail.target.id !== "table") return;
  const before = { ...detail.target.dataset };
  detail.shouldSwap = Number(detail.fragment.firstElementChild.dataset.revision) >= Number(before.revision);
  if (detail.shouldSwap) pending = { before, notes: listeners.map(({ note }) => note()) };
});

document.addEventListener("htmx:oobAfterSwap", () => {
  if (!pending) return;
  const { before, notes } = pending;
  pending = null;
  listeners.forEach(({ after }, index) => after(before, notes[index]));
});
