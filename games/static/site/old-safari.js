// Supplies what the other modules use, and Safari on iOS 15 lacks.

AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
};

// Until 15.4, a form's event doesn't name its <button>. Enter in a field clicks one too.
let pressed = null;
addEventListener("click", ({ target }) => { pressed = target.closest("button"); }, { capture: true });
addEventListener("submit", (event) => {
  if (!event.submitter && pressed?.form === event.target) Object.defineProperty(event, "submitter", { value: pressed });
}, { capture: true });

// This covers only the forms that a script submits itself.
HTMLFormElement.prototype.requestSubmit ??= function requestSubmit(button) {
  pressed = button;
  this.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
};

const form = document.createElement("form");
const button = form.appendChild(Object.assign(document.createElement("button"), { name: "pressed" }));
if (!new FormData(form, button).has("pressed")) {
  window.FormData = class extends FormData {
    constructor(fields, submitter) {
      super(fields);
      if (submitter?.name) this.append(submitter.name, submitter.value);
    }
  };
}

// There, 100vh reaches behind the browser's bars, and so would the hand.
if (!CSS.supports("height", "1dvh")) {
  const root = document.documentElement;
  const measure = () => root.style.setProperty("--window", `${root.clientHeight}px`);
  addEventListener("resize", measure);
  measure();
}
