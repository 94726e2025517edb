import type { Cell } from '../../engine/api.ts';
import type { Point, Scene, Shape } from './scene.ts';

/** What a press on a square goes on to do. Enter and Space press and release at once. */
export interface Gesture {
  /** Called for each square that the pointer enters, with none skipped. */
  readonly enter?: (cell: Cell) => void;
  /** `cell` is null if the pointer was let go off the board. */
  readonly release?: (cell: Cell | null) => void;
  /** Called instead of `release` after Escape, a second finger, or a finger that left the board. */
  readonly cancel?: () => void;
  /** What is drawn under the pointer once it has left the first square. */
  readonly carry?: (at: Point) => readonly Shape[];
}

/**
 * What drags are for. An edit by finger must start sideways or after a hold, so that a swipe up or
 * down still scrolls the page. A game takes every drag, since a stray one changes no saved work.
 */
export type Drags = 'edit' | 'play';

export interface BoardProps {
  readonly scene: Scene;
  /** Without this, only a click or a tap presses a square, and a drag pans or scrolls. */
  readonly drags?: Drags;
  /** A large board starts close up, and follows its spotlight. */
  readonly follows?: boolean;
  /** On a large board, a mouse press that starts no gesture pans the view. */
  readonly onPress?: (cell: Cell) => Gesture | undefined;
  /** A large board goes to this square whenever it is given a new one, such as a hint's. */
  readonly goTo?: Cell;
  readonly onPoint?: (cell: Cell | null) => void;
  /**
   * Gets a typed character, "Delete" or "Backspace". Returns false to leave the key to the
   * browser, or the square that the cursor moves on to.
   */
  readonly onKey?: (cell: Cell, key: string) => boolean | Cell;
}
