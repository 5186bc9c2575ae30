/** Time for animations. It runs at the player's chosen pace, and can be told to skip to the end. */
export class Clock {
  #hurried = false;
  #running = new Set<{ tick(): void; finish(): void }>();
  #frame = 0;

  /** `speed` divides every duration, and is infinite when animation is off. */
  constructor(private readonly speed: () => number) {}

  /** Whether animations now take no time, so that there is no point in setting one up. */
  get skipping(): boolean {
    return this.#hurried || this.speed() === Infinity || globalThis.document?.hidden === true;
  }

  /** Calls `draw` with a share that rises to exactly 1 over `milliseconds` at the normal pace. */
  tween(milliseconds: number, draw: (share: number) => void): Promise<void> {
    if (this.skipping || milliseconds <= 0) {
      draw(1);
      return Promise.resolve();
    }
    const [start, duration] = [performance.now(), milliseconds / this.speed()];
    return new Promise((resolve) => {
      const tween = {
        tick: () => draw(Math.min((performance.now() - start) / duration, 1)),
        finish: () => {
          clearTimeout(timer);
          this.#running.delete(tween);
          if (!this.#running.size) cancelAnimationFrame(this.#frame);
          resolve();
          draw(1);
        },
      };
      // A timer ends it, because a hidden tab gets no animation frames.
      const timer = setTimeout(tween.finish, duration);
      if (!this.#running.size) this.#frame = requestAnimationFrame(this.#tick);
      this.#running.add(tween);
      draw(0);
    });
  }

  /** One callback moves every tween, so that the page is brought up to date once a frame. */
  #tick = (): void => {
    this.#frame = requestAnimationFrame(this.#tick);
    for (const { tick } of this.#running) tick();
  };

  wait(milliseconds: number): Promise<void> {
    return this.tween(milliseconds, () => {});
  }

  /** Ends every animation now, and every later one at once until `relax`. */
  hurry(): void {
    this.#hurried = true;
    for (const { finish } of [...this.#running]) finish();
  }

  relax(): void {
    this.#hurried = false;
  }
}

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;

export const easeInOut = (share: number): number => share * share * (3 - 2 * share);
