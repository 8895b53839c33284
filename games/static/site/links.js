// Copying and sharing a link.

for (const link of document.querySelectorAll(".link")) {
  const field = link.querySelector("input");
  const copy = link.querySelector("[data-copy]");
  const share = link.querySelector("[data-share]");
  const label = copy.querySelector("span");
  const usual = label.textContent;

  field.addEventListener("focus", () => field.select());
  copy.hidden = false;
  copy.addEventListener("click", async () => {
    field.select();
    // A page on the local network is not a secure context, and has no `navigator.clipboard`.
    await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).catch(() => document.execCommand("copy"));
    label.textContent = copy.dataset.done;
    setTimeout(() => { label.textContent = usual; }, 1500);
  });
  if (share && navigator.share) {
    share.hidden = false;
    share.addEventListener("click", () => navigator.share({ url: field.value }).catch(() => {}));
  }
}
