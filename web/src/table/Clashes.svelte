<!-- @component Who fights whom: an arrow from each piece into each enemy that it can strike. -->
<script lang="ts" module>
  import type { Laid } from './bases';

  export interface Foe {
    piece: number;
    /** The word for the face that it shows, unless that is its front. */
    face?: string;
  }

  export interface Fighter extends Laid {
    id: number;
    side: number | null;
    opacity?: number;
    foes: readonly Foe[];
  }
</script>

<script lang="ts">
  import { bearing, beside, isRound, outlineOf, seenFrom, transformOf, type Pose } from './bases';
  import { useCamera } from './camera.svelte';
  import Label from './Label.svelte';
  import { clamp, toward } from './plane';

  let { pieces }: { pieces: readonly Fighter[] } = $props();
  const camera = useCamera();

  /** The middle of where two bases touch, facing from the first to the second. */
  function contact(piece: Fighter, foe: Fighter): Pose {
    const { base, at, facing } = piece;
    if (isRound(base)) {
      // Raised over the head of the nearer figure.
      const [x, y] = toward(at, foe.at, base / 2);
      return { at: [x, y + base * 0.5 * camera.sign], facing: bearing(at, foe.at) };
    }
    const across = outlineOf(foe).map((corner) =>
      clamp(seenFrom(piece, corner)[0], -base.width / 2, base.width / 2),
    );
    return { at: beside(piece, (Math.min(...across) + Math.max(...across)) / 2, base.depth / 2), facing };
  }

  const blows = $derived(
    pieces.flatMap((piece) =>
      piece.foes.flatMap(({ piece: id, face }) => {
        const foe = pieces.find((other) => other.id === id);
        if (!foe) return [];
        const isReturned = foe.foes.some((other) => other.piece === piece.id);
        return [{ key: `${piece.id} ${id}`, piece, face, isReturned, pose: contact(piece, foe) }];
      }),
    ),
  );
  const size = ({ base }: Fighter) =>
    clamp((isRound(base) ? base * 0.7 : base.depth) * camera.scale * 0.028, 0.55, 1.3) / camera.scale;
</script>

{#each blows as { key, piece, face, isReturned, pose } (key)}
  <path
    transform="{transformOf(pose)} scale({size(piece)}) translate({isReturned ? 7 : 0} 0)"
    d="M-3-11h6V0h4.5L0 11-7.5 0H-3z"
    fill={piece.side === null ? '#6b5a42' : `var(--side-${piece.side})`}
    stroke={face ? '#ffdf4a' : '#fff'}
    stroke-width="2.2"
    stroke-linejoin="round"
    opacity={piece.opacity}
    data-clash={face ?? 'front'}
  />
{/each}
{#each blows as { key, piece, face, pose } (key)}
  {#if face}
    {const isSideways = $derived(Math.abs((pose.facing % 180) - 90) < 45)}
    <Label
      at={isSideways ? pose.at : beside(pose, 14 * size(piece) + 12 / camera.scale, 0)}
      down={isSideways ? 12 * size(piece) * camera.scale + 9 : 4}
      colour="#ffdf4a"
    >
      {face}
    </Label>
  {/if}
{/each}
