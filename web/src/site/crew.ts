interface Task {
  job: number;
  work: string;
  isErrand: boolean;
  done(answer: string): void;
  failed(why: Error): void;
}

/** For moves, hints, reviews and odds, which never wait behind the lab's errands. */
const MOST_THINKING = 4;
/** How long a worker is kept with nothing to do, in milliseconds, unless it is the last. */
const IDLE = 30_000;

/** The further workers, which think and play the lab's games. Work is cancelled by ending its worker. */
export class Crew {
  #waiting: Task[] = [];
  readonly #busy = new Map<Worker, Task>();
  #idle: Worker[] = [];
  #thinning: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly module: WebAssembly.Module,
    /** How many errands are done at once. */
    readonly size: number,
  ) {
    // One stands ready for the computer's first move.
    this.#idle.push(this.#hire());
  }

  work(job: number, work: string, isErrand: boolean): Promise<string> {
    const answer = new Promise<string>((done, failed) => {
      this.#waiting.push({ job, work, isErrand, done, failed });
      this.#assign();
    });
    // A study that is stopped never looks at the errands that it had sent ahead.
    answer.catch(() => {});
    return answer;
  }

  cancel(job: number): void {
    const why = new Error('the work was cancelled');
    for (const task of this.#waiting) if (task.job === job) task.failed(why);
    this.#waiting = this.#waiting.filter((task) => task.job !== job);
    for (const [worker, task] of [...this.#busy]) if (task.job === job) this.#dismiss(worker, why);
  }

  #assign(): void {
    this.#waiting = this.#waiting.filter((task) => {
      const alike = [...this.#busy.values()].filter(({ isErrand }) => isErrand === task.isErrand);
      if (alike.length >= (task.isErrand ? this.size : MOST_THINKING)) return true;
      const worker = this.#idle.pop() ?? this.#hire();
      this.#busy.set(worker, task);
      worker.postMessage(task.work);
    });
    clearTimeout(this.#thinning);
    this.#thinning = setTimeout(() => this.#idle.splice(1).forEach((worker) => worker.terminate()), IDLE);
  }

  #hire(): Worker {
    const worker = new Worker(new URL('./hand.ts', import.meta.url), { type: 'module' });
    worker.postMessage(this.module);
    worker.onmessage = ({ data }: MessageEvent<string>) => {
      const task = this.#busy.get(worker);
      if (!task) return;
      this.#busy.delete(worker);
      this.#idle.push(worker);
      this.#assign();
      task.done(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      const cause = event.message || 'it could not be fetched';
      this.#dismiss(worker, new Error(`the computer's work broke off (${cause}); nothing was changed`));
    };
    return worker;
  }

  #dismiss(worker: Worker, why: Error): void {
    worker.terminate();
    this.#busy.get(worker)?.failed(why);
    this.#busy.delete(worker);
    this.#idle = this.#idle.filter((other) => other !== worker);
    this.#assign();
  }
}
