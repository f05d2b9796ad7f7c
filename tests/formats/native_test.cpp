#include "formats/native/native.hpp"

#include <hitspark/collider.hpp>

#include "formats/image/decode.hpp"
#include "formats/reading.hpp"
#include "support/random.hpp"

namespace hitspark::test {
namespace {

std::string with_zone(const std::string& zone) {
  return "{\"hitspark\": 1, \"attacks\": {\"jab\": {}},\n\"animations\": {\"a\": {\"frames\": "
         "[{\"zones\": [\n" +
         zone + "\n]}]}}}";
}

std::string with_attack(const std::string& keys) {
  return "{\"hitspark\": 1, \"animations\": {},\n\"attacks\": {\"jab\": {\n" + keys + "}}}";
}

Shape random_shape(Random& random) {
  const auto any = [&] { return random.fixed(-9000, 9000); };
  const Fixed x = any();
  const Fixed y = any();
  const Fixed size = random.fixed(0, 9000);
  const Point corners[] = {{x, y}, {any(), any()}, {any(), any()}};
  std::uint8_t alpha[35];
  for (std::uint8_t& pixel : alpha) pixel = random.one_in(9);
  return random.pick<Shape>({Box{x, y, x + size, y + size}, Circle{x, y, size},
                             Capsule{x, y, any(), any(), size}, *Polygon::create(corners),
                             *Mask::create({alpha, 7, 5}, x.to_int(), y.to_int())});
}

ModelDef random_def(Random& random, bool fires = true) {
  const auto flag = [&] { return random.one_in(2); };
  const auto up_to = [&](int most) { return flag() ? 0 : random.between(0, most); };
  const auto bits = [&] { return static_cast<Categories>(random.between(INT32_MIN, INT32_MAX)); };
  const auto teams = [&] {
    return flag() ? std::optional(Teams{bits()} << 32 | bits()) : std::nullopt;
  };
  const auto text = [&]() -> std::string {
    return random.pick({"", "a", "\"</\\", "火\t\n\x01", "// /*", "12"});
  };
  const auto factor = [&] { return random.between(-999'999'999, 999'999'999) / 10'000.0; };
  const auto amount = [&] { return random.fixed(0, max_factor); };
  const auto reach = [&] { return random.fixed(-max_reach, max_reach); };
  const auto vec = [&] { return flag() ? Vec{} : Vec{reach(), reach(), reach()}; };
  const auto frame_if_any = [&] { return flag() ? std::optional(up_to(2)) : std::nullopt; };
  std::vector<ModelDef> projectiles;
  if (fires && flag()) projectiles.push_back(random_def(random, false));

  // Every field is given by its place, so a new one fails here until it is written and read.
  const Attack attack{text(),
                      random.between(-max_health, max_health),
                      text(),
                      bits(),
                      amount(),
                      {reach(), reach(), reach()},
                      flag(),
                      Ground(up_to(2)),
                      flag(),
                      flag(),
                      random.between(INT32_MIN, INT32_MAX),
                      flag(),
                      up_to(max_health),
                      up_to(INT32_MAX),
                      flag(),
                      up_to(max_ticks),
                      up_to(max_ticks),
                      up_to(max_ticks),
                      flag(),
                      text(),
                      text(),
                      text(),
                      text(),
                      random.pick<std::int64_t>({0, 7, INT64_MIN, INT64_MAX}),
                      text(),
                      {{text(), factor()}},
                      flag()};
  Animation animation{text(),
                      {},
                      flag(),
                      up_to(1),
                      random.pick({0, 2, 3}),
                      flag(),
                      frame_if_any(),
                      frame_if_any(),
                      {flag(), flag(), {attack.name}, {text()}}};
  for (int i = 0; i < 3; ++i) {
    Frame frame{random.pick({forever, 0, 1, max_ticks}),
                {},
                flag(),
                {vec(), flag() ? std::optional(vec()) : std::nullopt, reach()}};
    for (const ModelDef& projectile : projectiles) {
      const std::string& burst = projectile.animations[0].name;
      frame.motion.shots.push_back(
          {projectile.name, vec(), vec(), flag(), burst, flag() ? burst : ""});
    }
    for (int zones = up_to(4); zones > 0; --zones) {
      const auto role = Role(random.between(0, 4));
      const Shape shape = random_shape(random);
      const bool senses_bodies = role == Role::sensor && flag();
      const bool chooses = role != Role::attack && role != Role::push && !senses_bodies;
      frame.zones.push_back({role,
                             shape,
                             {-up_to(99), random.fixed(0, 9)},
                             role == Role::attack ? attack.name : "",
                             chooses && flag() ? bits() : all_categories,
                             senses_bodies,
                             role == Role::push ? up_to(max_factor) : 1,
                             std::holds_alternative<Box>(shape) && flag()});
    }
    animation.frames.push_back(frame);
  }
  return {text(),
          random.between(1, max_tick_rate),
          Rules(up_to(2)),
          up_to(max_health),
          {attack},
          {animation},
          {up_to(63), teams(), teams(), flag()},
          {{text(), factor()}},
          {{"z", factor(), 1}, {text(), 1, factor()}},
          amount(),
          flag(),
          text(),
          text(),
          flag(),
          amount(),
          amount(),
          projectiles,
          {{text(), factor()}}};
}

TEST(Native, EveryFieldReadsBackEqual) {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const auto model = Model::create(random_def(random));
    ASSERT_TRUE(succeeds(model));
    const std::string text = write_model(*model);
    ASSERT_TRUE(def_of(text) == model->def()) << text;
  }
}

TEST(Native, MotionThatNamesNothingIsRefusedOnItsLine) {
  const auto error_of = [](const std::string& keys) {
    return findings_of(R"({"hitspark": 1, "animations": {"a": {)" + ("\n" + keys) + "}}}");
  };
  EXPECT_EQ(error_of(R"("frames": [{"motion": {"shots": [{"projectile": "dart"}]}}])"),
            R"(sample:2: "projectiles" has no "dart")");
  EXPECT_EQ(error_of(R"("frames": [{}], "unknown": {"attacks": ["jab"]})"),
            R"(sample:2: "attacks" has no "jab")");
  EXPECT_TRUE(error_of(R"("frames": [{}], "land_frame": 1)").starts_with("sample:2: "));

  ModelDef def{.animations = {{.frames = {{.motion = {.shots = {{"dart"}}}}}}}};
  EXPECT_EQ(Model::create(def).error().message, R"(animation "": there is no projectile "dart")");
}

TEST(Native, WritesOneZoneALineAndKeepsSprites) {
  const std::string text = R"({
  "hitspark": 1,
  "tick_rate": 60,
  "rules": "default",
  "health": 100,
  "attacks": {
    "jab": {"damage": 8, "pause": 3}
  },
  "animations": {
    "jab": {"loop": false, "frames": [
      {"ticks": 3, "sprite": {"image": "a.png", "source": [0, 8, 16, 24], "at": [-8, -24]}, "zones": []},
      {"ticks": "forever", "zones": [
        {"role": "body", "mask": {"at": [-1, -2], "rows": [".#", "##"]}},
        {"role": "attack", "attack": "jab", "box": [10, -70.5, 40.00390625, -60], "depth": [-13, 13]}
      ]}
    ]}
  }
}
)";
  const auto loaded = load_text(text);
  ASSERT_TRUE(succeeds(loaded));
  EXPECT_EQ(formats::write_native(loaded->model.def(), loaded->sources), text);
  EXPECT_EQ(loaded->sources[0].frames[1].place.line, 12);
}

TEST(Native, TakesShorthands) {
  const auto attack = [](const char* keys) { return def_of(with_attack(keys)).attacks.at(0); };
  EXPECT_EQ(attack(R"("knockdown": true)").knockdown, 1);
  EXPECT_EQ(attack(R"("type": 2)").type, "2");
  EXPECT_EQ(attack(R"("user": "spin")").user_text, "spin");
  EXPECT_EQ(attack(R"("categories": 5)"), attack(R"("categories": [0, 2])"));
  EXPECT_EQ(attack(R"("damage": 1.20e1, /* why */ "launch": [1, -2,], // so
                    )")
                .damage,
            12);
}

TEST(Native, ErrorsNameTheLineAndTheCause) {
  const std::pair<std::string, const char*> cases[] = {
      {with_attack(R"("damge": 1)"),
       R"(:3: unknown key "damge" in an attack; did you mean "damage"?)"},
      {with_attack(R"("damage": 1e30)"), R"(:3: "damage" is out of range)"},
      {with_attack(R"("damage": 1e999)"), R"(:3: the number "1e999" is too large)"},
      {with_attack(R"("damage": 1.5)"), R"(:3: "damage" must be a whole number, not 1.5)"},
      {with_attack(R"("pause": -1)"),
       R"(:3: "pause" is out of range: -1 is not from 0 to 1000000)"},
      {with_attack(R"("blast": 1)"), R"(:3: "blast" must be true or false)"},
      {with_attack(R"("categories": [32])"), R"(:3: "categories" is out of range)"},
      {with_attack("\"chip\": 1,\n\"chip\": 2"), R"(:4: "chip" is given twice)"},
      {with_attack("},\n\"jab\": {"),
       R"(:4: "jab" is defined twice in "attacks", first on line 2)"},
      {with_attack("\"chip\": 1\n\"pause\": 2"), ":4: bad JSON"},
      {with_attack("\"type\": \"burn,\n\"pause\": 2"), ":3: this string has no closing quote"},
      {with_zone(R"({"role": "bdy", "box": [0, 0, 1, 1]})"),
       R"(:3: "role" cannot be "bdy"; did you mean "body"?)"},
      {with_zone(R"({"role": "body", "box": [0, 0, 32001, 1]})"), R"(:3: "box" is out of range)"},
      {with_zone(R"({"role": "body", "box": [0, 0, 1]})"),
       ":3: \"box\" must be [left, top, right, bottom]"},
      {with_zone("{\"role\": \"body\",\n\"box\": [2, 0, 1, 1]}"), ":4: "},
      {with_zone(R"({"role": "body", "circle": [31999, 0, 2]})"), ":3: "},
      {with_zone(R"({"role": "body", "polygon": [[0,0], [9,9], [9,0], [0,9]]})"), "crosses itself"},
      {with_zone(R"({"role": "body", "mask": {"rows": ["#x"]}})"), ":3: a mask's row"},
      {with_zone(R"({"role": "body", "box": [0, 0, 1, 1], "depth": [1, 0]})"), ":3: \"depth\""},
      {with_zone(R"({"role": "body", "box": [0, 0, 1, 1], "circle": [0, 0, 1]})"),
       ":3: a zone has one shape"},
      {with_zone(R"({"role": "body"})"), ":3: a zone needs a shape"},
      {with_zone(R"({"role": "body", "attack": "jab", "box": [0, 0, 1, 1]})"),
       ":3: only an attack zone"},
      {with_zone(R"({"role": "attack", "attack": "jba", "box": [0, 0, 1, 1]})"),
       R"(:3: "attacks" has no "jba"; did you mean "jab"?)"},
      {with_zone(repeated(R"({"role": "body", "circle": [0, 0, 1]},)"
                          "\n",
                          257)),
       ":259: there are more zones in a frame"},
      {"{\"hitspark\": 1, \"animations\": {\"a\": {\n\"frames\": []}}}",
       ":2: an animation needs at least one frame"},
      {"{\"hitspark\": 1, \"animations\": {\"a\": {\"frames\": [{}],\n\"loop_start\": 1}}}",
       ":2: \"loop_start\" is out of range"},
      {"{\"novel\": 1,\n\"hitspark\": 2}", ":2: format version 2 is newer"},
      {R"({"animations": {"a": {"frames": [{"zones": []}]}}})",
       ":1: a model file needs its format version"},
      {R"({"hitspark": 1, "models": {}})", "this is a scene"},
      {R"({"name": "left-pad"})", "this JSON is no model"},
  };
  for (const auto& [text, words] : cases) {
    const auto loaded = load_text(text);
    ASSERT_FALSE(loaded) << text;
    EXPECT_NE(loaded.error().text().find(words), std::string::npos) << loaded.error().text();
  }
}

TEST(Native, AKeyThatTheRoleDoesNotUseSaysWhereItBelongs) {
  const std::pair<std::string, const char*> cases[] = {
      {R"("attack", "categories": [1])",
       R"(:3: an attack zone's "categories" belong on its attack)"},
      {R"("push", "categories": [1])", R"(:3: "categories" belongs on a body)"},
      {R"("sensor", "categories": 1, "senses_bodies": true)",
       R"(:3: "categories" belongs on a body)"},
      {R"("body", "weight": 1)", R"(:3: "weight" belongs on a push zone)"},
      {R"("guard", "senses_bodies": false)", R"(:3: "senses_bodies" belongs on a sensor)"},
      {R"("body", "axes": "xy")", R"(:3: "axes" belongs on a push zone)"},
      {R"("guard", "meets_solids": 1)", R"(:3: "meets_solids" belongs on an attack zone or)"},
      {R"("body", "trail": true)", R"(:3: "trail" belongs on an attack zone or a sensor)"},
      {R"("sensor", "reports_leaving": true)", R"(:3: "reports_leaving" belongs on a sensor of)"},
      {R"("body", "attack": "")", ":3: only an attack zone"},
  };
  for (const auto& [keys, words] : cases) {
    EXPECT_TRUE(fails(load_text(with_zone(R"({"box": [0, 0, 1, 1], "role": )" + keys + "}")),
                      ErrorCode::bad_file, words));
  }
}

TEST(Native, TrailsLeavingAndAZonesUserAreReadAndWritten) {
  const std::string zone =
      R"({"role": "sensor", "box": [0, 0, 1, 1], "senses_bodies": true, "trail": true, )"
      R"("reports_leaving": true, "user": -9007199254740993})";
  const Model model = load_text(with_zone(zone))->model;
  const Zone& read = model.def().animations[0].frames[0].zones[0];
  EXPECT_TRUE(read.trail && read.reports_leaving);
  EXPECT_EQ(read.user, -9007199254740993);
  EXPECT_NE(write_model(model).find(zone), std::string::npos);
}

TEST(Native, AxesAndSolidsAreReadAndWritten) {
  const std::string zone =
      R"({"role": "push", "box": [0, 0, 1, 1], "axes": "xz", "meets_solids": [0, 2]})";
  const Model model = load_text(with_zone(zone))->model;
  const Zone& read = model.def().animations[0].frames[0].zones[0];
  EXPECT_EQ(read.axes, Axes::xz);
  EXPECT_EQ(read.meets_solids, 5U);
  EXPECT_NE(write_model(model).find(zone), std::string::npos);
}

TEST(Native, AnEditorsSchemaKeyIsPassedOver) {
  EXPECT_EQ(def_of(R"({"$schema": "a.json", "hitspark": 1, "health": 3, "animations": {}})"),
            ModelDef{.health = 3});
}

TEST(Native, AMaskComesFromAnImageInsideTheGamesFolder) {
  auto picture = formats::image::Picture::blank(4, 2);
  picture.pixel(0, 0)[3] = picture.pixel(2, 0)[3] = picture.pixel(3, 1)[3] = 1;
  const auto png = *formats::image::encode_png(picture);
  const Folder folder;
  folder.write("outside.png", formats::as_text(png));
  folder.write("game/art/Ship.png", formats::as_text(png));
  const auto load = [&](const std::string& keys) {
    return load_model(folder.write(
        "game/ship.json", with_zone(R"({"role": "body", "mask": {"at": [5, 6], )" + keys + "}}")));
  };
  const auto part = load(R"("image": "art/ship.png", "source": [2, 0, 2, 2])");
  ASSERT_TRUE(succeeds(part));
  EXPECT_TRUE(part->def() == load(R"("rows": ["#", ".#"])")->def());
  EXPECT_TRUE(fails(load(R"("image": "../outside.png")"), ErrorCode::bad_file,
                    ":3: \"../outside.png\" is outside"));
  EXPECT_TRUE(fails(load(R"("image": "art/ship.png", "source": [3, 0, 2, 2])"), ErrorCode::bad_file,
                    "leaves the image"));
}

TEST(Native, RaggedRowsCannotAskForMorePixelsThanTheLimit) {
  const std::string rows = '"' + std::string(9000, '#') + '"' + repeated(",\"\"", 8000);
  EXPECT_TRUE(fails(load_text(with_zone(R"({"role": "body", "mask": {"rows": [)" + rows + "]}}")),
                    ErrorCode::out_of_range, "more pixels than the limit"));
}

TEST(Native, CheckFindsZonesThatDoNothing) {
  EXPECT_EQ(findings_of(R"({"hitspark": 1, "attacks": {"jab": {}, "spare": {"damage": 1}},
    "animations": {"a": {"frames": [
      {"ticks": 0, "zones": [{"role": "attack", "attack": "jab", "circle": [0, 0, 1]}]},
      {"ticks": "forever", "sprite": {"image": "a.png"}},
      {"zones": [{"role": "body", "categories": [], "circle": [0, 0, 1]}]}]}}})"),
            "4 missing-sprite: missing sprite \"a.png\"\n"
            "3 no-duration: frame 0 of \"a\" has an attack and lasts 0 ticks, so it never hits\n"
            "1 no-damage: an attack in \"a\" does no damage\n"
            "5 unreachable-frames: frame 2 of \"a\" has zones, and playing never reaches it\n"
            "5 unused-box: a zone of \"a\" has no effect: it meets no category\n"
            "1 unused-attack: no zone names the attack \"spare\"\n");
}

TEST(NativePolygons, ThatAreConcaveBecomeAZoneForEachPiece) {
  const std::string text =
      with_zone(R"({"role": "attack", "attack": "jab", "polygon": [[0,0], [9,0], [1,1], [0,9]]})");
  const Model model = *read_model(std::as_bytes(std::span(text)), "a.hitspark.json");
  const std::vector<Zone>& zones = model.def().animations[0].frames[0].zones;
  ASSERT_EQ(zones.size(), 2U);
  for (const Zone& zone : zones) {
    EXPECT_EQ(zone.attack, "jab");
    EXPECT_FALSE(overlaps(*place(zone.shape), *place(Circle{2, 2})));
  }
}

}  // namespace
}  // namespace hitspark::test
