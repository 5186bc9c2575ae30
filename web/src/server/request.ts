import type { Problem, ProblemKind } from '../wire/protocol';
import { transport } from './network';

/** A request that failed, and so changed nothing. */
export class Failure extends Error {
  readonly kind: ProblemKind | 'offline';

  constructor(
    message: string,
    /** The server's account of it, if the server was reached. */
    readonly problem?: Problem,
  ) {
    super(message);
    this.kind = problem?.kind ?? 'offline';
  }

  static of(error: unknown): Failure {
    return error instanceof Failure
      ? error
      : new Failure(error instanceof Error ? error.message : String(error));
  }

  /** For a move in a game or a campaign. The server tells of one that came too late by numbers that no player sees. */
  static ofMove(error: unknown): Failure {
    const failure = Failure.of(error);
    const words = 'That was not done: play had moved on elsewhere. This is how things stand now.';
    return failure.kind === 'stale' ? new Failure(words, failure.problem) : failure;
  }
}

/** The key to show at each linked game, by its id. */
export const keys = new Map<string, string>();

/** That key, for an address that cannot carry a header: a feed's or a page's. */
export function keyQuery(id: string): string {
  const key = keys.get(id);
  return key ? `key=${encodeURIComponent(key)}` : '';
}

function authorization(route: string): Record<string, string> {
  const key = keys.get(/^\/games\/(\w+)/.exec(route)?.[1] ?? '');
  return key ? { Authorization: `Bearer ${encodeURIComponent(key)}` } : {};
}

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** Sends JSON, or a file as it is, to a route. Throws a `Failure` unless it is granted. */
async function send(method: Method, route: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
  const asIs = body === undefined || body instanceof Blob;
  const response = await transport
    .ask({
      method,
      route,
      signal,
      headers: { ...authorization(route), ...(asIs ? {} : { 'Content-Type': 'application/json' }) },
      body: asIs ? body : JSON.stringify(body),
    })
    .catch((error: unknown) => {
      throw Failure.of(error);
    });
  if (response.ok) return response;
  const problem = await response.json().catch(() => undefined);
  throw typeof problem?.error === 'string' ? new Failure(problem.error, problem) : unreadable(response);
}

const unreadable = ({ status }: Response) =>
  new Failure(`Sandtable gave an answer that cannot be read (status ${status}).`);

/** The answer of a route. Throws a `Failure`. */
export async function request<Answer>(...asked: Parameters<typeof send>): Promise<Answer> {
  const response = await send(...asked);
  if (response.status === 204) return undefined as Answer;
  // Every answer is JSON but a file's text or a style sheet.
  if (response.headers.get('Content-Type')?.startsWith('text/')) return (await response.text()) as Answer;
  return response.json().catch(() => {
    throw unreadable(response);
  });
}

export interface Download {
  name: string;
  file: Blob;
  /** What is amiss in it, or nothing. */
  warning: string;
}

/** The same, for a route that answers with a file to keep. */
export async function requestFile(...asked: Parameters<typeof send>): Promise<Download> {
  const response = await send(...asked);
  const { headers } = response;
  return {
    name: /filename="(.*)"/.exec(headers.get('Content-Disposition') ?? '')?.[1] ?? '',
    file: await response.blob(),
    warning: decodeURIComponent(headers.get('Sandtable-Warning') ?? ''),
  };
}
