// Which hitspark this is.
#pragma once

#include <cstdint>

namespace hitspark {

/// The release, as "major.minor.patch". The text is static.
const char* version();

/// Netplay peers with the same number get the same events and hashes from the same calls.
std::uint32_t simulation_version();

/// The vector instructions chosen for this processor, such as "AVX2", or "portable" for none. The
/// choice never changes a result. The text is static.
const char* instruction_set();

}  // namespace hitspark
