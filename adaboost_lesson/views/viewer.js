// Shows frames that matplotlib drew in the kernel. It draws nothing itself.
// One request is out at a time, always for where the sliders stand now, so no backlog can form.

const KEPT = 120; // frames held in the browser
const AHEAD = [1, 2, -1, 3, 4, 5, 6, 7, 8, -2]; // steps drawn ahead, in the direction of travel
const SHORT = 25; // a slider with at most this many steps is drawn whole

const positionOf = (slider) =>
  slider.has("index")
    ? slider.get("index")
    : Math.round((slider.get("value") - slider.get("min")) / slider.get("step"));

const lastPositionOf = (slider) =>
  slider.has("index")
    ? slider.get("_options_labels").length - 1
    : Math.round((slider.get("max") - slider.get("min")) / slider.get("step"));

async function render({ model, el }) {
  const setup = model.get("setup");
  const modelsOf = (ids) => Promise.all(ids.map((id) => model.widget_manager.get_model(id)));
  const [sliders, choices] = await Promise.all([modelsOf(setup.sliders), modelsOf(setup.choices)]);

  el.classList.add("adaboost-viewer");
  el.innerHTML = '<progress aria-label="Working"></progress><img><p aria-live="polite"></p>';
  const [, image, caption] = el.children;
  image.alt = setup.alt;

  const frames = new Map();
  const box = () => el.closest(".adaboost-demo") ?? el;
  const wanted = () => sliders.map(positionOf);
  const connected = () => [...sliders, ...choices].every((control) => control.comm_live);
  let scene = null;
  let waiting = false;
  let pointing = false; // at a slider, with no key pressed since
  let travel = { slider: 0, direction: 1 };

  function forget(key) {
    URL.revokeObjectURL(frames.get(key).url);
    frames.delete(key);
  }

  function keep({ positions, caption }, jpeg) {
    const key = String(positions ?? wanted());
    if (frames.has(key)) forget(key);
    const url = jpeg && URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" }));
    frames.set(key, { key, url, caption });
    if (frames.size > KEPT) forget(frames.keys().next().value);
    return frames.get(key);
  }

  function show(frame) {
    if (frame.url && image.src !== frame.url) image.src = frame.url;
    image.style.visibility = frame.url ? "visible" : "hidden";
    if (caption.textContent !== frame.caption) caption.textContent = frame.caption;
  }

  // Frames are drawn ahead only while the learner is at this widget, and never for their next cell
  // to wait on.
  function nextAhead() {
    if (!sliders.length) return undefined;
    const last = lastPositionOf(sliders[travel.slider]);
    if (!box().matches(":focus-within") && !(pointing && last <= SHORT)) return undefined;
    const near = AHEAD.map((steps) => wanted()[travel.slider] + steps * travel.direction);
    return [...near, ...(last <= SHORT ? Array(last + 1).keys() : [])]
      .filter((position) => position >= 0 && position <= last)
      .map((position) => wanted().with(travel.slider, position))
      .find((positions) => !frames.has(String(positions)));
  }

  function update() {
    if (!connected()) {
      el.classList.remove("busy");
      return;
    }
    const frame = frames.get(String(wanted()));
    if (frame) show(frame);
    el.classList.toggle("busy", !frame);
    const positions = frame ? frame.url && nextAhead() : wanted();
    if (positions && !waiting) {
      waiting = true;
      model.send({ positions });
    }
  }

  function open() {
    const opening = model.get("opening");
    scene = opening.scene;
    [...frames.keys()].forEach(forget);
    show(keep(opening, opening.jpeg));
    update();
  }

  model.on("change:opening", open);
  model.on("msg:custom", (message, buffers) => {
    waiting = false;
    if (message.scene === scene) {
      const frame = keep(message, buffers[0]);
      if (el.classList.contains("busy")) show(frame); // mid-drag, the newest frame beats none
    }
    update();
  });

  const listening = [];
  const listen = (control, event, handler) => {
    control.on(event, handler);
    listening.push(() => control.off(event, handler));
  };
  sliders.forEach((slider, index) => {
    let before = positionOf(slider);
    listen(slider, "change:value change:index", () => {
      travel = { slider: index, direction: positionOf(slider) < before ? -1 : 1 };
      before = positionOf(slider);
      update();
    });
  });
  for (const control of choices) {
    listen(control, "change:value change:index", (_, __, options) => {
      if (options?.updated_view && connected()) el.classList.add("busy");
    });
  }
  for (const control of [...sliders, ...choices]) listen(control, "comm_live_update", update);

  if (setup.clickable) {
    image.style.cursor = "crosshair";
    image.addEventListener("click", (event) => {
      const click = [event.offsetX / image.clientWidth, event.offsetY / image.clientHeight];
      model.send({ click });
    });
  }

  const sliderAt = ({ target }) =>
    [...box().querySelectorAll(".widget-slider")]
      .slice(0, sliders.length)
      .findIndex((slider) => slider.contains(target));

  function onApproach(event) {
    pointing = event.type === "pointerover" && sliderAt(event) >= 0;
    if (sliderAt(event) < 0) return;
    if (travel.slider !== sliderAt(event)) travel = { slider: sliderAt(event), direction: 1 };
    if (!el.classList.contains("busy")) update();
  }

  const closing = new AbortController();
  const options = { capture: true, signal: closing.signal };
  document.addEventListener("focusin", onApproach, options);
  document.addEventListener("pointerover", onApproach, options);
  document.addEventListener("keydown", () => (pointing = false), options);
  open();

  return () => {
    listening.forEach((stop) => stop());
    closing.abort();
    [...frames.keys()].forEach(forget);
  };
}

export default { render };
