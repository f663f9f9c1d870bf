// A phone may refuse a page its storage, as when cookies are blocked or the page is a file that was opened from a
// chat. The page then works as ever, and only forgets when it is closed.

export function stored(name: string): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

export function store(name: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, value);
  } catch {
    // There is nowhere to keep it.
  }
}
