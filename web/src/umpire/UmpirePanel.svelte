<!-- @component All that the umpire can change about the piece in hand, with no aiming needed. -->
<script lang="ts">
  import { readNumber } from '../app/numbers';
  import Icon from '../design/Icon.svelte';
  import IconButton from '../design/IconButton.svelte';
  import { useSession } from '../play/session.svelte';
  import RuleLink from '../rulebook/RuleLink.svelte';
  import type { Point } from '../table/plane';
  import Offset from './Offset.svelte';
  import SavePosition from './SavePosition.svelte';
  import { compass } from '../table/bases';
  import Stepper from './Stepper.svelte';

  const session = useSession();
  const { umpire } = session;

  const { held, laid, size } = $derived(umpire);
  const groups = $derived(
    ([0, 1, null] as const)
      .map((side) => ({
        label: side === null ? 'Neither side' : session.summary.sides[side],
        pieces: umpire.pieces.filter((piece) => piece.side === side),
      }))
      .filter(({ pieces }) => pieces.length),
  );

  /** A place as the viewer sees it, from the near left corner, or back again. */
  const seen = ([x, y]: Point): Point => (session.flipped ? [size.width - x, size.depth - y] : [x, y]);
  const about = $derived(session.flipped ? 180 : 0);
  const at = $derived(laid && seen(laid.at));
  const [across, up] = $derived(at ?? [size.width / 2, size.depth / 2]);
</script>

<form
  id="umpire"
  class="stack"
  aria-label="Umpire’s hand"
  novalidate
  onsubmit={(event) => {
    event.preventDefault();
    void umpire.apply();
  }}
>
  <div class="inline">
    <h2 class="inline"><Icon name="hand" />Umpire</h2>
    <select class="grow" aria-label="Piece" bind:value={() => held?.key ?? null, (key) => umpire.hold(key)}>
      <option value={null}>Choose a piece…</option>
      {#each groups as { label, pieces }, i (i)}
        <optgroup {label}>
          {#each pieces as { key, name, absent } (key)}
            <option value={key}>{name}{absent ? ` (${absent})` : ''}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  </div>

  {#if held}
    {#key held.key}
      <div class="fields cells">
        {#each held.counts as count (count.label)}
          <Stepper
            label={count.label}
            value={umpire.valueOf(count)}
            was={count.value}
            onchange={(value) => umpire.count(count, value)}
          />
        {/each}
      </div>
      {#if held.body}
        <div class="fields cells">
          <Offset
            inches={at && up}
            whole={size.depth}
            edges={['your edge', 'the far edge']}
            onchange={(up) => umpire.lay({ at: seen([across, up]) })}
          />
          <Offset
            inches={at && across}
            whole={size.width}
            edges={['the left', 'the right']}
            onchange={(across) => umpire.lay({ at: seen([across, up]) })}
          />
        </div>
      {/if}
    {/key}
    <div class="deeds row buttons">
      {#if laid && held.body?.facing !== undefined}
        <div class="facing inline">
          <IconButton icon="anticlockwise" label="Turn 15° left" onclick={() => umpire.turn(-15)} />
          <input
            type="text"
            inputmode="numeric"
            aria-label="Facing, in degrees clockwise from the far edge"
            value={compass(Math.round(laid.facing + about))}
            oninput={({ currentTarget }) => {
              const degrees = readNumber(currentTarget.value, 'degrees');
              currentTarget.ariaInvalid = String(typeof degrees === 'string');
              if (typeof degrees === 'number') umpire.lay({ facing: degrees - about });
            }}
          />°
          <IconButton icon="clockwise" label="Turn 15° right" onclick={() => umpire.turn(15)} />
        </div>
      {/if}
      {#if held.absent && held.body?.pose && !umpire.pose}
        <button type="button" class="button" onclick={() => (umpire.lay({}), umpire.apply())}>
          Put back
        </button>
      {/if}
      {#each held.deeds as { label, edit } (label)}
        <button type="button" class="button" onclick={() => umpire.make(edit)}>{label}</button>
      {/each}
    </div>
    {#if held.body}
      <small class="faint">
        {held.absent ? 'Tap the table where it should stand.' : 'Drag it, or tap where it should go.'}
        {#if held.body.snaps}Near another piece it goes into contact.{/if}
      </small>
    {/if}
  {:else}
    <p>
      Drag any piece, or pick one to change it, when the real table or your agreement differs from the screen.
      {session.gathering ? 'Your opponent must agree to each change.' : 'Each change goes in the log.'}
      <RuleLink rule="C3" />
    </p>
    <div><SavePosition /></div>
  {/if}
</form>

<style>
  h2 {
    margin-right: 0.3rem;
    color: var(--accent);
    font-size: 1.15rem;
  }
  .fields {
    --least: 7.2rem;
    gap: 0.3rem 0.7rem;
  }
  .fields:not(:has(> :global(*))) {
    display: none;
  }
  .facing input {
    width: 3.2rem;
    padding-inline: 0;
    text-align: center;
  }
  .deeds > .button {
    font-size: 0.92rem;
  }
</style>
