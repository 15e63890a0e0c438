<script lang="ts">
  /** Without a share, work of unknown length is going on. */
  let { label, share }: { label: string; share?: number } = $props();
  const done = $derived(share === undefined ? undefined : Math.round(100 * Math.min(share || 0, 1)));
</script>

<div role="progressbar" aria-label={label} aria-valuenow={done}>
  <span class={{ unknown: done === undefined }} style:inline-size="{done ?? 30}%"></span>
</div>

<style>
  div {
    background: var(--line);
    block-size: 0.45rem;
    border-radius: 1rem;
    overflow: hidden;
  }
  span {
    background: var(--chart-1);
    block-size: 100%;
    border-radius: inherit;
    display: block;
    transition: inline-size 0.3s;
  }
  .unknown {
    animation: travel 1.2s ease-in-out infinite alternate;
  }
  @keyframes travel {
    to {
      margin-inline-start: 70%;
    }
  }
</style>
