// Without this script every frame of a sequence is shown, one below the other.
const sequences = [...document.querySelectorAll(".sequence")].map((element) => {
  const frames = [...element.querySelectorAll("figure")];
  const previous = element.querySelector(".previous");
  const next = element.querySelector(".next");
  let shown = 0;

  function move(steps) {
    shown = Math.max(0, Math.min(frames.length - 1, shown + steps));
    frames.forEach((frame, index) => (frame.hidden = index !== shown));
    element.querySelector(".position").textContent = `${shown + 1} of ${frames.length}`;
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

function isInView({ element }) {
  const box = element.getBoundingClientRect();
  return box.bottom > 0 && box.top < innerHeight;
}

// The arrow keys step the sequence in view, and prefer the one that has the focus.
document.addEventListener("keydown", (event) => {
  const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const inView = sequences.filter(isInView);
  const chosen = inView.find(({ element }) => element.contains(document.activeElement)) ?? inView[0];
  if (steps && chosen && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    chosen.move(steps);
  }
});
