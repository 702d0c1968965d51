// Panning and zooming an SVG by touch, mouse or keyboard.

const [NEAREST, FURTHEST] = [220, 6000]; // the width in view, in the picture's units
const DRAG_PIXELS = 6;
export const ZOOM_STEP = 1.4;

export class Camera {
  #pointers = new Map();
  #view = { x: 0, y: 0, width: 400, height: 400 };
  #whole = this.#view;
  #travelled = 0;
  #isHeld = false; // a view that the player has moved stays where they put it

  constructor(picture) {
    this.picture = picture;
    picture.addEventListener("pointerdown", (event) => {
      this.#pointers.set(event.pointerId, event);
      this.#travelled = 0;
    });
    picture.addEventListener("pointermove", (event) => this.#drag(event));
    for (const name of ["pointerup", "pointercancel", "pointerleave"]) {
      picture.addEventListener(name, (event) => this.#pointers.delete(event.pointerId));
    }
    picture.addEventListener("click", (event) => this.#travelled > DRAG_PIXELS && event.stopPropagation(), true);
    picture.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / 500));
    });
    picture.addEventListener("keydown", (event) => this.#press(event));
  }

  frame(whole) {
    this.#whole = whole;
    if (!this.#isHeld) this.fit();
  }

  fit() {
    this.#show(this.#whole);
    this.#isHeld = false;
  }

  zoom(factor) {
    const { x, y, width, height } = this.#view;
    const scale = Math.min(FURTHEST, Math.max(NEAREST, width / factor)) / width;
    const shift = (1 - scale) / 2;
    this.#show({ x: x + width * shift, y: y + height * shift, width: width * scale, height: height * scale });
  }

  #pan(right, down) {
    const scale = this.picture.getScreenCTM().a;
    this.#show({ ...this.#view, x: this.#view.x - right / scale, y: this.#view.y - down / scale });
  }

  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== before);
    const count = this.#pointers.set(event.pointerId, event).size;
    this.#travelled += apart(event, before);
    if (this.#travelled <= DRAG_PIXELS) return;
    if (other && apart(before, other)) this.zoom(apart(event, other) / apart(before, other));
    this.#pan((event.clientX - before.clientX) / count, (event.clientY - before.clientY) / count);
  }

  #press(event) {
    const step = 60;
    const action = {
      ArrowLeft: () => this.#pan(step, 0),
      ArrowRight: () => this.#pan(-step, 0),
      ArrowUp: () => this.#pan(0, step),
      ArrowDown: () => this.#pan(0, -step),
      "+": () => this.zoom(ZOOM_STEP),
      "-": () => this.zoom(1 / ZOOM_STEP),
      0: () => this.fit(),
    }[event.key];
    if (action && !event.ctrlKey && !event.metaKey) (event.preventDefault(), action());
  }

  #show(view) {
    this.#view = view;
    this.#isHeld = true;
    this.picture.setAttribute("viewBox", `${view.x} ${view.y} ${view.width} ${view.height}`);
  }
}
