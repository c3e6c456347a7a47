// What the coach makes of the players that its users are: stuck at one thing, slow, or new.

#include "redgrid/coach/standing.hpp"

#include <gmock/gmock.h>

#include "coach/games.hpp"
#include "redgrid/generate/generate.hpp"
#include "redgrid/logic/deduce.hpp"

namespace redgrid::coach {
namespace {

/// Follows the ladder through a puzzle. It takes a hint for each step beyond `hardest_known`.
Game played(const Grid& givens, const std::function<int(std::optional<SingleKind>)>& seconds,
            Rung hardest_known = kBasics.highest()) {
  Game game{.puzzle = givens};
  Position position(givens);
  for (const Step& step : deduce(position, full_ladder(), {&givens}).steps) {
    const bool is_hinted = rung_of(step.technique) > hardest_known;
    for (int stage = 1; is_hinted && stage <= 3; ++stage) {
      game.moves.push_back({.ms = game.ms += 4000,
                            .kind = MoveKind::Hint,
                            .technique = std::string(step.technique),
                            .stage = stage});
    }
    for (Candidate gone : step.eliminations) {
      game.moves.push_back({.ms = game.ms += 4000,
                            .kind = MoveKind::Eliminate,
                            .cell = gone.cell,
                            .digit = gone.digit,
                            .is_own = !is_hinted});
    }
    for (Candidate placed : step.placements) {
      game.moves.push_back({game.ms += 1000 * seconds(kind_of_single(position, placed)),
                            MoveKind::Place, placed.cell, placed.digit});
    }
    apply(step, position);
  }
  return game;
}

Profile after_games(std::string_view needs, int count,
                    const std::function<int(std::optional<SingleKind>)>& seconds) {
  Profile profile;
  for (const ProperPuzzle& puzzle : generate({.needs = &technique(needs)}, 1, 0, count)) {
    profile.take_in(played(puzzle.givens(), seconds));
  }
  return profile;
}

void answer(Profile& profile, Rung rung, Layer layer, bool is_right) {
  const Move drill{.kind = MoveKind::Drill,
                   .technique = std::string(technique_at(rung).id),
                   .stage = static_cast<int>(layer) + 1,
                   .right = is_right};
  profile.take_in(Game{.puzzle = from_line("..3434122143432."), .moves = {drill}});
}

TEST(Priority, GoesToTheHintThatKeepsBeingNeededWithAGentlePuzzle) {
  const Rung rung = rung_of("skyscraper");
  const Profile profile = after_games("skyscraper", 3, [](auto) { return 6; });
  EXPECT_EQ(by_priority(profile).front(), rung);
  EXPECT_EQ(standing_of(rung, profile), Standing::BlindSpot);
  EXPECT_EQ(profile.skills[rung].citations.back().hinted, rung);
  for (Rung other : all_rungs() - Rungs{rung}) {
    EXPECT_NE(standing_of(other, profile), Standing::BlindSpot) << technique_at(other).id;
  }

  const Plan plan = plan_for(profile);
  EXPECT_EQ(plan.target, rung);
  EXPECT_EQ(plan.purpose, Purpose::Reassure);
  const Grid gentle = puzzle_for(plan, profile, 1)->givens();
  EXPECT_EQ(hardest_needed(Position(gentle), full_ladder(), {&gentle}), &technique_at(rung));
  EXPECT_GT(gentle.filled_count(),
            puzzle_for({rung, Purpose::Teach}, profile, 1)->givens().filled_count());
}

TEST(Priority, OwesNothingToTheEasierStepsThatAHintTakesOnItsWay) {
  Profile profile;
  int easier_steps = 0;
  for (const ProperPuzzle& puzzle : generate({.needs = &technique("skyscraper")}, 2, 0, 6)) {
    // The player takes a hint for all that is no single.
    Game game = played(puzzle.givens(), [](auto) { return 6; }, kSingles.highest());
    const auto is_past_first_wall = [&, has_hinted = false](const Move& move) mutable {
      has_hinted = has_hinted || move.kind == MoveKind::Hint;
      return has_hinted && move.kind == MoveKind::Place;
    };
    game.moves.erase(std::find_if(game.moves.begin(), game.moves.end(), is_past_first_wall),
                     game.moves.end());
    if (game.moves.back().kind != MoveKind::Eliminate) continue;
    const auto names = [](const Move& move) { return move.stage == 1; };
    const auto last_hint = std::find_if(game.moves.rbegin(), game.moves.rend(), names);
    if (last_hint->technique != "skyscraper") continue;
    easier_steps +=
        static_cast<int>(std::count_if(game.moves.begin(), game.moves.end(), names)) - 1;
    const Evidence evidence = *evidence_in(game);
    const auto is_wall = [](const Moment& at) { return is_impasse(at.event) && !at.ways.empty(); };
    EXPECT_EQ(std::count_if(evidence.moments.begin(), evidence.moments.end(), is_wall), 1);
    profile.take_in(evidence);
  }
  ASSERT_GT(easier_steps, 1);
  for (Rung rung : kBasics) EXPECT_EQ(profile.skills[rung].missed_alone, 0);
}

TEST(Standing, IsSolidOnlyOnceTheSkillCanHardlyBeUnknown) {
  const Rung rung = rung_of("x-wing");
  Profile profile;
  profile.skills[rung].seen = 2;
  profile.skills[rung].belief = Belief::prior(0.84);
  EXPECT_EQ(standing_of(rung, profile), Standing::Unsure);
  for (int i = 0; i < 2; ++i) answer(profile, rung, Layer::Localise, true);
  EXPECT_EQ(standing_of(rung, profile), Standing::Solid);
}

TEST(Plan, NeverPassesOverASingleThatIsABlindSpotForSomethingHarder) {
  Profile profile;
  for (int i = 0; i < 7; ++i) answer(profile, kHiddenSingle, Layer::Localise, true);
  for (int i = 0; i < 7; ++i) answer(profile, kNakedSingle, Layer::Localise, false);
  for (int games = 0; games < 3; ++games) {
    EXPECT_TRUE(kSingles.contains(plan_for(profile).target)) << games;
    profile.recent.push_back({kNakedSingle, false});
  }
}

TEST(Fluency, FindsTheKindOfSingleThatIsSlow) {
  const Profile profile =
      after_games("naked-single", 4, [](auto kind) { return kind == SingleKind::Line ? 50 : 6; });
  EXPECT_NEAR(profile.fluency.seconds_for(SingleKind::Box), 6, 0.3);
  EXPECT_NEAR(profile.fluency.seconds_for(SingleKind::Line), 50, 7);
  EXPECT_EQ(standing_of(kHiddenSingle, profile), Standing::Slow);
  EXPECT_NE(standing_of(kNakedSingle, profile), Standing::Slow);
  const Plan plan = plan_for(profile);
  EXPECT_EQ(plan.purpose, Purpose::SpeedUp);
  EXPECT_EQ(plan.where, SingleKind::Line);
  EXPECT_TRUE(plan.drill_first);

  Profile drilled = profile;
  answer(drilled, kHiddenSingle, Layer::Localise, true);
  EXPECT_FALSE(plan_for(drilled).drill_first);
}

TEST(Fluency, TellsSinglesApartByWhereTheyShow) {
  const auto kind_of = [](std::string_view line) {
    return kind_of_single(Position(from_line(line)), {0, 1});
  };
  EXPECT_EQ(kind_of(".234............"), SingleKind::Line);
  EXPECT_EQ(kind_of("......1..1......"), SingleKind::Box);
  EXPECT_EQ(kind_of("..2..3..4......."), SingleKind::Cell);
  EXPECT_EQ(kind_of("................"), std::nullopt);
}

TEST(Standing, IsNoBlindSpotOnOneAnswerAndSolidOnSeven) {
  for (Rung rung : pattern_rungs()) {
    Profile missed;
    answer(missed, rung, Layer::Localise, false);
    EXPECT_EQ(standing_of(rung, missed), Standing::Unsure);
    Profile sure;
    for (int i = 0; i < 7; ++i) answer(sure, rung, static_cast<Layer>(i % 3), true);
    EXPECT_EQ(standing_of(rung, sure), Standing::Solid) << technique_at(rung).id;
  }
}

TEST(Placing, StopsWhenItKnowsAndThePlanAimsAtWhatItFound) {
  Random random(1);
  for (int player = 0; player < 40; ++player) {
    Rungs known = player == 0 ? Rungs() : kSingles;
    for (Rung rung : kBasics) {
      if (player > 0 && random.below(2) == 0) known.insert(rung);
    }
    Profile profile;
    while (const std::optional<PlacingDrill> drill = placing_drill(profile)) {
      answer(profile, drill->rung, drill->layer, known.contains(drill->rung));
    }
    EXPECT_LE(profile.drills, player == 0 ? 3 : 20);
    for (Rung rung : all_rungs()) {
      EXPECT_NE(standing_of(rung, profile),
                known.contains(rung) ? Standing::BlindSpot : Standing::Solid);
    }
    if (!kBasics.within(known)) {
      EXPECT_EQ(standing_of(plan_for(profile).target, profile), Standing::BlindSpot) << player;
    }
  }
}

TEST(Sampler, HasTheWallsThatTheStockSays) {
  ASSERT_GT(samplers().size(), 100);
  Random random(1);
  for (const Sampler& stocked : samplers()) {
    ASSERT_EQ(solve(stocked.givens).verdict, Verdict::Unique);
    const std::optional<Sampler> found = sampler_of(stocked.givens);
    ASSERT_TRUE(found) << to_line(stocked.givens);
    EXPECT_EQ(found->walls, stocked.walls) << to_line(stocked.givens);
    const Grid served =
        puzzle_for({stocked.needs, Purpose::FindOut, false, &stocked}, Profile(), random.next())
            ->givens();
    EXPECT_EQ(hardest_needed(Position(served), full_ladder(), {&served}),
              &technique_at(stocked.needs));
  }
}

TEST(Sampler, IsNotForOneWhoStruggledWithSingles) {
  Profile profile;
  for (Rung rung : kSingles) answer(profile, rung, Layer::Localise, false);
  EXPECT_TRUE(kSingles.contains(plan_for(profile).target));
}

}  // namespace
}  // namespace redgrid::coach
