// Writing a command's result without putting any existing file at risk.
#pragma once

#include <filesystem>
#include <hitspark/result.hpp>
#include <span>
#include <string_view>

namespace hitspark::cli {

/// Fails if the path is one of `inputs`, under any of its names.
Status check_not_input(const std::filesystem::path& path,
                       std::span<const std::filesystem::path> inputs);

/// Replaces the file in one step, so that a failure leaves the old one whole, and a kill no
/// draft. Refuses to replace any of `inputs`.
Status write_output(const std::filesystem::path& path, std::string_view bytes,
                    std::span<const std::filesystem::path> inputs);

}  // namespace hitspark::cli
