<!-- @component A hint, drawn on the table: a ring round who should act, and an arrow to where or at whom. -->
<script lang="ts">
  import type { Point } from '../../table/plane';
  import Trail from '../../table/Trail.svelte';
  import type { Action, Scene } from './wire';

  let { scene, action }: { scene: Scene; action: Action } = $props();

  const actor = $derived(
    'piece' in action
      ? action.piece
      : action.type === 'knock' && scene.ask?.type === 'knock'
        ? scene.ask.piece
        : null,
  );
  const piece = $derived(actor === null ? undefined : scene.pieces[actor]);
  const onward = $derived.by((): (Point | null | undefined)[] => {
    if ('target' in action) return [scene.pieces[action.target]?.at];
    if (action.type === 'channel') return [scene.pieces[action.from]?.at, scene.pieces[action.to]?.at];
    if (action.type === 'rush') return [...action.via, action.to];
    return action.type === 'knock' ? [action.to] : action.type === 'deploy' ? [action.at] : [];
  });
  const path = $derived([piece?.at, ...onward].filter((point) => !!point));
</script>

<g data-suggestion={action.type} pointer-events="none">
  <Trail points={path} dashed={'target' in action} />
  {#each path.filter((_, at) => at === 0 || at === path.length - 1) as [x, y], at (at)}
    <circle cx={x} cy={y} r={(piece?.base ?? 1) / 2 + 0.9} fill="none" stroke="#12e0d0" stroke-width="0.22" />
  {/each}
</g>
