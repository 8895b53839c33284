// Tells the server this browser's time zone. One that a person has chosen comes first.

import { setCookie } from "./cookies.js";

// A slow phone takes a tenth of a second to load the zones, so the page comes first.
const LATER_MS = 2500;

const tell = () => setCookie("time_zone", Intl.DateTimeFormat().resolvedOptions().timeZone);

setTimeout(tell, document.getElementById("table") ? LATER_MS : 0);
