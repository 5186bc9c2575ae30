/**
 * The answer to a question that keeps changing, as during a drag. One question is out at a time, those
 * that were overtaken while it was out are never asked, and the last one always is.
 */
export class Latest<Question, Answer> {
  /** The newest answer, with the question that it answers. */
  current = $state.raw<{ question: Question; answer: Answer } | null>(null);

  #waiting: { question: Question } | null = null;
  #deeds: (() => unknown)[] = [];
  #asking = false;
  #round = 0;

  /** `answer` gives null when there is none to be had. */
  constructor(private readonly answer: (question: Question) => Promise<Answer | null>) {}

  /** Whether `current` may be the answer to an earlier question than the last. */
  get behind(): boolean {
    return this.#asking;
  }

  ask(question: Question): void {
    this.#waiting = { question };
    if (!this.#asking) void this.#askAll();
  }

  /**
   * Does something that builds on the answer, once the last question has it. Keys can be pressed faster than a
   * server answers, so deeds wait in order, each for whatever the one before it asked.
   */
  whenAnswered(deed: () => unknown): void {
    if (this.#asking) this.#deeds.push(deed);
    else deed();
  }

  /** Forgets the answer, any that is on its way, and the deeds that wait for it. */
  clear(): void {
    this.#round++;
    this.#waiting = null;
    this.#deeds = [];
    this.current = null;
  }

  async #askAll(): Promise<void> {
    this.#asking = true;
    try {
      while (this.#waiting) {
        const [{ question }, round] = [this.#waiting, this.#round];
        this.#waiting = null;
        const answer = await this.answer(question);
        if (round === this.#round) this.current = answer === null ? null : { question, answer };
        while (!this.#waiting && this.#deeds.length) this.#deeds.shift()?.();
      }
    } finally {
      this.#asking = false;
    }
  }
}
