<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    hint?: string;
    required?: boolean;
  }

  let { label, checked = $bindable(), hint, required }: Props = $props();
</script>

<label>
  <input type="checkbox" {required} bind:checked />
  <span>
    {label}
    {#if hint}<span class="muted small hint">{hint}</span>{/if}
  </span>
</label>

<style>
  label {
    cursor: pointer;
    display: flex;
    gap: 0.7rem;
  }
  label input {
    margin-block-start: 0.15rem;
  }
  .hint {
    display: block;
  }
</style>
