/** What this browser remembers. A browser may refuse storage, and then things last until a reload. */

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`sandtable.${key}`);
  } catch {
    return null;
  }
}

/** Null for what is missing or damaged. Another version may have written it, so check its shape. */
export function parsed(text: string | null) {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`sandtable.${key}`, value);
  } catch {
    // Nothing kept here is needed to play.
  }
}

export function forget(key: string): void {
  try {
    localStorage.removeItem(`sandtable.${key}`);
  } catch {
    // Then it was never kept.
  }
}
