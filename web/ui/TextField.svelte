<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';
  import { writtenIn, type Written } from './written.js';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    label: string;
    value: string;
    hint?: string;
    hideLabel?: boolean;
    /** Makes it a text area. */
    rows?: number;
    /** For corpus text: the language that it is written in. */
    language?: Written;
  }

  let { label, value = $bindable(), hint, hideLabel, rows, language, ...rest }: Props = $props();
  // An empty field follows the interface, so that its caret starts on the reader's side.
  const writing = $derived(language ? writtenIn(language) : { dir: value ? ('auto' as const) : undefined });
  const style = $derived(['input', { corpus: language }]);
</script>

<Field {label} {hint} {hideLabel}>
  {#snippet children(ties)}
    {#if rows}
      {const { required, maxlength, placeholder } = $derived(rest)}
      <textarea class={style} {rows} {required} {maxlength} {placeholder} {...ties} {...writing} bind:value
      ></textarea>
    {:else}
      <input class={style} {...ties} {...writing} {...rest} bind:value />
    {/if}
  {/snippet}
</Field>
