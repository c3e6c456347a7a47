// What the coach's operations answer.

import type { Focus, NamedCandidate, Progress, Step } from "./answers";

export type EventName =
  | "placed"
  | "eliminated"
  | "stalled"
  | "guessed"
  | "wrong-digit"
  | "asked-hint"
  | "revealed"
  | "gave-up"
  | "left"
  | "found-when-named"
  | "drill-right"
  | "drill-wrong"
  | "passed-over"
  | "clash"
  | "crossed-out";

export interface Citation {
  game: string;
  started: string;
  move: number;
  ms: number;
  event: EventName;
  shift: number;
}

export interface Skill {
  technique: string;
  name: string;
  level: string;
  mastery: number;
  low: number;
  high: number;
  seen: number;
  missed: number;
  faded: number;
  detect?: number;
  localise?: number;
  moments: Citation[];
}

export interface Plan {
  technique: string;
  reason: string;
  drill_first: boolean;
}

export interface Assessment {
  games: number;
  drills: number;
  skills: Skill[];
  progress: { games: number; started: string; mastered: number }[];
  plan: Plan;
  profile: object;
}

export type Layer = "detect" | "localise" | "apply";

export interface Drill {
  question: string;
  position: Progress & { puzzle: string };
  solution: string;
  scope: Focus & { digits: number[] };
  instances: string[][];
  options: NamedCandidate[];
  step: Step;
  spoiler?: NamedCandidate;
  explanation: string;
}

export interface Turn {
  event: EventName;
  move: number;
  ms: number;
  pause: number;
  ways: string[][];
  position: Progress;
  steps: Step[];
  answers: NamedCandidate[];
  played?: NamedCandidate;
}

export interface Review {
  solved: boolean;
  pace: { ms: number; open: number }[];
  turns: Turn[];
}

export interface Duel {
  curve: { samples: number; f1: number; failed?: number }[];
  failure?: { slice: number[][]; rows: number[]; fired: number[] };
  reached: boolean;
  state: object;
}
