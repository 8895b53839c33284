// Tells the server this browser's time zone. One that a person has chosen comes first.

// A slow phone takes a tenth of a second to load the zones, so the page comes first.
const LATER_MS = 2500;

function tell() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  document.cookie = `time_zone=${zone}; path=/; max-age=31536000; samesite=lax`;
}

setTimeout(tell, document.getElementById("table") ? LATER_MS : 0);
