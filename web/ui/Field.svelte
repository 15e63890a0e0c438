<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    hideLabel?: boolean;
    /** Gets the attributes that tie the control to its label and hint. */
    children: Snippet<[{ id: string; 'aria-describedby'?: string }]>;
  }

  let { label, hint, hideLabel, children }: Props = $props();
  const id = $props.id();
</script>

<div class="stack tight">
  <label for={id} class={hideLabel ? 'visually-hidden' : 'label'}>{label}</label>
  {@render children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
  {#if hint}<p id="{id}-hint" class="muted small">{hint}</p>{/if}
</div>
