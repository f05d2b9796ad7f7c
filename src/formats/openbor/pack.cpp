#include "formats/openbor/pack.hpp"

#include <fstream>

#include "formats/common/files.hpp"
#include "formats/common/limits.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats::openbor {
namespace {

constexpr std::string_view pack_start("PACK\0\0\0\0", 8);
constexpr std::size_t record_head = 12;
constexpr std::size_t max_directory_bytes = 32 * mebibyte;

std::uint32_t number_at(std::string_view bytes, std::size_t at) {
  std::uint32_t number = 0;
  for (std::size_t i = 4; i-- > 0;) number = number << 8 | static_cast<std::uint8_t>(bytes[at + i]);
  return number;
}

/// `start` is where the directory lies in the pack. Errors name no file.
Result<std::vector<PackEntry>> read_records(std::string_view directory, std::uint64_t start) {
  std::vector<PackEntry> entries;
  for (std::string_view rest = directory; rest.size() > record_head;) {
    const auto damaged = [&](const std::string& cause) {
      return Error{ErrorCode::bad_file, "record " + std::to_string(entries.size() + 1) +
                                            " of the pack's directory " + cause};
    };
    const std::uint32_t length = number_at(rest, 0);
    if (length <= record_head || length > rest.size()) {
      return damaged("claims a length of " + counted(length, "byte") +
                     (length > rest.size() ? ", which runs past the end" : ", too few for a name"));
    }
    const std::string_view name = rest.substr(record_head, length - record_head);
    PackEntry entry{valid_utf8(name.substr(0, name.find('\0'))), number_at(rest, 4),
                    number_at(rest, 8)};
    if (std::uint64_t{entry.offset} + entry.size > start) {
      return damaged("says that " + in_quotes(entry.name) + " runs past the end of the files");
    }
    entries.push_back(std::move(entry));
    rest.remove_prefix(length);
  }
  return entries;
}

}  // namespace

std::string read_part(const std::filesystem::path& path, std::uint64_t offset, std::size_t size) {
  std::string bytes(size, '\0');
  std::ifstream stream(path, std::ios::binary);
  stream.seekg(static_cast<std::streamoff>(offset));
  stream.read(bytes.data(), static_cast<std::streamsize>(size));
  bytes.resize(static_cast<std::size_t>(stream.gcount()));
  return bytes;
}

bool starts_as_pack(const std::filesystem::path& path) {
  std::error_code unknown;
  return std::filesystem::is_regular_file(path, unknown) &&
         read_part(path, 0, pack_start.size()) == pack_start;
}

bool looks_like_pack(const std::filesystem::path& path) {
  std::error_code unknown;
  return same_word(display_name(path.extension()), ".pak")
             ? std::filesystem::is_regular_file(path, unknown)
             : starts_as_pack(path);
}

Result<std::vector<PackEntry>> read_pack_directory(const std::filesystem::path& path) {
  const auto fail = [&](std::string cause) {
    return Error{ErrorCode::bad_file, std::move(cause), display_name(path)};
  };
  std::error_code problem;
  const std::uint64_t size = std::filesystem::file_size(path, problem);
  const std::string head = read_part(path, 0, pack_start.size());
  if (problem || (head.empty() && size > 0)) return fail("the file cannot be opened for reading");
  if (size == 0)
    return fail("the pack is empty; give the folder that holds the game's data folder");
  if (!pack_start.starts_with(head.substr(0, 4)))
    return fail("this is no OpenBOR pack: it does not start with PACK");
  const std::string tail = size < pack_start.size() + 4 ? "" : read_part(path, size - 4, 4);
  if (tail.size() < 4) return fail("the pack is cut short, before its directory");
  if (head != pack_start) {
    return fail("the pack's version is " + std::to_string(number_at(head, 4)) + ", and must be 0");
  }

  const std::uint64_t start = number_at(tail, 0);
  if (start < pack_start.size() || start > size - 4) {
    return fail("the pack is cut short or damaged: its last bytes put the directory at " +
                std::to_string(start) + ", in a file of " + counted(size, "byte"));
  }
  if (size - 4 - start > max_directory_bytes) {
    return too_large("the pack's directory", max_directory_bytes, display_name(path));
  }
  auto entries =
      read_records(read_part(path, start, static_cast<std::size_t>(size - 4 - start)), start);
  if (!entries) return fail(entries.error().message);
  return entries;
}

}  // namespace hitspark::formats::openbor
