<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    href: string;
    kind?: 'primary' | 'quiet';
    small?: boolean;
  }

  let { label, href, kind, small }: Props = $props();
</script>

<a class={['button', kind, { small }]} download {href}>
  <Icon name="download" size={small ? 17 : 20} />{label}
</a>
