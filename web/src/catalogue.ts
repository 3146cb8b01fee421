// Every page of the site. The menus and the home page are made from this list.

import type { PageModule } from "./shell/page";
import { RESULTS } from "./shell/results";

export interface Page {
  /** Its address, after `#/`. */
  path: string;
  title: string;
  /** One line for the home page. */
  summary: string;
  load(): Promise<PageModule>;
}

/** A game, or another group of pages. It has a link in the top menu and a card on the home page. */
export interface Section {
  /** One word for the menu. */
  label: string;
  title: string;
  summary: string;
  /** The name of one of the `pictures()` of a Python page. */
  cover?: string;
  pages: [Page, ...Page[]];
}

const TOURNAMENT: Section = {
  label: "Tournament",
  title: "The tournament",
  summary: "Bots have played each other. See who won, and how.",
  pages: [
    {
      path: "tournament",
      title: "Standings",
      summary: "Ratings, each bot's page, and a replay of every match",
      load: () => import("./pages/tournament"),
    },
  ],
};

export const SECTIONS: Section[] = [
  {
    label: "Pirate",
    title: "Pirate Pete",
    summary:
      "Pete has buried his treasure, and your shovel will not last. Follow the clues and dig " +
      "it up before your rivals do.",
    cover: "pirate",
    pages: [
      {
        path: "pirate",
        title: "Treasure hunt",
        summary: "Two to four players, at one screen or against bots",
        load: () => import("./pages/pirate"),
      },
    ],
  },
  {
    label: "Tomb",
    title: "Shadow Treasure",
    summary:
      "Zombies guard the treasure, and every shot costs energy. Beat the clock, then take a " +
      "torch into the labyrinth.",
    cover: "tomb",
    pages: [
      {
        path: "tomb",
        title: "Campaign",
        summary: "Twelve chambers and twelve labyrinths, with stars to win",
        load: () => import("./pages/tomb-campaign"),
      },
      {
        path: "tomb/descend",
        title: "Descent",
        summary: "Endless floors that get harder, and a daily set for everyone",
        load: () => import("./pages/tomb-descent"),
      },
      {
        path: "tomb/watch",
        title: "Watch a bot",
        summary: "See a built-in bot take on any level",
        load: () => import("./pages/tomb-watch"),
      },
      {
        path: "tomb/editor",
        title: "Editor",
        summary: "Make a level, try it, and share it by link",
        load: () => import("./pages/tomb-editor"),
      },
      {
        path: "tomb/check",
        title: "Check my coursework",
        summary: "See where your program's output first differs, and why",
        load: () => import("./pages/tomb-coursework"),
      },
    ],
  },
  {
    label: "Garden",
    title: "The Living Garden",
    summary:
      "Aphids, ladybirds and birds eat, breed and evolve. Change their world while it runs, or " +
      "be a ladybird yourself.",
    cover: "garden",
    pages: [
      {
        path: "garden",
        title: "Gardens",
        summary: "Watch an ecosystem, with charts and sliders",
        load: () => import("./pages/garden-watch"),
      },
      {
        path: "garden-contest",
        title: "Contest",
        summary: "A minute to eat more than your rivals",
        load: () => import("./pages/garden-contest"),
      },
      {
        path: "garden-editor",
        title: "Scenario editor",
        summary: "Write a garden of your own, and share it by link",
        load: () => import("./pages/garden-editor"),
      },
    ],
  },
  {
    label: "Workshop",
    title: "Workshop",
    summary: "Teach a bot to play any of the games. It then runs unchanged in the arena.",
    pages: [
      {
        path: "workshop",
        title: "Write a bot",
        summary: "Edit Python, run it, and step through what it saw",
        load: () => import("./pages/workshop"),
      },
    ],
  },
  {
    label: "Replays",
    title: "Replays",
    summary: "Every game is recorded, and plays the same here and on the command line.",
    pages: [
      {
        path: "replays",
        title: "Recordings",
        summary: "Open a recording of any game, and step through it",
        load: () => import("./pages/replays"),
      },
    ],
  },
  ...(RESULTS ? [TOURNAMENT] : []),
];
