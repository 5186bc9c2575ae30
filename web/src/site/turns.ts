import type { Program } from '$module/sandtable.js';

const LOCK = 'sandtable.database';
/** How long to wait for another tab, and how often to ask it, in milliseconds. */
const [PATIENCE, PAUSE] = [15_000, 100];

/** False in some private windows, and on a page that was not fetched by https. */
export async function canKeepFiles(): Promise<boolean> {
  if (!navigator.locks || typeof FileSystemFileHandle === 'undefined') return false;
  if (!('createSyncAccessHandle' in FileSystemFileHandle.prototype)) return false;
  // Any other failure may pass, and must not hide the games that are stored.
  return navigator.storage.getDirectory().then(
    () => true,
    ({ name }: Error) => !['SecurityError', 'UnknownError', 'NotSupportedError'].includes(name),
  );
}

/**
 * Taking turns at the database with other tabs. A tab keeps it until another asks. A hidden one may be frozen
 * at any moment, and could then not answer, so it lets go after each use.
 */
export class Turns {
  isHidden = false;
  readonly #pleas = new BroadcastChannel(LOCK);
  #taken: Promise<void> | undefined;
  /** Set while the files are held. */
  #letGo: (() => void) | undefined;

  constructor(
    private readonly files: Pick<Program, 'take_files' | 'leave_files'>,
    /** If not, the database is this tab's alone. */
    private readonly isShared: boolean,
  ) {
    this.#pleas.onmessage = () => this.giveWay();
  }

  async take(): Promise<void> {
    if (this.isShared) await (this.#taken ??= this.#wait());
    if (this.isHidden) this.giveWay();
  }

  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    if (isHidden) this.giveWay();
  }

  /** Lets go, once the task in hand is done. */
  giveWay(): void {
    setTimeout(() => this.#letGo?.());
  }

  #wait(): Promise<void> {
    const signal = AbortSignal.timeout(PATIENCE);
    const plead = () => this.#pleas.postMessage(null);
    const pleading = setInterval(plead, PAUSE);
    plead();
    return new Promise<void>((taken, failed) => {
      const hold = async () => {
        clearInterval(pleading);
        await this.#takeFiles(signal);
        await new Promise<void>((released) => {
          this.#letGo = () => {
            this.#taken = this.#letGo = undefined;
            this.files.leave_files();
            released();
          };
          taken();
        });
      };
      navigator.locks.request(LOCK, { signal }, hold).catch((error: Error) => {
        clearInterval(pleading);
        this.#taken = undefined;
        const isBusy = error === signal.reason;
        const why = isBusy
          ? 'another Sandtable tab has the games, and is not answering. Close it'
          : `this browser would not open the games (${error.message}). Close any other Sandtable tab, check this device's free space`;
        failed(new Error(`${why}, and try again. Nothing has been changed`));
      });
    });
  }

  /** A tab that has just died loses its lock a little before it loses the files. */
  async #takeFiles(signal: AbortSignal): Promise<void> {
    for (;;) {
      try {
        return await this.files.take_files();
      } catch (error) {
        if (signal.aborted || /quota/i.test(String(error))) throw error;
        await new Promise((again) => setTimeout(again, PAUSE));
      }
    }
  }
}
