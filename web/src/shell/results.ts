// The tournament that `huntbox web RESULTS` adds to the site.

/** The name of the folder that holds it. It is empty if this site has no tournament. */
export const RESULTS = document.querySelector<HTMLMetaElement>("meta[name=results]")?.content ?? "";
