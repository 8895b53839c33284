// Sharing the line about a daily deal. It can arrive with a push, so the document listens.

function copy(text) {
  // A page on the local network is not a secure context, and has no `navigator.clipboard`.
  return (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() => {
    const field = document.body.appendChild(document.createElement("textarea"));
    field.className = "unseen";
    field.value = text;
    field.select();
    document.execCommand("copy");
    field.remove();
  });
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest(".share-line button");
  if (!button) return;
  const line = button.parentElement;
  const words = line.querySelector("p").textContent.trim().replace(/\s+/g, " ");
  const text = `${words} ${new URL(line.dataset.address, location.href)}`;
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    navigator.share({ text }).catch(() => {});
    return;
  }
  await copy(text);
  button.querySelector("span").textContent = button.dataset.done;
  button.focus();
});
