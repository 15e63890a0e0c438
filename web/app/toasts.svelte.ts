export interface Toast {
  text: string;
  tone?: 'bad';
  action?: { label: string; run: () => unknown };
}

let shown = $state.raw<Toast>();
let timer: ReturnType<typeof setTimeout>;

export const currentToast = (): Toast | undefined => shown;

export function dismissToast(): void {
  shown = undefined;
}

export function toast(text: string, options: Omit<Toast, 'text'> = {}): void {
  shown = { text, ...options };
  clearTimeout(timer);
  timer = setTimeout(dismissToast, options.action || options.tone ? 8000 : 3500);
}
