<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    label: string;
    /** Null when the field is empty. */
    value: number | null;
    hint?: string;
  }

  let { label, value = $bindable(), hint, ...rest }: Props = $props();
</script>

<Field {label} {hint}>
  {#snippet children(ties)}
    <input class="input" type="number" inputmode="numeric" {...ties} {...rest} bind:value />
  {/snippet}
</Field>
