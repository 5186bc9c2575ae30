<!-- @component Keeps the screen on beside a real table, where it may go untouched for minutes. -->
<script lang="ts">
  let held: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

  /** A browser may have no such lock, or refuse it. It lets go of it whenever the tab is hidden. */
  function hold() {
    held = held.then((lock) =>
      document.hidden || lock?.released === false
        ? lock
        : navigator.wakeLock?.request('screen').catch(() => undefined),
    );
  }

  $effect(() => {
    hold();
    return () => void held.then((lock) => lock?.release());
  });
</script>

<!-- A browser that refused may agree after a touch. -->
<svelte:document onvisibilitychange={hold} onpointerup={hold} />
