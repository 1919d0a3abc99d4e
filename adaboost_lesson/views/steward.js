// Mends the manners of the ipywidgets controls that stand beside it, and says when the kernel has
// gone. The listeners are on the window, since the controls' elements may not be there yet.

// A typed number, as a slider shows it or as a person writes it: 1,000 or 0,5 or −2 or 20%.
function numberIn(text) {
  const bare = text.replace("−", "-").replace(/[\s%]/g, "");
  const plain = /^-?[1-9]\d{0,2}(,\d{3})+$/.test(bare) ? bare.replaceAll(",", "") : bare;
  return plain ? Number(plain.replace(",", ".")) : NaN;
}

// Move to the stop nearest to what was typed. What is no number leaves the slider as it was.
function obey(slider, readout) {
  const [text, typed] = [readout.textContent.trim(), numberIn(readout.textContent)];
  if (slider.get("disabled")) {
    // it stays as it is
  } else if (slider.has("index")) {
    const labels = slider.get("_options_labels");
    const gaps = labels.map((label) => (label === text ? -1 : Math.abs(numberIn(label) - typed)));
    const least = Math.min(...gaps.filter((gap) => gap < Infinity));
    if (gaps.includes(least)) slider.set("index", gaps.indexOf(least));
  } else if (Number.isFinite(typed)) {
    const [min, max, step] = ["min", "max", "step"].map((name) => slider.get(name));
    const stepped = min + Math.round((typed - min) / step) * step;
    slider.set("value", Number(Math.min(Math.max(stepped, min), max).toFixed(12)));
  }
  slider.save_changes();
  slider.trigger("change", slider, {}); // shows the value again, even if it has not changed
  if (slider.has("index")) readout.textContent = slider.get("_options_labels")[slider.get("index")];
}

// ipywidgets leaves a slider's handle and the play buttons without a name.
function nameControls(box) {
  for (const slider of box.querySelectorAll(".widget-slider")) {
    const label = slider.querySelector(".widget-label").textContent;
    slider.querySelector(".noUi-handle")?.setAttribute("aria-label", label);
  }
  box.querySelectorAll(".widget-play button").forEach((button, index) => {
    button.title = button.ariaLabel = ["Play or pause", "Stop", "Repeat"][index];
  });
}

async function render({ model, el }) {
  const ids = model.get("sliders");
  const sliders = await Promise.all(ids.map((id) => model.widget_manager.get_model(id)));
  const box = () => el.closest(".adaboost-live");
  const sliderAt = (target) => sliders[ids.findIndex((id) => target.closest(`.slider-${id}`))];

  function onKey(event) {
    const { target, key } = event;
    // Jupyter takes a bare key for a command, such as x for "cut this cell". Saving, running and
    // leaving the cell are still its business.
    const forJupyter = event.ctrlKey || event.metaKey || (key === "Enter" && event.shiftKey);
    target.toggleAttribute("data-lm-suppress-shortcuts", !forJupyter && key !== "Escape");

    const slider = sliderAt(target);
    const end = { Home: "min", End: "max" }[key];
    if (slider && key === "Enter" && target.matches(".widget-readout")) {
      obey(slider, target);
      if (forJupyter) return;
    } else if (slider && end && target.matches(".noUi-handle") && !slider.has("index")) {
      // ipywidgets sends Home and End to where a slider's ends were when it was made.
      if (!slider.get("disabled")) slider.set("value", slider.get(end));
      slider.save_changes();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onFocus({ target }) {
    nameControls(box());
    if (target.matches(".widget-readout")) getSelection().selectAllChildren(target);
  }

  function onLeave({ target }) {
    if (target.matches(".widget-readout") && sliderAt(target)) obey(sliderAt(target), target);
  }

  const closing = new AbortController();
  const handlers = { keydown: onKey, focusin: onFocus, click: onFocus, focusout: onLeave };
  handlers.load = handlers.pointerover = () => nameControls(box());
  for (const [kind, handle] of Object.entries(handlers)) {
    (kind === "load" ? document : window).addEventListener(
      kind,
      (event) => box()?.contains(event.target) && handle(event),
      { capture: true, signal: closing.signal },
    );
  }

  const witness = model.get("layout"); // any of ipywidgets' own models knows if the kernel is there
  function onConnection() {
    const gone = !witness.comm_live;
    el.textContent = gone ? model.get("notice") : "";
    box()?.classList.toggle("stopped", gone);
    for (const control of box()?.querySelectorAll(".widget-box > *:not(.widget-box)") ?? []) {
      control.inert = gone && Boolean(control.querySelector("select, input, button, .noUi-handle"));
    }
  }
  el.classList.add("adaboost-steward");
  el.role = "status";
  witness.on("comm_live_update", onConnection);

  return () => {
    closing.abort();
    witness.off("comm_live_update", onConnection);
  };
}

export default { render };
