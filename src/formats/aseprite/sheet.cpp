// The members of a JSON sheet.
#include "formats/aseprite/sheet.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "formats/aseprite/names.hpp"
#include "formats/common/limits.hpp"
#include "formats/common/strict_json.hpp"

namespace hitspark::formats::aseprite {
namespace {

constexpr std::array<std::string_view, 4> direction_words = {"forward", "reverse", "pingpong",
                                                             "pingpong_reverse"};
constexpr int max_milliseconds = 1'000'000;

class SheetParser {
 public:
  explicit SheetParser(Context& context) : context_(context), json_(context.name()) {}

  Result<Document> parse(const Json& root) {
    document_.is_sheet = true;
    const Json* frames = json_.required(root, "a sheet", "frames");
    if (frames == nullptr) return json_.error();
    if (frames->items.empty()) return context_.error({frames->line}, "the sheet has no frames");
    if (frames->items.size() > max_frames)
      return too_many(context_, "frames", max_frames, frames->line);
    if (const Json* meta = root.find("meta")) read_meta(*meta);
    read_entries(frames->items);
    if (!json_.ok()) return json_.error();
    if (Status status = place_entries(); !status) return status.error();
    return std::move(document_);
  }

 private:
  /// A member that must be there.
  int whole(const Json& object, std::string_view what, std::string_view key, int low, int high) {
    const Json* value = json_.required(object, what, key);
    return value == nullptr ? low : static_cast<int>(json_.integer(*value, low, high));
  }

  /// Keys of a corrupt export hold any number at all, and are weeded out later.
  int any_whole(const Json& object, std::string_view what, std::string_view key) {
    const Json* value = json_.required(object, what, key);
    if (value == nullptr) return 0;
    const std::int64_t number = json_.integer(*value, INT64_MIN, INT64_MAX);
    return static_cast<int>(std::clamp<std::int64_t>(number, INT32_MIN, INT32_MAX));
  }

  Rect rect(const Json& object, std::string_view what, std::string_view key) {
    const Json* value = json_.required(object, what, key);
    if (value == nullptr) return {};
    const auto part = [&](std::string_view name) { return any_whole(*value, "a rectangle", name); };
    const std::array parts = {part("x"), part("y"), part("w"), part("h")};
    return rect_from(parts[0], parts[1], parts[2], parts[3]);
  }

  std::string text(const Json& object, std::string_view key) {
    const Json* value = object.find(key);
    return value == nullptr || value->kind == Json::Kind::null ? "" : json_.string(*value);
  }

  std::span<const Json> list(const Json& object, std::string_view key, std::size_t limit) {
    const Json* value = object.find(key);
    if (value == nullptr || value->kind == Json::Kind::null) return {};
    if (value->items.size() <= limit) return json_.elements(*value);
    json_.fail(*value,
               too_many(context_, std::string(key), static_cast<std::int64_t>(limit)).message,
               ErrorCode::out_of_range);
    return {};
  }

  UserData user_data(const Json& object) {
    const Json* properties = object.find("properties");
    const bool has_properties = properties != nullptr && properties->is_object();
    return {text(object, "data"), has_properties ? properties->items : std::vector<Json>{}};
  }

  void read_entries(std::span<const Json> items) {
    KnownNames known;
    for (const Layer& layer : document_.layers) known.layers.insert(layer.name);
    for (const Tag& tag : document_.tags) known.tag_lengths.emplace(tag.name, tag.length());
    std::vector<std::string> names;
    for (const Json& item : items) {
      names.push_back(item.find("filename") != nullptr ? text(item, "filename") : item.key);
      read_entry(item,
                 entry_named(names.back(), known, entries_.empty() ? nullptr : &entries_.back()));
    }
    restore_order(entries_, std::is_sorted(names.begin(), names.end()));
    remove_padding(entries_, context_);
  }

  void read_entry(const Json& item, Entry entry) {
    SpriteFrame& frame = entry.frame;
    frame.present = true;
    frame.line = item.line;
    frame.milliseconds = whole(item, "a frame", "duration", 0, max_milliseconds);
    const Rect padded = entry.padded = rect(item, "a frame", "frame");
    frame.on_canvas = item.find("spriteSourceSize") != nullptr
                          ? rect(item, "a frame", "spriteSourceSize")
                          : Rect{0, 0, padded.width, padded.height};
    const Json* size = item.find("sourceSize");
    frame.width = size != nullptr ? whole(*size, "a size", "w", 0, far_away) : padded.width;
    frame.height = size != nullptr ? whole(*size, "a size", "h", 0, far_away) : padded.height;
    entries_.push_back(std::move(entry));
  }

  void read_meta(const Json& meta) {
    document_.image = text(meta, "image");
    if (const Json* image = meta.find("image")) {
      document_.image_line = image->line;
      if (document_.image.size() > max_name_bytes)
        json_.fail(*image, "the name of the image is too long");
    }
    for (const Json& tag : list(meta, "frameTags", max_tags)) read_tag(tag);
    for (const Json& layer : list(meta, "layers", max_layers)) read_layer(layer);
    for (const Json& slice : list(meta, "slices", max_slices)) read_slice(slice);
  }

  void read_tag(const Json& item) {
    Tag tag{.name = text(item, "name"), .data = user_data(item), .line = item.line};
    tag.from = whole(item, "a tag", "from", 0, max_frames - 1);
    tag.to = whole(item, "a tag", "to", tag.from, max_frames - 1);
    if (const Json* direction = item.find("direction")) {
      tag.direction = static_cast<Direction>(json_.choice(*direction, direction_words));
    }
    if (const Json* repeat = item.find("repeat")) {
      Json number = *repeat;
      const bool digits = std::all_of(number.text.begin(), number.text.end(), is_digit);
      if (number.is_string() && digits && !number.text.empty()) number.kind = Json::Kind::number;
      tag.repeat = static_cast<int>(json_.integer(number, 0, max_frames));
    }
    document_.tags.push_back(std::move(tag));
  }

  void read_layer(const Json& item) {
    const int index = static_cast<int>(document_.layers.size());
    Layer layer{.name = text(item, "name"), .data = user_data(item), .line = item.line};
    if (const auto parent = layer_named_.find(text(item, "group")); parent != layer_named_.end()) {
      layer.parent = parent->second;
      document_.layers[layer.parent].group = true;
    }
    for (const Json& cel : list(item, "cels", max_frames)) {
      cel_data_[{index, any_whole(cel, "a cel", "frame")}] = user_data(cel);
    }
    if (!layer.name.empty()) layer_named_[layer.name] = index;
    document_.layers.push_back(std::move(layer));
  }

  void read_slice(const Json& item) {
    Slice slice{
        .name = text(item, "name"), .data = user_data(item), .line = item.line, .end = max_frames};
    for (const Json& key : list(item, "keys", max_json_values)) {
      slice.keys.push_back({any_whole(key, "a key", "frame"), rect(key, "a key", "bounds")});
      if (const Json* pivot = key.find("pivot")) {
        slice.keys.back().pivot =
            Pivot{any_whole(*pivot, "a pivot", "x"), any_whole(*pivot, "a pivot", "y")};
      }
    }
    tidy_keys(slice, context_);
    document_.slices.push_back(std::move(slice));
  }

  /// Brackets in a name may just as well be part of the title, as in `knight (1)`.
  bool split_by_layer() const {
    std::set<std::string_view> layers;
    for (const Entry& entry : entries_) layers.insert(entry.layer);
    if (layers.count("") != 0) return false;
    return layers.size() > 1 || layer_named_.count(entries_.front().layer) != 0;
  }

  /// One entry for each frame of a sheet that is split by layer, and which of them each entry is.
  std::vector<Entry> merge_layers(std::vector<int>& merged_as) const {
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> runs;
    std::map<std::pair<std::size_t, int>, std::vector<std::size_t>> frames;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      const Entry& entry = entries_[i];
      const std::size_t run = runs.try_emplace({entry.title, entry.tag}, runs.size()).first->second;
      frames[{run, entry.number}].push_back(i);
    }
    std::vector<Entry> merged;
    merged_as.resize(entries_.size());
    for (const auto& [key, members] : frames) {
      for (const std::size_t member : members) merged_as[member] = static_cast<int>(merged.size());
      merged.push_back(entries_[members.front()]);
      merged.back().frame.in_sheet = {};
    }
    return merged;
  }

  Status add_cel(const Entry& entry, int layer, int frame) {
    if (layer == none) {
      const auto [named, is_new] =
          layer_named_.try_emplace(entry.layer, static_cast<int>(document_.layers.size()));
      if (is_new && document_.layers.size() == max_layers)
        return too_many(context_, "layers", max_layers, entry.frame.line);
      if (is_new) document_.layers.push_back({.name = entry.layer, .line = entry.frame.line});
      layer = named->second;
    }
    document_.cels.push_back({.layer = layer,
                              .frame = frame,
                              .rect = entry.frame.on_canvas,
                              .original = static_cast<int>(document_.cels.size()),
                              .kind = Cel::Kind::in_sheet,
                              .in_sheet = entry.frame.in_sheet,
                              .data = std::move(cel_data_[{layer, frame}])});
    return {};
  }

  Status place_entries() {
    const bool split = split_by_layer();
    std::vector<int> merged_as;
    std::vector<Entry> shown = split ? merge_layers(merged_as) : std::move(entries_);
    if (!context_.options().first_frame) reread_names(shown, document_, context_);
    const Result<std::vector<int>> numbers = number_entries(shown, document_, context_);
    if (!numbers) return numbers.error();
    document_.frames.resize(*std::max_element(numbers->begin(), numbers->end()) + 1);
    std::vector<int> shown_by(document_.frames.size());
    for (std::size_t i = 0; i < shown.size(); ++i) {
      document_.frames[(*numbers)[i]] = shown[i].frame;
      shown_by[(*numbers)[i]] = static_cast<int>(i);
    }
    const std::vector<int> layers =
        split ? layers_of(entries_, document_, context_) : std::vector<int>{};
    Status status;
    for (std::size_t i = 0; status && i < merged_as.size(); ++i) {
      // Tags that overlap show a frame more than once.
      const int frame = (*numbers)[merged_as[i]];
      if (shown_by[frame] == merged_as[i]) status = add_cel(entries_[i], layers[i], frame);
    }
    return status;
  }

  Context& context_;
  StrictJson json_;
  Document document_;
  std::vector<Entry> entries_;
  std::map<std::string, int> layer_named_;
  std::map<std::pair<int, int>, UserData> cel_data_;  ///< By layer and frame.
};

}  // namespace

Result<Document> parse_sheet(const Json& root, Context& context) {
  return SheetParser(context).parse(root);
}

}  // namespace hitspark::formats::aseprite
