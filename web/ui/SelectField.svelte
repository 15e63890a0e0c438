<script lang="ts" generics="T">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    value: T;
    options: { value: T; label: string }[];
    hint?: string;
    hideLabel?: boolean;
    required?: boolean;
  }

  let { label, value = $bindable(), options, hint, hideLabel, required }: Props = $props();
</script>

<Field {label} {hint} {hideLabel}>
  {#snippet children(ties)}
    <select class="input" {required} {...ties} bind:value>
      {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
    </select>
  {/snippet}
</Field>
