<!-- @component Switches between views or filters of one page. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    value: T;
    options: { value: T; label: string }[];
  }

  let { label, value = $bindable(), options }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button type="button" aria-pressed={option.value === value} onclick={() => (value = option.value)}>
      <bdi>{option.label}</bdi>
    </button>
  {/each}
</div>

<style>
  div {
    align-self: flex-start;
    background: var(--sunken);
    border-radius: 0.8rem;
    display: flex;
    flex-wrap: wrap;
    padding: 0.2rem;
  }
  button {
    background: none;
    border: 0;
    border-radius: var(--radius-small);
    color: var(--muted);
    flex: auto;
    font-size: 0.875rem;
    font-weight: 600;
    min-block-size: 2.25rem;
    padding-inline: 0.75rem;
  }
  [aria-pressed='true'] {
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--ink);
  }
</style>
