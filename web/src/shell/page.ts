// What a page is given, and the addresses of pages.

import type { PageName, PythonPage } from "../python/python";

/** One opening of a page. Each change of address makes a new one. */
export interface Visit {
  /** The empty element that the page fills. */
  root: HTMLElement;
  /** The part of the address after `?`. A visitor can type anything there. */
  query: URLSearchParams;
  /** It aborts when the visitor leaves. */
  signal: AbortSignal;
  /** Open the page's Python half. While Python loads, its progress shows at the end of `root`. */
  python<Name extends PageName>(name: Name): Promise<PythonPage<Name>>;
}

/** A module of `pages/`. If `open` throws, the error is shown in place of the page. */
export interface PageModule {
  open(visit: Visit): void | Promise<void>;
}

/** Return the address of a page. It is all after `#`, so any host can serve it, and none sees it. */
export function address(path: string, query: Record<string, string> = {}): string {
  const search = new URLSearchParams(query).toString();
  return `#/${path}${search && `?${search}`}`;
}
