// Panning and zooming an SVG by touch, mouse or keyboard.

/** @typedef {{x: number, y: number}} Point in the picture's units */

// A scale is in pixels for one of the picture's units.
const [LEAST_SCALE, MOST_SCALE] = [0.05, 2];
const READABLE_SCALE = 0.65; // the cards' letters are then 11 pixels high
const AMPLE_SCALE = 1.3;
const DRAG_PIXELS = 6;
const KEY_PIXELS = 60;
const WHEEL_PIXELS = 500; // to zoom by a factor of e
export const ZOOM_STEP = 1.4;

export class Camera {
  /** @type {Map<number, PointerEvent>} */
  #pointers = new Map();
  #centre = { x: 0, y: 0 };
  #scale = 1;
  #scene = { x: 0, y: 0, width: 1, height: 1, latest: { x: 0, y: 0 } };
  #travelled = 0;
  /** @type {"following" | "whole" | "held"} A view that the player has moved stays as they put it. */
  #mode = "following";

  /** @param {SVGSVGElement} picture */
  constructor(picture) {
    this.picture = picture;
    const lift = (/** @type {PointerEvent} */ event) => this.#pointers.delete(event.pointerId);
    picture.addEventListener("pointerdown", (event) => {
      this.#pointers.set(event.pointerId, event);
      this.#travelled = 0;
    });
    picture.addEventListener("pointermove", (event) => this.#drag(event));
    picture.addEventListener("pointerup", lift);
    picture.addEventListener("pointercancel", lift);
    picture.addEventListener("pointerleave", lift);
    const dropAfterDrag = (/** @type {Event} */ tap) =>
      this.#travelled > DRAG_PIXELS && tap.stopPropagation();
    picture.addEventListener("click", dropAfterDrag, { capture: true });
    picture.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / WHEEL_PIXELS));
    });
    picture.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => this.#show()).observe(picture);
  }

  /**
   * Show all of a scene if it can be read, or else the part around its `latest` point.
   * @param {Point & {width: number, height: number, latest: Point}} scene its centre and size
   */
  frame(scene) {
    this.#scene = scene;
    this.#show();
  }

  /** Show everything, however small; or go back to following the play. */
  toggleWhole() {
    this.#mode = this.#mode === "whole" ? "following" : "whole";
    this.#show();
  }

  /**
   * Come close to a point, if it is too far to be read.
   * @param {Point} point
   */
  approach(point) {
    if (this.#scale < READABLE_SCALE) this.#hold(point, READABLE_SCALE);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#hold(this.#centre, clamped(this.#scale * factor, LEAST_SCALE, MOST_SCALE));
  }

  /**
   * @param {number} right in pixels
   * @param {number} down
   */
  #pan(right, down) {
    const { x, y, width, height } = this.#scene;
    const centre = {
      x: clamped(this.#centre.x - right / this.#scale, x - width / 2, x + width / 2),
      y: clamped(this.#centre.y - down / this.#scale, y - height / 2, y + height / 2),
    };
    this.#hold(centre, this.#scale);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const other = [...this.#pointers.values()].find((pointer) => pointer !== before);
    const fingers = this.#pointers.set(event.pointerId, event).size;
    this.#travelled += apart(event, before);
    if (this.#travelled <= DRAG_PIXELS) return;
    if (other && apart(before, other)) this.zoom(apart(event, other) / apart(before, other));
    this.#pan(
      (event.clientX - before.clientX) / fingers,
      (event.clientY - before.clientY) / fingers,
    );
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const action = {
      ArrowLeft: () => this.#pan(KEY_PIXELS, 0),
      ArrowRight: () => this.#pan(-KEY_PIXELS, 0),
      ArrowUp: () => this.#pan(0, KEY_PIXELS),
      ArrowDown: () => this.#pan(0, -KEY_PIXELS),
      "+": () => this.zoom(ZOOM_STEP),
      "-": () => this.zoom(1 / ZOOM_STEP),
      0: () => this.toggleWhole(),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  /**
   * @param {Point} centre
   * @param {number} scale
   */
  #hold(centre, scale) {
    this.#mode = "held";
    this.#centre = centre;
    this.#scale = scale;
    this.#show();
  }

  #show() {
    const box = this.picture.getBoundingClientRect();
    if (!box.width || !box.height) return;
    if (this.#mode !== "held") this.#aim(box);
    const [width, height] = [box.width / this.#scale, box.height / this.#scale];
    const { x, y } = this.#centre;
    this.picture.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  }

  /** @param {DOMRect} box */
  #aim(box) {
    const { x, y, width, height, latest } = this.#scene;
    const fitting = Math.min(box.width / width, box.height / height);
    this.#scale = clamped(fitting, this.#mode === "whole" ? 0 : READABLE_SCALE, AMPLE_SCALE);
    const spareX = Math.max(0, width - box.width / this.#scale) / 2;
    const spareY = Math.max(0, height - box.height / this.#scale) / 2;
    this.#centre = {
      x: clamped(latest.x, x - spareX, x + spareX),
      y: clamped(latest.y, y - spareY, y + spareY),
    };
  }
}

/** @type {(value: number, least: number, most: number) => number} */
const clamped = (value, least, most) => Math.min(most, Math.max(least, value));

/** @type {(one: PointerEvent, other: PointerEvent) => number} */
const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
