/**
 * The answer to a question that keeps changing, as during a drag. One question is out at a time, those
 * that were overtaken while it was out are never asked, and the last one always is.
 */
export class Latest<Question, Answer> {
  /** The newest answer, with the question that it answers. */
  current = $state.raw<{ question: Question; answer: Answer } | null>(null);

  #waiting: { question: Question } | null = null;
  #asking: Promise<void> | null = null;
  #round = 0;

  /** `answer` gives null when there is none to be had. */
  constructor(private readonly answer: (question: Question) => Promise<Answer | null>) {}

  ask(question: Question): void {
    this.#waiting = { question };
    this.#asking ??= this.#askAll();
  }

  /** Forgets the answer, and any that is on its way. */
  clear(): void {
    this.#round++;
    this.#waiting = null;
    this.current = null;
  }

  async #askAll(): Promise<void> {
    try {
      while (this.#waiting) {
        const [{ question }, round] = [this.#waiting, this.#round];
        this.#waiting = null;
        const answer = await this.answer(question);
        if (round === this.#round) this.current = answer === null ? null : { question, answer };
      }
    } finally {
      this.#asking = null;
    }
  }
}
