/** One request. Its route is such as `/games/1?seat=0`. */
export interface Asked {
  method: string;
  route: string;
  headers: Record<string, string>;
  /** Text is JSON, and a file goes as it is. */
  body?: string | Blob;
  signal?: AbortSignal;
}

/** All that differs between the editions in how the application is reached. */
export interface Transport {
  /** Rejects, in words for the user, only if no answer came. */
  ask(asked: Asked): Promise<Response>;
  /** Follows a game's feed until it is `closed`. Returns how to hang up. */
  follow(route: string, hear: (notice: string) => void, closed: () => void): () => void;
}
