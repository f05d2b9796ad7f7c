// Lists a rectangle around the zones of each entity and member that seeks, or can be sought.
#pragma once

#include "detect/cover.hpp"
#include "detect/sieve.hpp"
#include "detect/team_search.hpp"
#include "world/state.hpp"

namespace hitspark::world {

/// The owners of rectangles are numbered through the entities in their order, and each crowd's
/// members follow its entity.
struct NumberedCrowd {
  std::uint32_t slot;
  std::uint32_t first;  ///< The number of its first member.
  const Crowd* members;
};

class Lister {
 public:
  Lister(WorldState& world, const detect::Kernels& kernels) : world_(world), kernels_(kernels) {}

  void list();

  detect::RectList seekers;
  detect::RectList targets;
  Buffer<NumberedCrowd> crowds;  ///< In their order.
  std::uint32_t number_count = 0;
  bool several_each = false;  ///< An owner may have several rectangles in one list.

 private:
  /// One of the two lists, as it is being filled with one entity or its members.
  struct Entry {
    detect::RectList* list;
    Choice choice;
    detect::Label label;
    Teams hits;
  };

  struct Numbered {
    std::uint32_t slot;
    std::uint32_t number;
  };

  [[nodiscard]] bool may_be_sought(const Entity& entity) const;
  [[nodiscard]] Entry as_seeker(std::uint32_t slot, bool swept);
  [[nodiscard]] Entry as_target(std::uint32_t slot, bool swept);
  void choose_plane();

  [[nodiscard]] bool is_usual(const Entity& entity) const;
  template <bool still_and_flat>
  void add_usual_entities(const std::uint32_t* slot, const std::uint32_t* end);
  void add_entity(Numbered numbered);
  std::uint32_t number_members(std::uint32_t slot, std::uint32_t first);
  void add_covered(const Entry& entry, std::uint32_t number, const detect::Stance& stance,
                   std::span<const PosedZone> zones, const model::Outline& outline);

  void add_crowds();
  detect::Side sieved(const Entry& entry, const detect::Side& side);
  void add_each_outline(const Entry& entry, const model::Outline* outlines,
                        std::uint32_t first_number, const detect::Side& side, std::size_t first);
  void turn_outlines(const model::Outline* outlines, model::Rect* rects) const;
  template <bool reshaped>
  void add_usual_members(const Entry& entry, const model::Outline* outlines,
                         std::uint32_t first_number, const detect::Side& side, std::size_t first);
  void add_members(const Entry& entry, const NumberedCrowd& crowd, const detect::Side& side);

  WorldState& world_;
  const detect::Kernels& kernels_;

  // What this step's cast calls for.
  detect::Plane plane_ = detect::Plane::xy;
  Choice sought_ = Choice::sought;
  bool any_swept_ = false;

  Buffer<Numbered> unusual_;
  Buffer<std::uint32_t> aside_;
  Buffer<model::Rect> turned_;
  Buffer<model::Rect> few_;
  detect::Cover cover_;
  detect::Sieve sieve_;
  detect::Chunk chunk_;
  detect::Stances stances_;
};

}  // namespace hitspark::world
