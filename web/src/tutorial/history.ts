import type { Update } from '../wire/protocol';

/** A game's events, less those that were undone. They come from the server, so a reload loses none. */
export class History {
  #entries: { entry: number; events: unknown[] }[] = [];
  #through = 0;

  constructor(private readonly updateAfter: (entry: number) => Promise<Update>) {}

  async eventsThrough(entry: number): Promise<unknown[]> {
    while (this.#through < entry) {
      const { frames, through, now } = await this.updateAfter(this.#through);
      // Two askers may be answered with the same frames.
      for (const { after, events, back_to: backTo } of frames) {
        if (after.entry <= this.#through) continue;
        if (backTo !== null) this.#entries = this.#entries.filter((kept) => kept.entry <= backTo);
        this.#entries.push({ entry: after.entry, events });
      }
      this.#through = Math.max(this.#through, through);
      if (through >= now.entry) break;
    }
    return this.#entries.flatMap((kept) => (kept.entry <= entry ? kept.events : []));
  }
}
