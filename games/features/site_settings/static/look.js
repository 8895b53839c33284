// Shows a colour on the page before it is saved, and stops a file that the site would drop.

const logo = document.querySelector("[name=logo]");
const accent = document.querySelector("[name=accent]");
const trial = document.createElement("link");
trial.setAttribute("rel", "stylesheet");

logo.addEventListener("change", () => {
  logo.setCustomValidity(logo.files[0]?.size > Number(logo.dataset.most) ? logo.dataset.tooLarge : "");
  logo.reportValidity();
});

accent.addEventListener("change", () => {
  trial.href = accent.form.dataset.accents.replace("000000", accent.value.slice(1));
  document.head.append(trial);
});
