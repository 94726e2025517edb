// Fingers and an on-screen keyboard, as the browser gets them from a real phone.

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export class Phone {
  static async of(page) {
    return new Phone(page, await page.context().newCDPSession(page));
  }

  constructor(page, device) {
    this.page = page;
    this.device = device;
  }

  /** `clock` is when it happened, in seconds. By default, now. */
  #touch(type, touchPoints, clock?) {
    return this.device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: clock });
  }

  /** One finger goes `by` so many pixels. `hold` is awaited before it starts to move. */
  async swipe(from, by, hold?) {
    await this.#touch('touchStart', [from]);
    await hold?.();
    for (let step = 1; step <= 6; step++) {
      await this.#touch('touchMove', [
        { x: from.x + (by.x * step) / 6, y: from.y + (by.y * step) / 6 },
      ]);
    }
    // Lifted at speed, a finger starts a fling, and the browser then swallows the next tap.
    await this.page.waitForTimeout(150);
    await this.#touch('touchEnd', []);
  }

  /** The first finger has begun to slide when the second lands, as often happens. */
  async spread({ x, y }) {
    const start = Date.now() / 1000;
    const fingers = (apart) => [
      { id: 0, x: x - apart, y },
      { id: 1, x: x + 40 + apart, y },
    ];
    await this.#touch('touchStart', fingers(0).slice(0, 1), start);
    await this.#touch('touchMove', fingers(20).slice(0, 1), start + 0.03);
    await this.#touch('touchStart', fingers(20), start + 0.06);
    for (const apart of [30, 45, 60]) {
      await this.#touch('touchMove', fingers(apart));
    }
    await this.#touch('touchEnd', []);
  }

  /** Each word is composed letter by letter and then committed. No key events are sent. */
  async type(text) {
    for (const [piece] of text.matchAll(/[\p{L}'’]+|./gsu)) {
      for (let length = 1; piece.length > 1 && length <= piece.length; length++) {
        await this.device.send('Input.imeSetComposition', {
          text: piece.slice(0, length),
          selectionStart: length,
          selectionEnd: length,
        });
      }
      await this.device.send('Input.insertText', { text: piece });
    }
  }
}
