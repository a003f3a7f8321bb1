// Only markup that the server has escaped goes into innerHTML. All other text goes through element().

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** Fetches for a form, which looks busy meanwhile. A failure becomes an Error with words for the user. */
async function send(form, address, options) {
  form.ariaBusy = "true";
  try {
    const response = await fetch(address, options).catch(() => {
      throw new Error("The server did not answer. It may have stopped, or a file may be too large or have changed on disk.");
    });
    if (!response.ok) {
      // A proxy in front refuses in its own words, and not in JSON.
      const problem = await response.json().catch(() => ({}));
      throw new Error(problem.detail ?? `The request was refused with status ${response.status}.`);
    }
    return await response.blob();
  } finally {
    form.ariaBusy = "false";
  }
}

// A form with data-into puts its answer into that element, in place of loading a page.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.into) return;
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  const target = document.querySelector(form.dataset.into);
  try {
    const answer = await send(form, form.action, form.method === "post" ? { method: "POST", body: new FormData(form) } : {});
    target.innerHTML = await answer.text();
  } catch (failure) {
    target.replaceChildren(element("p", "note danger", failure.message));
  }
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: "nearest" });
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.hasAttribute("data-eager")) target.form.requestSubmit();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.matches("input, textarea, select")) {
    event.preventDefault();
    document.querySelector("[role=search] input")?.focus();
  }
});

