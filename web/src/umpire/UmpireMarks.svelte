<!-- @component On the table: the piece in the umpire's hand, and a change that a player has proposed. -->
<script lang="ts">
  import { useSession } from '../play/session.svelte';
  import { useCamera } from '../table/camera.svelte';
  import { openPath } from '../table/plane';
  import Chalk from './Chalk.svelte';
  import { isStanding, laidOf, type Editable } from './kit';

  const session = useSession();
  const { umpire } = session;
  const camera = useCamera();

  $effect.pre(() => void (umpire.scale = camera.scale));

  const now = (piece?: Editable) => (piece && isStanding(piece) ? laidOf(piece) : null);

  const proposed = $derived.by(() => {
    const edit = session.gathering?.company.proposal?.edit;
    const { key, pose } = (edit !== undefined && umpire.kit?.read(edit, session.scene)) || {};
    const piece = umpire.pieces.find((piece) => piece.key === key);
    if (piece?.body && pose) return { laid: { ...pose, base: piece.body.base }, from: now(piece) };
    const laid = now(piece);
    return laid && { laid };
  });
</script>

{#if proposed}<Chalk {...proposed} name="proposed" colour="#ffb02e" />{/if}
{#if umpire.out && umpire.laid}
  {const colour = $derived(umpire.refused && umpire.pose ? '#ff7a5c' : '#fff')}
  <Chalk laid={umpire.laid} from={umpire.pose && now(umpire.held)} name="held" {colour} />
  {#if umpire.knob}
    {const stalk = $derived(umpire.knob.map((end) => camera.toScreen(end)))}
    <path d={openPath(stalk)} stroke={colour} stroke-width="2" />
    <circle
      data-knob
      cx={stalk[1]?.[0]}
      cy={stalk[1]?.[1]}
      r="8"
      fill={colour}
      stroke="#21150d"
      stroke-width="2"
    />
  {/if}
{/if}
