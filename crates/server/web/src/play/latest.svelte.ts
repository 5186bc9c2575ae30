/**
 * The answer to a question that keeps changing, as during a drag. One question is out at a time, those
 * that were overtaken while it was out are never asked, and the last one always is.
 */
export class Latest<Question, Answer> {
  /** The newest answer, with the question that it answers. */
  current = $state.raw<{ question: Question; answer: Answer } | null>(null);

  #waiting: { question: Question } | null = null;
  #asking = false;
  #round = 0;

  /** `answer` gives null when there is none to be had. */
  constructor(private readonly answer: (question: Question) => Promise<Answer | null>) {}

  ask(question: Question): void {
    this.#waiting = { question };
    if (!this.#asking) void this.#askAll();
  }

  /** Forgets the answer, and any that is on its way. */
  clear(): void {
    this.#round++;
    this.#waiting = null;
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
      }
    } finally {
      this.#asking = false;
    }
  }
}
