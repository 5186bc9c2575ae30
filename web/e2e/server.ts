import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const BINARY =
  process.env['SANDTABLE_BIN'] ?? resolve(import.meta.dirname, '../../target/debug/sandtable');

/** A real `sandtable serve`, on a free port and with a data folder of its own. */
export class Server {
  url = '';
  ownersLink = '';
  /** The site that it is told of when it next starts. */
  site = '';
  #process: ChildProcess | undefined;

  constructor(private readonly data: string) {}

  /** Starts it, or starts it again on the port that it had. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0';
    const site = this.site ? ['--site', this.site] : [];
    const child = spawn(BINARY, ['serve', '--port', port, '--data', this.data, '--no-open', ...site]);
    this.#process = child;
    this.ownersLink = await new Promise((found, failed) => {
      let said = '';
      const hear = (chunk: Buffer) => {
        said += chunk;
        const url = /(http:\/\/127\.0\.0\.1:\d+\/\?owner=\w+)\n/.exec(said)?.[1];
        if (url) found(url);
      };
      child.stdout.on('data', hear);
      child.stderr.on('data', hear);
      child.on('error', (error) => failed(new Error(`Build ${BINARY} first: ${error.message}`)));
      child.on('exit', () => failed(new Error(`The server stopped: ${said}`)));
    });
    this.url = new URL(this.ownersLink).origin;
  }

  async stop(): Promise<void> {
    const child = this.#process;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
}
