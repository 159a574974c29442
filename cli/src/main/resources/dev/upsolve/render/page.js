// Without this script every frame of a sequence is shown, one below the other.
const sequences = [...document.querySelectorAll(".sequence")].map((element) => {
  const frames = [...element.querySelectorAll("figure")];
  const previous = element.querySelector(".previous");
  const next = element.querySelector(".next");
  let shown = 0;

  function move(steps) {
    shown = Math.max(0, Math.min(frames.length - 1, shown + steps));
    // Not "hidden", since paper shows them all.
    frames.forEach((frame, index) => frame.classList.toggle("waiting", index !== shown));
    element.querySelector(".position").textContent = `${shown + 1} / ${frames.length}`;
    // Not "disabled", which would take the keyboard's focus away.
    previous.setAttribute("aria-disabled", shown === 0);
    next.setAttribute("aria-disabled", shown === frames.length - 1);
  }

  previous.addEventListener("click", () => move(-1));
  next.addEventListener("click", () => move(1));
  element.querySelector(".controls").hidden = frames.length < 2;
  move(0);
  return { element, move };
});

// The share of a sequence that is in view. Having the focus counts for a little more.
function prominence({ element }) {
  const box = element.getBoundingClientRect();
  const inView = Math.min(box.bottom, innerHeight) - Math.max(box.top, 0);
  const share = inView / Math.min(box.height, innerHeight);
  return element.contains(document.activeElement) ? 1.25 * share : share;
}

document.addEventListener("keydown", (event) => {
  const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const chosen = sequences
    .filter((sequence) => prominence(sequence) > 0)
    .sort((one, other) => prominence(other) - prominence(one))[0];
  if (steps && chosen && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    chosen.move(steps);
  }
});

// A phone draws no scroll bar until it is touched, so whatever is cut short says so.
const watcher = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    target.previousElementSibling.hidden = target.scrollWidth <= target.clientWidth + 1;
  }
});
document.querySelectorAll(".wide").forEach((wide) => watcher.observe(wide));
