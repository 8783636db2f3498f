// Notebooks last in localStorage. The desk, which is what is on show, lasts as long as the tab.

import { signal } from "@preact/signals";

type StoredFiles = Record<string, string | null>;

const prefix = "robot-waiter:";

/** What the browser would not store. It is tried again with each later write. */
const refused = new Map<string, string | null>();

export const isNotebookRefused = signal(false);
export const isDeskRefused = signal(false);

/** A browser may throw at the mere mention of its storage. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function storedFiles(): StoredFiles {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const files = keys
    .filter((key) => key.startsWith(prefix))
    .map((key) => [key.slice(prefix.length), localStorage.getItem(key)] as const);
  return Object.fromEntries([...files, ...refused]);
}

export function store(files: StoredFiles): void {
  for (const [path, text] of Object.entries(files)) {
    refused.set(path, text);
  }
  // In order, and no further after a refusal: work that moves is removed only once it is stored.
  attempt(() => {
    for (const [path, text] of [...refused].sort(
      ([, a], [, b]) => Number(a === null) - Number(b === null),
    )) {
      if (text === null) {
        localStorage.removeItem(prefix + path);
      } else {
        localStorage.setItem(prefix + path, text);
      }
      refused.delete(path);
    }
  });
  isNotebookRefused.value = refused.size > 0;
}

/** For what other tabs store. */
export function watchStorage(onChange: (files: StoredFiles) => void): void {
  addEventListener("storage", ({ key, newValue, storageArea }) => {
    if (storageArea === localStorage && key?.startsWith(prefix)) {
      onChange({ [key.slice(prefix.length)]: newValue });
    }
  });
}

function deskKey(): string {
  return prefix + location.pathname + location.search;
}

/** Only if the address has the link that it had then. */
export function storedDesk(): string | undefined {
  const stored = attempt(() => sessionStorage.getItem(deskKey()));
  const start = location.hash + "\n";
  return stored?.startsWith(start) ? stored.slice(start.length) : undefined;
}

export function storeDesk(desk: string): void {
  const isStored = attempt(() => {
    sessionStorage.setItem(deskKey(), `${location.hash}\n${desk}`);
    return true;
  });
  isDeskRefused.value = !isStored;
}
