<script lang="ts">
  import { ICONS, MIRRORED, type IconName } from './icons.js';

  let { name, size = 20 }: { name: IconName; size?: number } = $props();
</script>

<svg
  viewBox="0 0 24 24"
  width={size}
  height={size}
  class={{ mirrored: MIRRORED.includes(name) }}
  aria-hidden="true"
>
  <path d={ICONS[name]} />
</svg>

<style>
  svg {
    fill: none;
    flex: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.8;
  }
  :global(html[dir='rtl']) .mirrored {
    transform: scaleX(-1);
  }
</style>
