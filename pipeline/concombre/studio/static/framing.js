// Framing a photo in the disc. The server cuts it: this only gives the square, as `art/framing.py` takes it.
import { act } from "./actions.js";
import { element } from "./pages.js";

const MOST_ZOOM = 6;
const STEP_OF_AN_ARROW = 8;

/** @param {HTMLInputElement} field The file field, in which she has just chosen a picture. */
export async function offerFraming(field) {
  const [form, file] = [field.form, field.files?.[0]];
  if (!form || !file) return;
  const image = /** @type {HTMLImageElement} */ (element("framed"));
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(file);
  const isShown = await image.decode().then(
    () => true,
    () => false,
  );
  // A drawing is fitted whole. What the browser cannot show, the server reads or explains.
  if (!isShown || file.type.includes("svg")) return act(form, null, { side: "" });
  const dialog = /** @type {HTMLDialogElement} */ (element("framing"));
  dialog.onclose = () => {
    field.value = "";
  };
  dialog.showModal();
  letHerFrame(image);
}

/** @param {HTMLImageElement} image */
function letHerFrame(image) {
  const [disc, zoom] = [element("frame"), /** @type {HTMLInputElement} */ (element("zoom"))];
  const shorter = Math.min(image.naturalWidth, image.naturalHeight);
  const [wide, high] = [image.naturalWidth / shorter, image.naturalHeight / shorter];
  const centre = { x: 0.5, y: 0.5 };
  // At its least zoom, the whole picture is inside the disc.
  Object.assign(zoom, { min: Math.max(0.25, 1 / Math.hypot(wide, high)), max: MOST_ZOOM });
  zoom.value = "1";

  /** Moves the picture by these pixels, keeping the disc within it if it is large enough. */
  function move(right = 0, down = 0) {
    const [width, height] = [wide, high].map((side) => side * zoom.valueAsNumber * disc.clientWidth);
    /** @type {(share: number, length: number) => number} */
    const within = (share, length) => {
      const margin = Math.min(0.5, disc.clientWidth / 2 / length);
      return Math.max(margin, Math.min(1 - margin, share));
    };
    centre.x = within(centre.x - right / width, width);
    centre.y = within(centre.y - down / height, height);
    image.style.width = `${width}px`;
    image.style.translate = `${-100 * centre.x}% ${-100 * centre.y}%`;
    for (const [name, value] of Object.entries({ ...centre, side: 1 / zoom.valueAsNumber })) {
      element(`frame-${name}`).setAttribute("value", String(value));
    }
  }

  zoom.oninput = () => move();
  disc.onpointerdown = (event) => disc.setPointerCapture(event.pointerId);
  disc.onpointermove = (event) => event.buttons && move(event.movementX, event.movementY);
  disc.onkeydown = (event) => {
    const along = (/** @type {string} */ less, /** @type {string} */ more) =>
      STEP_OF_AN_ARROW * (Number(event.key === more) - Number(event.key === less));
    if (event.key.startsWith("Arrow")) event.preventDefault();
    move(along("ArrowLeft", "ArrowRight"), along("ArrowUp", "ArrowDown"));
  };
  move();
}
