<script lang="ts" module>
  const strokes = {
    back: 'M15 5l-7 7 7 7',
    next: 'M9 5l7 7-7 7',
    first: 'M18 5l-7 7 7 7M6 5v14',
    last: 'M6 5l7 7-7 7M18 5v14',
    close: 'M6 6l12 12M18 6L6 18',
    plus: 'M12 5v14M5 12h14',
    minus: 'M5 12h14',
    fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
    ruler: 'M2.5 16L16 2.5 21.5 8 8 21.5zM6.5 12l2 2M9.5 9l3 3M12.5 6l2 2',
    undo: 'M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4',
    book: 'M12 6Q8 3 3 4.5v14Q8 17 12 20q4-3 9-1.5v-14Q16 3 12 6v14',
    settings: 'M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0',
    play: 'M7 4l13 8-13 8z',
    pause: 'M8 5v14M16 5v14',
    hurry: 'M3 6l8 6-8 6zM13 6l8 6-8 6z',
    bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
    keys: 'M2 6h20v12H2zM6 10h.01M10 10h.01M14 10h.01M18 10h.01M7 14h10',
    eye: 'M2 12q10-14 20 0-10 14-20 0M12 9.5a2.5 2.5 0 1 0 .01 0',
    cube: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9',
    sound: 'M3 9h4l5-4v14l-5-4H3zM16 9q2.5 3 0 6M18.5 6q5 6 0 12',
    muted: 'M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6',
    anticlockwise: 'M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15',
    clockwise: 'M20 4v5h-5M19.5 9A8 8 0 1 0 19.5 15',
    link: 'M10 14a4 4 0 0 0 6 0l4-4a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-4 4a4 4 0 0 0 6 6l1-1',
    point: 'M9 13V4a1.7 1.7 0 0 1 3.4 0v6l6 1.2q1.6.4 1.4 2L19 21H9.5L4 14.5q1.5-2 3.2-.6L9 15.5z',
    die: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.01M12 12h.01M15.5 15.5h.01',
    hint: 'M9.5 18h5M10 21h4M9 15q-3.5-2.5-3.5-6a6.5 6.2 0 0 1 13 0q0 3.5-3.5 6z',
    print: 'M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z',
    hand: 'M8 13V6a1.5 1.5 0 0 1 3 0v5-7a1.5 1.5 0 0 1 3 0v7-5.5a1.5 1.5 0 0 1 3 0V12 9a1.5 1.5 0 0 1 3 0v6q0 7-7 7-4 0-6-3.5l-3-5q1.5-2 4 1.5z',
    menu: 'M4 6h16M4 12h16M4 18h16',
    flag: 'M6 21V4q3-2 6 0t7 0v9q-4 2-7 0t-6 0',
    list: 'M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01',
    tick: 'M4 13l5 5L20 7',
    save: 'M12 4v11M7 11l5 5 5-5M4 20h16',
    share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
    copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  };
  export type IconName = keyof typeof strokes;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={strokes[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
