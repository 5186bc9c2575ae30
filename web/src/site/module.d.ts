/** What `crates/browser` exports, where each part is described. */
declare module '$module/sandtable.js' {
  /** What the program needs of its worker. A promise is rejected in words for the user. */
  export interface Shell {
    /** The headers are a JSON object. */
    answer(id: number, status: number, headers: string, body: Uint8Array<ArrayBuffer>): void;
    notice(id: number, text: string): void;
    closed(id: number): void;
    /** Other tabs should look at this game again. */
    changed(game: string): void;
    /** The database's files are this tab's from when it resolves until the event loop's next task. */
    turn(): Promise<void>;
    /** Resolves once the fonts have been supplied. */
    fonts(): Promise<void>;
    cores(): number;
    /** Has a further worker do some work for a job. An errand is a batch of a study's games. */
    work(job: number, work: string, isErrand: boolean): Promise<string>;
    /** Ends and rejects all of a job's work. */
    cancel(job: number): void;
  }

  export class Program {
    constructor(shell: Shell, site: string, isKept: boolean);
    take_files(): Promise<void>;
    leave_files(): void;
    ask(id: number, method: string, route: string, body: Uint8Array): Promise<void>;
    follow(id: number, route: string): Promise<void>;
    forget(id: number): void;
    look_again(game: string): Promise<void>;
  }

  export function work(work: string): string;
  export function supply_fonts(plain: Uint8Array, bold: Uint8Array, title: Uint8Array): void;
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

declare module 'virtual:catalogue' {
  const catalogue: unknown;
  export default catalogue;
}
