/** Whether a key was pressed where it has a meaning of its own. */
export const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && !!target.closest('dialog, input:not([type=checkbox]), select, textarea');

/** A listener for the page's keys. Each is named in lower case, after `^` if it goes with Ctrl or Command. */
export const shortcuts =
  (deeds: Record<string, (event: KeyboardEvent) => unknown>) => (event: KeyboardEvent) => {
    if (event.repeat || event.altKey || event.defaultPrevented || isTyping(event)) return;
    const deed = deeds[`${event.ctrlKey || event.metaKey ? '^' : ''}${event.key.toLowerCase()}`];
    if (!deed) return;
    event.preventDefault();
    deed(event);
  };
