// The clock behind every animation. A picture is a function of the position, which lies between
// two whole steps while a move is under way.

import { batch, signal } from '@preact/signals';
import { clamp } from '../numbers.ts';

const STEPS_A_SECOND = 1.4;
const SINGLE_STEP_SPEED = 2.5;

function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export class Player {
  /** Null until the user moves it: the picture then rests where it shows the answer best. */
  readonly position = signal<number | null>(null);
  /** How long the animation on show is. */
  readonly steps = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** The whole step that a move is heading for. */
  #target: number | null = null;
  #frame = 0;

  seek(step: number | null): void {
    cancelAnimationFrame(this.#frame);
    this.#target = null;
    batch(() => {
      this.playing.value = false;
      this.position.value = step;
    });
  }

  /** Stops on a whole step. */
  pause(): void {
    const position = this.position.peek();
    this.seek(position === null ? null : Math.round(position));
  }

  play(from: number, to: number): void {
    this.#travel(from, to, () => this.speed.peek());
    this.playing.value = true;
  }

  /** One step forward or back, within 0 to `steps`. Quick presses add up. */
  step(from: number, direction: 1 | -1, steps: number): void {
    const start = this.playing.peek() ? Math.round(from) : (this.#target ?? Math.round(from));
    const to = clamp(start + direction, 0, steps);
    if (prefersStillness()) {
      this.seek(to);
    } else {
      this.#travel(start, to, () => SINGLE_STEP_SPEED);
    }
  }

  #travel(from: number, to: number, speed: () => number): void {
    this.seek(from);
    this.#target = to;
    const still = prefersStillness();
    let travelled = 0;
    let lastTime = performance.now();

    const tick = (time: number): void => {
      // A hidden tab gets no frames, and should not skip ahead when it is shown again.
      const seconds = clamp(time - lastTime, 0, 100) / 1000;
      lastTime = time;
      travelled += seconds * STEPS_A_SECOND * speed();
      if (travelled >= Math.abs(to - from)) {
        this.seek(to);
        return;
      }
      this.position.value =
        from + Math.sign(to - from) * (still ? Math.floor(travelled) : travelled);
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }
}
