#include "formats/openbor/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <vector>

#include "formats/common/numbers.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats::openbor {
namespace {

struct Spellings {
  Op op;
  std::string_view both;
  std::string_view only_in_4{};
};

// Words are parted by spaces. `a{b,c}` stands for `ab` and `ac`. The commands that matter most come
// first, as the first of two equally likely words is the one suggested.
constexpr auto spellings = std::to_array<Spellings>({
    {Op::anim, "anim"},
    {Op::frame, "frame"},
    {Op::offset, "offset"},
    {Op::delay, "delay"},
    {Op::loop, "loop"},
    {Op::box, "attack bbox ebox blast burn freeze itembox lose shock steal"},
    {Op::box_depth, "attackz hitz bboxz eboxz"},
    {Op::box_x, "{attack,bbox,ebox}.position.x"},
    {Op::box_y, "{attack,bbox,ebox}.position.y"},
    {Op::box_width, "{attack,bbox,ebox}.size.x"},
    {Op::box_height, "{attack,bbox,ebox}.size.y"},
    {Op::box_back, "{attack,bbox,ebox}.size.z.1", "{attack,bbox}.size.z.background"},
    {Op::box_front, "{attack,bbox,ebox}.size.z.2", "{attack,bbox}.size.z.foreground"},
    {Op::flipframe, "flipframe"},
    {Op::attackone, "attackone"},
    {Op::slot, "", "collision.index"},

    {Op::move, "move"},
    {Op::movez, "movez"},
    {Op::movea, "movea"},
    {Op::seta, "seta"},
    {Op::jumpframe, "jumpframe"},
    {Op::dive, "dive"},
    {Op::dropframe, "dropframe"},
    {Op::landframe, "landframe"},
    {Op::other_frame, "{quake,unsummon,weapon}frame"},
    {Op::followanim, "followanim"},
    {Op::followcond, "followcond"},
    {Op::spawnframe, "spawnframe summonframe"},
    {Op::subentity, "subentity custentity"},
    {Op::throwframe, "throwframe pshot{frame,frameno,framew}"},
    {Op::shootframe, "shootframe"},
    {Op::tossframe, "tossframe pbombframe"},
    {Op::starvelocity, "starvelocity"},
    {Op::own_projectile, "cust{bomb,knife,pbomb,pshot,pshotno,pshotw,star}"},

    {Op::force, "attack.damage.force"},
    {Op::damage_type, "attack.damage.type"},
    {Op::drop, "attack.reaction.fall.force"},
    {Op::dropv, "dropv"},
    {Op::launch_back, "attack.reaction.fall.velocity.x"},
    {Op::launch_up, "attack.reaction.fall.velocity.y"},
    {Op::launch_z, "attack.reaction.fall.velocity.z"},
    {Op::noblock, "attack.block.penetrate"},
    {Op::pause, "attack.reaction.pause.time"},
    {Op::immunity, "attack.reaction.invincible.time"},
    {Op::fastattack, "fastattack"},
    {Op::ignoreattackid, "ignoreattackid"},
    {Op::otg, "otg attack.ground.mode"},
    {Op::counter, "counterattack attack.counter"},
    {Op::noreflect, "noreflect attack.reaction.pain.disable"},
    {Op::freeze_mode, "attack.reaction.freeze.mode"},
    {Op::damageonlanding, "damageonlanding"},
    {Op::blast_mode, "attack.damage.land.mode"},
    {Op::noflash, "attack.effect.hit.flash.disable"},
    {Op::hitflash, "hitflash attack.effect.hit.flash.model"},
    {Op::blockflash, "blockflash attack.effect.block.flash.model"},
    {Op::hitfx, "hitfx attack.effect.hit.sound.path"},
    {Op::blockfx, "blockfx attack.effect.block.sound.path"},
    {Op::stun, "stun"},
    {Op::attack_property, "jugglecost guardcost nokill attack.{block.cost,damage.lethal.disable}"},

    {Op::name, "name"},
    {Op::type, "type"},
    {Op::subtype, "subtype"},
    {Op::subclass, "subclass"},
    {Op::health, "health"},
    {Op::grabdistance, "grabdistance"},
    {Op::candamage, "candamage", "faction_type_damage_direct"},
    {Op::projectilehit, "projectilehit", "faction_type_damage_indirect"},
    {Op::hitenemy, "hitenemy"},
    {Op::offense, "offense", "offense.factor"},
    {Op::defense, "defense"},
    {Op::defense_factor, "", "defense.factor"},
    {Op::defense_knockdown, "", "defense.knockdown"},
    {Op::knockdowncount, "knockdowncount"},
    {Op::nodrop, "nodrop"},
    {Op::blockback, "blockback"},
    {Op::flash, "flash"},
    {Op::bflash, "bflash"},
    {Op::noatflash, "noatflash"},
    {Op::block_value, "", "defense.block.{power,ratio,threshold,type}"},
    {Op::property, "animal blockpain guard{points,rate} jugglepoints mp nopain thold"},
    {Op::projectile, "knife fireb star bomb play{bomb,shot,shotno,shotw}"},
    {Op::speed, "speed"},
    {Op::speedf, "speedf"},
    {Op::nomove, "nomove"},
    {Op::remove, "remove"},
    {Op::jumpheight, "jumpheight", "jump_height"},
    {Op::antigravity, "antigravity"},

    {Op::script,
     "@cmd @script script {animation,didblock,didhit,inhole,key,takedamage,think}script "
     "onblock{a,o,p,s,w,z}script onmove{a,x,z}script "
     "on{death,doattack,draw,entitycollision,fall,kill,modelcopy,pain,spawn}script "
     "on_bind_update_{other_to_self,self_to_other}_script"},
    {Op::reference,
     "sound diesound load dust project rider weapons palette alternatepal remap icon "
     "icon{die,get,mphalf,mphigh,mplow,mpmax,mpnone,pain,w}"},
    {Op::edelay, "edelay",
     "enhanced_delay_{cap_max,cap_min,modifer,multiplier,range_max,range_min}"},
    {Op::unhonoured, "",
     "faction_group_{damage_direct,damage_indirect,member} {block,pain}_config "
     "{defense,offense}.damage.{adjust,max,min}"},
    {Op::ignored,
     "aggression aiattack aimove aironly alpha alphamask animheight antigrab atchain "
     "attack.damage.{land.force,steal} "
     "attack.damage.recursive.{force,index,mode,rate,tag,time,type} attack.map.{index,time} "
     "attack.reaction.freeze.time attack.reaction.reposition.{direction,distance,mode} "
     "attack.seal.{cost,time} attack.staydown.{attack,rise}.time attack.tag attackthrottle "
     "backpain {bbox,ebox}.index blockodds bounce bouncefactor branch cancel cantgrab chargerate "
     "chargetime com combostyle counter counterrange credit death dive1 dive2 dot drawmethod "
     "edgerange energycost energy_cost entitypushing escapehits facing falldie fmap forcedirection "
     "forcemap fshadow gfxshadow globalmap grab{back,finish,flip,force,in,turn,walk} height "
     "hitwalltype hmap holdblock hostile idle instantitemdeath iconposition "
     "jump{move,special,speed,speedf} komap life{barstatus,position,span} makeinv modelflag "
     "mp{cost,only,rate,set} nameposition no_adjust_base nodieblink nodrawmethod "
     "no{grab,hithead,life,passiveblock,quake,shadow} notgrab offscreenkill offscreen_noatk_factor "
     "paingrab parrow parrow{2,3,4} pfstep platform priority "
     "projectile_{position,velocity}_{x,y,z} "
     "projectile_{color_set_adjust,direction_adjust,offense} pushingfactor range range{a,b,z} "
     "reload rise{attacktype,inv,time} running run.{jump.continue,jump.x,jump.y,move.z,speed.x} "
     "score scroll seal secret setlayer shadow shadowcoords shootnum sleepwait smartbomb stats "
     "staydown stealth subject_to_{basemap,gravity,hole,maxz,minz,obstacle,platform,screen,wall} "
     "summonkill sync throw throw{damage,framewait} toflip turndelay typeshot walkoffmove weaploss "
     "weapnum",
     "air_control {attack,bbox}.effect.hit.flash.{layer.adjust,layer.source,z.source} "
     "child_follow_direction_adjust_config child_follow_recall_animation "
     "child_follow_{direction_adjust_range,range,range_recall,range_run}_{x,y,z}_{max,min} "
     "child_follow_range_recall_base_{max,min} child_follow_{offset,recall_offset}_{x,y,z} "
     "child_spawn_{aimove,candamage,color,config,direction_adjust,hostile,index,model} "
     "child_spawn_{move_config,preset_bomb,preset_shot,projectilehit,takedamage} "
     "child_spawn_{offset,velocity}_{x,y,z} {death,move,run,shadow,weapon_loss}_config "
     "defense.block.damage.{adjust,max,min} defense.{death.config,pain} "
     "faction_{group,type}_hostile jump_speed "
     "palette.{burn.index,freeze.index,ko.index,ko.type,shock.index} weapon_loss_index"},
});

constexpr int numbered_attacks = 99;

// These take a number, which is 1 if left out.
constexpr std::string_view animation_families =
    "attack freespecial follow idle walk up down backwalk special pain fall death rise riseattack "
    "blockpain back{pain,fall,death,rise,riseattack,blockpain}";

constexpr std::string_view fixed_animations =
    "attack{backward,both,down,forward,up} {,back}{bdie,bpain,burn,edge,run,sdie,shock,spain} "
    "{,back}{rise,riseattack,blockpain}{b,s} block block{release,start} cant charge chargeattack "
    "chipdeath dodge duck duck{attack,ing,rise} faint falllose forwardjump get "
    "{grab,grabbed}{,backwalk,turn,walk,walkdown,walkup} "
    "grab{attack,backward,down,forward,up}{,2} guardbreak hit{obstacle,platform,wall} jump "
    "jump{attack,attack2,attack3,cant,delay,forward,land,special} land lose respawn "
    "run{attack,jump,jumpattack,slide} select select{in,out} sleep slide spawn throw throwattack "
    "turn upper victory waiting walkoff";

constexpr std::string_view animations_only_in_4 = "backgrab vault{,2}";

void expand_word(std::string_view word, const std::string& prefix, std::vector<std::string>& out) {
  const std::size_t open = word.find('{');
  const std::string stem = prefix + std::string(word.substr(0, open));
  if (open == std::string_view::npos) {
    out.push_back(stem);
    return;
  }
  const std::size_t close = word.find('}');
  for (std::size_t start = open + 1; start <= close;) {
    const std::size_t end = word.find_first_of(",}", start);
    expand_word(word.substr(close + 1), stem + std::string(word.substr(start, end - start)), out);
    start = end + 1;
  }
}

std::vector<std::string> expand(std::string_view words) {
  std::vector<std::string> out;
  while (!words.empty()) {
    const std::string_view word = words.substr(0, words.find(' '));
    expand_word(word, "", out);
    words = trimmed(words.substr(word.size()));
  }
  return out;
}

struct Vocabulary {
  std::vector<Verb> verbs;
  std::vector<std::string_view> names;
  std::unordered_map<std::string_view, const Verb*> by_name;
  std::vector<std::string> families = expand(animation_families);
  std::vector<std::string> fixed = expand(fixed_animations);
  std::vector<std::string> fixed_in_4 = expand(animations_only_in_4);

  Vocabulary() {
    for (const Spellings& entry : spellings) {
      for (const std::string& name : expand(entry.both)) verbs.push_back({name, entry.op});
      for (const std::string& name : expand(entry.only_in_4))
        verbs.push_back({name, entry.op, true});
    }
    for (int n = 1; n <= numbered_attacks; ++n) {
      verbs.push_back({"attack" + std::to_string(n), Op::box});
    }
    for (const Verb& verb : verbs) {
      names.emplace_back(verb.name);
      by_name.emplace(verb.name, &verb);
    }
    names.emplace_back("@include");
  }
};

const Vocabulary& vocabulary() {
  static const Vocabulary words;
  return words;
}

bool holds(const std::vector<std::string>& words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

}  // namespace

const Verb* find_verb(std::string_view word) {
  std::array<char, 64> lower{};
  if (word.size() > lower.size()) return nullptr;
  std::transform(word.begin(), word.end(), lower.begin(), [](char c) { return lowered(c); });
  const auto& by_name = vocabulary().by_name;
  const auto found = by_name.find({lower.data(), word.size()});
  return found == by_name.end() ? nullptr : found->second;
}

std::span<const std::string_view> verb_names() { return vocabulary().names; }

std::string_view without_number(std::string_view name) {
  return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

std::string animation_key(std::string_view name) {
  const std::string_view stem = without_number(name);
  if (!holds(vocabulary().families, stem)) return std::string(name);
  return std::string(stem) + std::to_string(std::max(1, leading_integer(name.substr(stem.size()))));
}

bool is_animation_name(std::string_view name, bool v4) {
  return holds(vocabulary().families, without_number(name)) || holds(vocabulary().fixed, name) ||
         (v4 && holds(vocabulary().fixed_in_4, name));
}

std::string animation_suggestion(std::string_view name) {
  const std::string number(name.substr(without_number(name).size()));
  std::vector<std::string> names = vocabulary().families;
  for (std::string& family : names) family += number;
  std::vector<std::string_view> known(names.begin(), names.end());
  known.insert(known.end(), vocabulary().fixed.begin(), vocabulary().fixed.end());
  return suggestion(name, known);
}

}  // namespace hitspark::formats::openbor
