#pragma once

// Everything that is assumed about simulated players. The numbers are invented, and were fixed
// before Red was tuned. Red's own code must never read them.

#include <array>

namespace redgrid::experiments::parameters {

// Every player sees singles, and none sees or learns a technique above the hard level.

/// Of knowing each of the seven basics at first. So what one knows does not follow the ladder.
inline constexpr double kChanceKnown = 0.5;
/// Of knowing each hard technique, for one who knows all the basics. It falls with their share.
inline constexpr double kChanceOfHard = 0.6;
/// Even a technique that is known is overlooked this often, until the next digit is placed.
inline constexpr double kOversight = 0.05;

// Seconds, multiplied each time by a random factor from a half to two. For singles and steps, a
// player also has a pace of their own: one such factor for all, times the root of another for each.
inline constexpr std::array kSingleSeconds{6.0, 10.0, 12.0};  ///< In a box, a line and a cell.
inline constexpr double kStepSeconds = 30;
inline constexpr double kStrokeSeconds = 1.5;  ///< To write an elimination, or erase a digit.
inline constexpr double kStuckSeconds = 90;    ///< Before a hint, a guess or giving up.
inline constexpr double kLessonSeconds = 30;   ///< To read a hint, or a step of the review.

/// After a wrong guess, a player places up to this many more digits before taking them all back.
inline constexpr int kDigitsAfterWrongGuess = 5;

// A lesson is a step that a hint spells out. A player who takes no hints gets one lesson after the
// game, whoever chose the puzzle: the way on from where they were first stuck.

/// All or nothing: the chance that one lesson teaches the technique for good.
inline constexpr double kInsight = 0.3;

// Gradual: a strength is the chance of seeing the technique. Each lesson and each use closes a part
// of its gap to 1. It halves in a number of days, which each use lengthens.
inline constexpr double kKnownStrength = 0.9;
inline constexpr double kUnknownStrength = 0.05;
inline constexpr double kLessonGain = 0.25;
inline constexpr double kUseGain = 0.15;
inline constexpr double kKnownHalfLife = 180;
inline constexpr double kUnknownHalfLife = 20;
inline constexpr double kHalfLifeGrowth = 1.3;

// Networks: one untrained pooling network for each technique that is not known. A lesson or a use
// adds that position's slices to its memory, and it then rehearses, half with the pattern.
inline constexpr int kRehearsalSteps = 24;
inline constexpr int kRehearsalBatch = 8;
inline constexpr float kLearningRate = 0.005F;

// The schedule, and the test that follows it.
inline constexpr double kMinutesPerDay = 30;
inline constexpr double kDaysBeforeTest = 7;
inline constexpr int kTestPositions = 8;  ///< For each technique.

}  // namespace redgrid::experiments::parameters
