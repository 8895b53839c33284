// Looks up elements of a table. A morph may replace any of them, so none is cached.

export const FOCUSED_BY_KEYS = CSS.supports("selector(:focus-visible)") ? ":focus-visible" : ":is(input, textarea):focus";

export const byId = (id) => document.getElementById(id);
export const table = () => byId("table");
export const all = (selector, root = table()) => [...root.querySelectorAll(selector)];
export const prompt = () => table().querySelector("[name=prompt]")?.value;
