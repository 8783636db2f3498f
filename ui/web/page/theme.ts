import { effect, signal } from "@preact/signals";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** It follows the system, until the user switches. */
export const isDark = signal(prefersDark.matches);

prefersDark.addEventListener("change", ({ matches }) => (isDark.value = matches));
effect(() => {
  document.documentElement.classList.toggle("dark", isDark.value);
});

/** The value of a variable of the style sheet. */
export function themeColor(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}
