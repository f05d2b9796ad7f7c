// Expressions, triggers and controllers.
#include "formats/mugen/expression.hpp"
#include "mugen/moves.hpp"

namespace hitspark::test {
namespace {

using formats::mugen::Expression;

const std::string state_1 = "[Statedef 1]\nmovetype = A\nanim = 1\n";
const std::string leaving = "[State]\ntype = ChangeState\ntrigger1 = AnimTime = 0\nvalue = 0\n";

std::string controller(const std::string& type, const std::string& keys) {
  return "[State any]\ntype = " + type + "\n" + keys + "\n";
}

Model model_with(const std::string& states, const std::string& file = "s.cns") {
  return character_with(states, file)->model;
}

bool has_remark(const Model& model, const std::string& words) {
  const std::vector<std::string>& remarks = move_named(model, "1").unknown.remarks;
  return std::any_of(remarks.begin(), remarks.end(), [&](const std::string& remark) {
    return remark.find(words) != std::string::npos;
  });
}

TEST(Expression, IsConstantOnlyIfTheGameHasNoSay) {
  EXPECT_EQ(Expression("5 * (4 + 3)").value(), 35);
  EXPECT_EQ(Expression("-7 / 2").value(), -3);
  EXPECT_EQ(Expression("7 / 2. - .5").value(), 3);
  EXPECT_EQ(Expression("0 && var(1)").value(), 0);
  EXPECT_EQ(Expression("command = \"a)\" || 3 = (2, 3]").value(), 1);
  for (const std::string& text : std::vector<std::string>{
           "20 + var(1) * 5", "ifelse(life < 9, 1, 2)", "1 / 0", "time", "2 ** 3", "(1", "1)", "",
           "$a", "1 ^^ 1", "99999 * 99999", repeated("(", 999) + "1" + repeated(")", 999)}) {
    EXPECT_EQ(Expression(text).value(), std::nullopt) << text;
  }
}

TEST(States, TriggersSayWhenAHitDefIsArmed) {
  const std::pair<const char*, const char*> cases[] = {
      {"trigger1 = AnimElem = 3", "4+4:7"},
      {"trigger1 = animelem = 2, 1", "3+5:7"},
      {"trigger1 = AnimElem = 2, = 1", "3+5:7"},
      {"trigger1 = AnimElemTime(4) = -1", "5+3:7"},
      {"trigger1 = !AnimElemTime(3) && 1", "4+4:7"},
      {"trigger1 = AnimElem = 2 || AnimElem = 4", "2+4:7 6+2:7"},
      {"trigger1 = Time = 2\ntrigger2 = Time = 5\ntrigger4 = Time = 7", "2+3:7 5+3:7"},
      {"triggerall = Time > 5\ntrigger1 = 1", "6+1:7 7+1:7"},
      {"trigger1 = 1\npersistent = 0", "2+6:7"},
      {"trigger1 = !MoveContact", "2+6:7"},
      {"trigger1 = Time = 4\ntrigger1 = root, time = 6", "4+4:7"},
      {"trigger1 = 0\ntrigger1 = Time = 4", ""}};
  for (const auto& [triggers, swings] : cases) {
    const Model model =
        model_with(state_1 + controller("hitdef", std::string("damage = 7\n") + triggers));
    EXPECT_EQ(swings_of(model, "1"), swings) << triggers;
    EXPECT_EQ(move_named(model, "1").unknown.timing, *swings == '\0') << triggers;
  }
}

TEST(States, WhatTheGameDecidesIsUnknown) {
  const auto hit = [](const std::string& keys) { return controller("HitDef", keys); };
  const Model variable = model_with(state_1 + hit("trigger1 = !Time\ndamage = 20 + var(1), 3"));
  EXPECT_EQ(swings_of(variable, "1"), "2+6:?");
  EXPECT_TRUE(has_remark(variable, "20 + var(1)"));
  EXPECT_TRUE(
      move_named(model_with(state_1 + hit("trigger1 = p2bodydist x < 9")), "1").unknown.timing);

  const std::string near = hit("trigger1 = !Time && p2dist x < 9\ndamage = 9");
  const std::string far = hit("trigger1 = !Time && p2dist x >= 9\ndamage = 5");
  EXPECT_TRUE(has_remark(model_with(state_1 + near + far), "9 or 5"));
  EXPECT_EQ(swings_of(model_with(state_1 + near + hit("trigger1 = !Time\ndamage = 4")), "1"),
            "2+6:4");

  for (const char* header : {"", "anim = 1 + var(0)\n", "anim = 9\n", "movetype = I\nanim = 1\n"}) {
    const Model model = model_with(std::string("[Statedef 1]\n") + header + "movetype = A\n" + far);
    EXPECT_EQ(swings_of(model, "1"), "") << header;
    EXPECT_TRUE(move_named(model, "1").unknown.timing) << header;
    EXPECT_EQ(move_named(model, "1").unknown.attacks, std::vector<std::string>{"1/1"}) << header;
  }
  EXPECT_EQ(character_with("[Statedef 1]\nanim = 9\n" + far)->findings.at(0).note.message,
            "state 1 attacks with action 9, and there is none");
}

TEST(States, AChangeAnimOnTheFirstTickChoosesTheAction) {
  const std::string state =
      "[Statedef 1]\nmovetype = A\nanim = 2\n" + controller("HitDef", "trigger1 = !Time");
  const auto change = [&](const std::string& when) {
    return model_with(state + controller("ChangeAnim", "value = 1\ntrigger1 = " + when));
  };
  EXPECT_EQ(swings_of(change("Time = 0"), "1"), "2+6:0");
  EXPECT_TRUE(has_remark(change("Time = 5"), "ChangeAnim is not followed"));
  EXPECT_TRUE(succeeds(change("Time = 5").find_animation("action 1")));
}

TEST(States, AHitDefsKeysBecomeAnAttack) {
  const auto attack = [](const std::string& keys, const std::string& more = "") {
    return model_with(state_1 + controller("HitDef", "trigger1 = !Time\n" + keys) + more + leaving)
        .def()
        .attacks.at(0);
  };
  const std::string jab =
      "guardflag = MA\npausetime = 8, 10\nground.hittime = 12\nground.slidetime = 5";
  EXPECT_EQ(attack(jab).properties,
            (NamedNumbers{{"hit_stun_ticks", 15}, {"block_stun_ticks", 7}}));
  EXPECT_EQ(attack(jab, controller("CtrlSet", "trigger1 = Time = 8\nvalue = 1"))
                .properties.at("hit_stun_ticks"),
            17);
  EXPECT_EQ(attack(jab).pause, 8);
  EXPECT_FALSE(attack(jab).unblockable);
  const Attack slam =
      attack("attr = S, NT\nfall = 1\nground.velocity = -2, -3\nhitflag = D\npriority = 1, Miss");
  EXPECT_EQ(slam, (Attack{.name = "1/1",
                          .knockdown = 1,
                          .launch = {2, -3},
                          .ground = Ground::only,
                          .priority = 1,
                          .unblockable = true,
                          .max_targets = 1}));
}

TEST(States, VelocityActsBeforeATicksBoxesAndFrictionSlowsIt) {
  const std::string hit = controller("HitDef", "trigger1 = !Time");
  const Model model = model_with(state_1 + "physics = S\nvelset = 10, 0\n" + hit);
  const std::vector<Frame>& frames = move_named(model, "1").frames;
  EXPECT_EQ(frames[0].motion, (FrameMotion{.step = {10, 0}, .velocity = Vec{600, 0}}));
  EXPECT_EQ(frames[1].motion, (FrameMotion{.step = {-1.5, 0}, .velocity = Vec{510, 0}}));
  const auto range_unknown = [&](const std::string& states) {
    return move_named(model_with(states), "1").unknown.range;
  };
  EXPECT_FALSE(move_named(model, "1").unknown.range);
  EXPECT_TRUE(range_unknown(state_1 + "type = A\n" + hit));
  EXPECT_TRUE(
      range_unknown(state_1 + hit + controller("PosAdd", "trigger1 = Time = 3\nx = var(1)")));
  EXPECT_FALSE(
      range_unknown(state_1 + hit + controller("PosAdd", "trigger1 = Time = 9\nx = var(1)")));
}

TEST(States, AProjectileIsFired) {
  const Model model = model_with(
      state_1 +
      controller(
          "Projectile",
          "trigger1 = AnimElem = 2\nprojanim = 1\noffset = 5, -6\nvelocity = 2\ndamage = 8"));
  EXPECT_EQ(move_named(model, "1").frames[1].motion.shots,
            (std::vector<FrameMotion::Shot>{{"1/1", {5, -6}, {120, 0}}}));
  EXPECT_EQ(model.def().projectiles.at(0).attacks.at(0).damage, 8);
}

TEST(Zss, BlocksAndFunctionsGiveConditions) {
  const std::pair<const char*, const char*> cases[] = {
      {"if time < 4 {} else if time = 4 { HITDEF{damage: 1} } # hitDef{}", "4+4:1"},
      {"if time != 5 { playSnd{value: \"}#\"} } else { hitDef{damage: 2;} }", "5+3:2"},
      {"ignoreHitPause persistent(0) if time >= 3 { let a = 1; hitDef{damage: $a} }", "3+5:?"},
      {"if time = 6 { switch var(1) { case 1; 2: hitDef{damage: 3} default: null{} } }", "6+2:3"},
      {"if time = 2 { call Hit(1); }\n[Function Hit(a) b]\nhitDef{damage: 4}", "2+6:4"}};
  for (const auto& [code, swings] : cases) {
    EXPECT_EQ(
        swings_of(model_with(std::string("[StateDef 1; movetype: A;\nanim: 1]\n") + code, "s.zss"),
                  "1"),
        swings)
        << code;
  }
}

TEST(Zss, BadCodeGetsItsLineAndCause) {
  const auto read = [](const std::string& code) {
    return character_with("[StateDef 1]\n" + code, "s.zss");
  };
  EXPECT_TRUE(fails(read("\nif 1 {\n[StateDef 2]"), ErrorCode::bad_file,
                    "s.zss:3: this { is never closed"));
  EXPECT_TRUE(
      fails(read("hitDef{damage: 1"), ErrorCode::bad_file, "s.zss:2: this { is never closed"));
  EXPECT_TRUE(fails(read("}"), ErrorCode::bad_file, "s.zss:2: a controller or a block is due"));
  EXPECT_TRUE(fails(read(repeated("if 1 {", 100)), ErrorCode::out_of_range, "nest deeper"));
  EXPECT_TRUE(fails(read("call f();\n[Function f()]\nif " + repeated("1", 9999) + " {" +
                         repeated("call f();", 9) + "}"),
                    ErrorCode::out_of_range, "the states' code is larger"));
}

}  // namespace
}  // namespace hitspark::test
